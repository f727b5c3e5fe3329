import type { VNode } from 'preact';
import type { DomainView, FacetView } from '../../../../src/server/views/schemas.ts';
import { t } from '../../../lib/messages.ts';
import { sharedState } from '../../../lib/shared-state.ts';
import { attributeOf, priceOf } from '../../../listings/attributes.ts';
import { Button, Popover } from '../../../ui/index.ts';
import type { Search } from '../use-search.ts';
import { Builder } from './builder.tsx';
import { QueryBox } from './query-box.tsx';

const showsBuilder = sharedState(false);

/** Queries that work on this store, in the user's language. */
function examplesOf(domain: DomainView, facets: FacetView[]): string[] {
  const { and, or, not, has } = domain.operators;
  const tests = facets.flatMap(({ attribute: name, values }) => {
    const attribute = attributeOf(domain, name);
    const isFit = attribute && !attribute.within && values.length > 1;
    return isFit ? [values.map(({ typed }) => `${attribute.typed} = ${typed}`)] : [];
  });
  const [first, second = first] = tests;
  const price = priceOf(domain);
  if (!first) return [];
  return [
    `${first[0]} ${and} ${second[0]}`,
    `(${first[0]} ${or} ${first[1]}) ${and} ${not} ${second[1]}`,
    ...(price ? [`${has} ${price.typed}`] : []),
  ];
}

export function QueryPanel({ search, facets = [] }: { search: Search; facets?: FacetView[] }): VNode {
  const isOpen = showsBuilder.use();
  const examples = examplesOf(search.domain, facets);
  return (
    <div class="stack tight">
      <QueryBox search={search} example={examples[0]} />
      <div class="row">
        <Button
          small
          variant="quiet"
          icon={isOpen ? 'up' : 'down'}
          aria-expanded={isOpen}
          onClick={() => showsBuilder.set(!isOpen)}
        >
          {t('search.builder')}
        </Button>
        <Popover small variant="quiet" icon="help" label={t('search.syntax')}>
          <p>{t('search.syntaxText', search.domain.operators)}</p>
          {examples.map((example) => (
            <button key={example} type="button" class="menu-item example" onClick={() => search.submit(example)}>
              {example}
            </button>
          ))}
        </Popover>
      </div>
      {isOpen && <Builder search={search} />}
    </div>
  );
}
