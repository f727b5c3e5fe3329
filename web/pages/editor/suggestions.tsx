import type { VNode } from 'preact';
import type { Suggestion } from '../../../src/author/pages/suggest.ts';
import { t } from '../../lib/messages.ts';
import { useAction } from '../../lib/use-action.ts';
import { Crawled, IconButton, Select } from '../../ui/index.ts';
import type { PanelProps } from './use-draft.ts';

/** No term's id. */
const NEW = '\n';

/** A label joins its attribute with one click. For a term, the user says which one it spells. */
export function Suggestions({ draft, model, suggestions }: PanelProps & { suggestions: Suggestion[] }): VNode | null {
  const accept = useAction(({ language, attribute, text }: Suggestion, ...keys: string[]) =>
    draft.step({
      edit: { kind: 'words', language, path: ['attributes', attribute, ...keys], words: [text], adds: true },
    }),
  );
  const create = useAction(({ language, attribute, text }: Suggestion) =>
    draft.step({ edit: { kind: 'term', attribute, language, spelling: text } }),
  );
  if (suggestions.length === 0) return null;
  return (
    <section class="stack tight suggestions">
      <h3>{t('editor.suggestions')}</h3>
      {suggestions.map((suggestion) => {
        const { kind, text, language } = suggestion;
        const attribute = model.attributes.find(({ name }) => name === suggestion.attribute);
        const label = `${t('common.add')}: ${text}`;
        const isListed = attribute && attribute.terms.length === attribute.termCount;
        const terms = isListed ? attribute.terms.map(({ id, label }) => ({ value: id, label })) : [];
        return (
          <div key={`${suggestion.attribute} ${text}`} class="row spread">
            <span>
              <Crawled lang={language}>{text}</Crawled> <bdi class="muted small">{attribute?.label}</bdi>
            </span>
            {kind === 'label' ? (
              <IconButton small icon="plus" label={label} onClick={() => accept.run(suggestion, 'keywords')} />
            ) : (
              <Select
                aria-label={label}
                value=""
                options={[
                  { value: '', label: t('common.add') },
                  ...(attribute?.within ? [] : [{ value: NEW, label: t('editor.newTerm') }]),
                  ...terms,
                ]}
                onValue={(term) => (term === NEW ? create.run(suggestion) : accept.run(suggestion, 'terms', term))}
              />
            )}
          </div>
        );
      })}
    </section>
  );
}
