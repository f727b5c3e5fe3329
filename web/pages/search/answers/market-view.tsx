import type { VNode } from 'preact';
import type { MarketView as Market, SummaryView } from '../../../../src/server/views/schemas.ts';
import { Quartiles } from '../../../charts/quartiles.tsx';
import { formatNumber } from '../../../lib/format.ts';
import { t } from '../../../lib/messages.ts';
import { useData } from '../../../lib/use-data.ts';
import { figuresOf } from '../../../listings/attributes.ts';
import { type Column, Loaded, Select, Table } from '../../../ui/index.ts';
import { changeAddress } from '../search-address.ts';
import type { Search } from '../use-search.ts';
import { MoneyKind } from './money-kind.tsx';
import { ratesNote } from './rates-note.ts';

type Row = Market['rows'][number];

const FIGURES = ['lowerQuartile', 'median', 'upperQuartile'] as const;

export function MarketView({ search }: { search: Search }): VNode {
  const { domain, address } = search;
  const [of] = figuresOf(domain);
  const choices = domain.attributes.filter(
    (one) => one !== of && !one.role && !['image', 'phone'].includes(one.type) && !['url', 'group'].includes(one.name),
  );
  const by =
    choices.find(({ name }) => name === address.by) ?? choices.find(({ type }) => type === 'term') ?? choices[0];
  const market = useData<Market>(search.path('/market', { of: of.name, by: by.name, recurring: address.recurring }));
  return (
    <div class="stack" aria-busy={market.loading}>
      <Loaded from={market}>
        {(data) => (
          <>
            <div class="row spread">
              <h3 class="market-title">{of.label}</h3>
              <MoneyKind axis={data} isChosen={!!address.recurring} />
            </div>
            {data.overall && <Overall summary={data.overall} />}
            <div>
              {/* biome-ignore lint/a11y/noLabelWithoutControl: Select is one */}
              <label class="row">
                <span class="muted">{t('market.by')}</span>
                <Select
                  value={by.name}
                  options={choices.map(({ name, label }) => ({ value: name, label }))}
                  onValue={(name) => changeAddress({ by: name })}
                />
              </label>
            </div>
            {data.rows.length > 0 ? (
              <Segments
                label={by.label}
                rows={data.rest ? [...data.rows, { ...data.rest, label: t('market.rest') }] : data.rows}
              />
            ) : (
              <p class="muted">{t('market.noFigures')}</p>
            )}
            {data.overall && of.type === 'money' && <p class="muted small">{ratesNote(search)}</p>}
          </>
        )}
      </Loaded>
    </div>
  );
}

function Overall({ summary }: { summary: SummaryView }): VNode {
  return (
    <dl class="figures">
      <div class="card">
        <dt>{t('market.listings')}</dt>
        <dd>{formatNumber(summary.count)}</dd>
      </div>
      {FIGURES.map((name) => (
        <div key={name} class="card">
          <dt>{t(`market.${name}`)}</dt>
          <dd>
            <bdi>{summary[name].text}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Segments({ label, rows }: { label: string; rows: Row[] }): VNode {
  const values = rows.flatMap((row) => [row.lowerQuartile.value, row.upperQuartile.value]);
  const scale: [number, number] = [Math.min(0, ...values), Math.max(...values)];
  const columns: Column<Row>[] = [
    {
      header: label,
      cell: (row) => (
        <strong>
          <bdi>{row.label}</bdi>
        </strong>
      ),
    },
    { header: t('market.listings'), numeric: true, cell: ({ count }) => formatNumber(count) },
    ...FIGURES.map((name) => ({
      header: t(`market.${name}`),
      numeric: true,
      cell: (row: Row) => <bdi class={name === 'median' ? undefined : 'muted'}>{row[name].text}</bdi>,
    })),
    { header: t('market.middleHalf'), cell: (row) => <Quartiles summary={row} scale={scale} /> },
  ];
  return <Table label={t('market.title')} columns={columns} rows={rows} />;
}
