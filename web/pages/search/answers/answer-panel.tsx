import './answers.css';
import type { VNode } from 'preact';
import type { Results } from '../../../../src/server/views/schemas.ts';
import { t } from '../../../lib/messages.ts';
import { settings } from '../../../lib/settings.ts';
import { figuresOf } from '../../../listings/attributes.ts';
import { Empty, ErrorState, type IconName, LinkButton, Notice, Segmented } from '../../../ui/index.ts';
import { addressWith, changeAddress } from '../search-address.ts';
import { SortMenu, Toolbar } from '../toolbar.tsx';
import { PAGE_SIZE, type Search } from '../use-search.ts';
import { CardSkeletons, Cards } from './cards.tsx';
import { ChartsView } from './charts-view.tsx';
import { Comparison } from './comparison.tsx';
import { MarketView } from './market-view.tsx';
import { Pager } from './pager.tsx';
import { ratesNote } from './rates-note.ts';
import { ResultsTable } from './results-table.tsx';
import { SelectionBar } from './selection.tsx';

const VIEWS: { value: string; label: string; icon: IconName; ofFigures?: true }[] = [
  { value: '', label: 'search.cards', icon: 'grid' },
  { value: 'table', label: 'search.table', icon: 'rows' },
  { value: 'charts', label: 'search.charts', icon: 'chart', ofFigures: true },
  { value: 'market', label: 'market.title', icon: 'trend', ofFigures: true },
];

export function AnswerPanel({ search }: { search: Search }): VNode {
  const { domain, address } = search;
  const views = VIEWS.filter(({ ofFigures }) => !ofFigures || figuresOf(domain).length > 0);
  const view = views.find(({ value }) => value === address.view) ?? views[0];
  return (
    <div id="answers" class="answers stack">
      <Toolbar search={search} />
      <div class="answer-controls row spread">
        {' '}
        <Segmented
          label={t('search.view')}
          value={view.value}
          options={views.map((one) => ({ ...one, label: t(one.label) }))}
          onValue={(value) => changeAddress({ view: value })}
        />
        {!view.ofFigures && <SortMenu search={search} />}
      </div>
      <div class="answer stack" aria-busy={search.busy}>
        <Answer search={search} view={view.value} />
      </div>
      <SelectionBar domain={domain} />
      {address.compare && <Comparison domain={domain} ids={address.compare} />}
    </div>
  );
}

function Answer({ search, view }: { search: Search; view: string }): VNode {
  const { data, error, reload } = search.results;
  const reset = (
    <LinkButton href={`/?domain=${encodeURIComponent(search.domain.name)}`}>{t('search.reset')}</LinkButton>
  );
  if (error?.status === 400)
    return (
      <Empty icon="alert" title={t('errors.title')} text={error.message}>
        {reset}
      </Empty>
    );
  if (error) return <ErrorState error={error} onRetry={reload} />;
  if (!data) return <CardSkeletons />;
  if (data.count === 0 && data.query.tree)
    return (
      <Empty title={t('search.noMatches')} text={t('search.noMatchesText')}>
        {reset}
      </Empty>
    );
  if (data.count === 0) {
    return (
      <Empty icon="globe" title={t('search.noListings')} text={t('search.noListingsText')}>
        <LinkButton href="/sources" variant="primary" icon="plus">
          {t('search.addSite')}
        </LinkButton>
      </Empty>
    );
  }
  if (view === 'charts') return <ChartsView search={search} />;
  if (view === 'market') return <MarketView search={search} />;
  return <Listings search={search} results={data} asTable={view === 'table'} />;
}

function Listings({
  search,
  results: { listings, count },
  asTable,
}: {
  search: Search;
  results: Results;
  asTable: boolean;
}): VNode {
  const last = Math.ceil(count / PAGE_SIZE);
  if (listings.length === 0) {
    return (
      <Empty title={t('errors.notFound')}>
        <LinkButton href={addressWith({ page: String(last) })}>{t('search.previous')}</LinkButton>
      </Empty>
    );
  }
  return (
    <>
      {search.address.sort === 'best' && !settings().profile && (
        <Notice tone="accent" icon="sparkle">
          <a href="/profiles">{t('search.needsProfile')}</a>
        </Notice>
      )}
      {asTable ? (
        <ResultsTable search={search} listings={listings} />
      ) : (
        <Cards listings={listings} domain={search.domain} />
      )}
      {listings.some(({ fields }) => fields.some(({ converted }) => converted)) && (
        <p class="muted small">
          {t('search.converted')} {ratesNote(search)}
        </p>
      )}
      <Pager page={search.page} last={last} />
    </>
  );
}
