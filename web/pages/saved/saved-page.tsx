import type { VNode } from 'preact';
import type { SavedSearch } from '../../../src/watch/types.ts';
import { t } from '../../lib/messages.ts';
import { useData } from '../../lib/use-data.ts';
import { Empty, LinkButton, Loaded, Page } from '../../ui/index.ts';
import { SearchCard } from './search-card.tsx';
import './saved.css';

const REFRESH_MS = 15_000;

export function SavedPage(): VNode {
  const searches = useData<SavedSearch[]>('/api/saved-searches', { refreshMs: REFRESH_MS });
  return (
    <Page title={t('saved.title')} lead={t('saved.lead')}>
      <Loaded from={searches}>
        {(found) =>
          found.length > 0 ? (
            found.map((search) => <SearchCard key={search.id} search={search} onChange={searches.reload} />)
          ) : (
            <Empty icon="bell" title={t('saved.none')} text={t('saved.noneText', { button: t('saved.save') })}>
              <LinkButton variant="primary" icon="search" href="/">
                {t('common.search')}
              </LinkButton>
            </Empty>
          )
        }
      </Loaded>
      <p class="muted">{t('saved.whenNews', { option: '\u2066--refresh-every 6h\u2069' })}</p>
    </Page>
  );
}
