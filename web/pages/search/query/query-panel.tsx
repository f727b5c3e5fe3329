import type { VNode } from 'preact';
import type { FacetView } from '../../../../src/server/views/schemas.ts';
import { t } from '../../../lib/messages.ts';
import { sharedState } from '../../../lib/shared-state.ts';
import { Button, Popover } from '../../../ui/index.ts';
import type { Search } from '../use-search.ts';
import { Builder } from './builder.tsx';
import { examplesOf } from './examples.ts';
import { QueryBox } from './query-box.tsx';

const showsBuilder = sharedState(false);

export function QueryPanel({ search, facets = [] }: { search: Search; facets?: FacetView[] }): VNode {
  const isOpen = showsBuilder.use();
  const examples = examplesOf(search.domain, facets, search.results.data?.listings ?? []);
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
