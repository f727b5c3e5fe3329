import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Sources } from '../../../src/server/views/source-schemas.ts';
import { formatNumber } from '../../lib/format.ts';
import { t } from '../../lib/messages.ts';
import { Button, Empty, Input, Loaded, Page } from '../../ui/index.ts';
import { AddDialog } from './add-dialog.tsx';
import { DiscoverDialog } from './discover-dialog.tsx';
import { Discovery } from './discovery.tsx';
import { PruneDialog } from './prune-dialog.tsx';
import { SourceRow } from './source-row.tsx';
import { type SourcesState, useSources, withNewSites } from './use-sources.ts';
import './sources-page.css';

/** With more, a filter appears. */
const FEW_SOURCES = 12;
const SHOWN_SOURCES = 100;

export function SourcesPage(): VNode {
  const state = useSources();
  const [dialog, setDialog] = useState<'add' | 'discover' | 'prune'>();
  const close = (): void => setDialog(undefined);
  const actions = (
    <>
      <Button icon="sparkle" onClick={() => setDialog('discover')}>
        {t('sources.discover')}
      </Button>
      <Button variant="primary" icon="plus" onClick={() => setDialog('add')}>
        {t('search.addSite')}
      </Button>
    </>
  );
  const gone = state.sources.data?.datasets.reduce((sum, dataset) => sum + dataset.gone, 0) ?? 0;
  return (
    <Page title={t('sources.title')} lead={t('sources.lead')} actions={actions}>
      <Loaded from={state.sources}>
        {(sources) => <Overview state={state} sources={sources} gone={gone} onPrune={() => setDialog('prune')} />}
      </Loaded>
      {dialog === 'add' && <AddDialog state={state} onClose={close} />}
      {dialog === 'discover' && <DiscoverDialog state={state} onClose={close} />}
      {dialog === 'prune' && <PruneDialog state={state} count={gone} onClose={close} />}
    </Page>
  );
}

interface OverviewProps {
  state: SourcesState;
  sources: Sources;
  gone: number;
  onPrune(): void;
}

function Overview({ state, sources, gone, onPrune }: OverviewProps): VNode {
  const [filter, setFilter] = useState('');
  const [limit, setLimit] = useState(SHOWN_SOURCES);
  const datasets = withNewSites(sources.datasets, state.jobs);
  const matching = datasets.filter(({ name }) => name.includes(filter.trim().toLowerCase()));
  const listings = datasets.reduce((sum, dataset) => sum + dataset.listings, 0);
  return (
    <>
      {datasets.length > 0 && (
        <dl class="source-totals">
          <div class="card">
            <dt>{t('sources.title')}</dt>
            <dd>{formatNumber(datasets.length)}</dd>
          </div>
          <div class="card">
            <dt>{t('market.listings')}</dt>
            <dd>{formatNumber(listings)}</dd>
          </div>
          <div class="card">
            <dt>{t('listing.gone')}</dt>
            <dd>
              {formatNumber(gone)}
              {gone > 0 && (
                <Button small variant="quiet" icon="trash" onClick={onPrune}>
                  {t('sources.prune')}
                </Button>
              )}
            </dd>
          </div>
        </dl>
      )}
      <Discovery state={state} found={sources.discovered.filter(({ name }) => !state.jobOf(name))} />
      {datasets.length > FEW_SOURCES && (
        <Input
          class="source-filter"
          type="search"
          aria-label={t('common.site')}
          placeholder={t('common.site')}
          value={filter}
          onValue={setFilter}
        />
      )}
      {matching.length === 0 ? (
        <div class="card">
          {datasets.length === 0 ? (
            <Empty icon="globe" title={t('search.noListings')} text={t('search.noListingsText')} />
          ) : (
            <Empty title={t('search.noMatches')} />
          )}
        </div>
      ) : (
        <ul class="card source-list plain-list" aria-label={t('sources.title')}>
          {matching.slice(0, limit).map((dataset) => (
            <SourceRow key={dataset.name} state={state} dataset={dataset} />
          ))}
        </ul>
      )}
      {matching.length > limit && (
        <Button onClick={() => setLimit(limit + SHOWN_SOURCES)}>{t('search.showMore')}</Button>
      )}
    </>
  );
}
