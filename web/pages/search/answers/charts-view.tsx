import type { VNode } from 'preact';
import type { AttributeView, HistogramView, ScatterView } from '../../../../src/server/views/schemas.ts';
import { type Bin, Histogram } from '../../../charts/histogram.tsx';
import { Scatter } from '../../../charts/scatter.tsx';
import { formatNumber } from '../../../lib/format.ts';
import { t } from '../../../lib/messages.ts';
import { useData } from '../../../lib/use-data.ts';
import { figuresOf } from '../../../listings/attributes.ts';
import { Card, Loaded, Select } from '../../../ui/index.ts';
import { withBounds } from '../filters/bounds.ts';
import { withUnit } from '../query/rows.ts';
import { changeAddress } from '../search-address.ts';
import type { Search } from '../use-search.ts';
import { MoneyKind } from './money-kind.tsx';

export function ChartsView({ search }: { search: Search }): VNode {
  const [main, ...others] = figuresOf(search.domain);
  return (
    <div class="stack">
      <Distribution search={search} attribute={main} />
      {others.length > 0 && <Relation search={search} y={main} choices={others} />}
    </div>
  );
}

function Distribution({ search, attribute }: { search: Search; attribute: AttributeView }): VNode {
  const { recurring } = search.address;
  const histogram = useData<HistogramView>(search.path('/histogram', { attribute: attribute.name, recurring }));

  function narrow({ from, to }: Bin): void {
    const typed = (value: number): string =>
      withUnit(formatNumber(value, { useGrouping: false }), attribute, histogram.data?.recurring ? 'month' : undefined);
    const bounds = { min: { sign: '>=', typed: typed(from.value) }, max: { sign: '<', typed: typed(to.value) } };
    search.refine((conjuncts) => withBounds(conjuncts, attribute, bounds));
  }

  return (
    <Card
      title={t('market.distribution', { attribute: attribute.label })}
      actions={<MoneyKind axis={histogram.data} isChosen={!!recurring} />}
    >
      <Loaded from={histogram}>
        {({ bins, below, above }) => (
          <>
            {bins.length > 0 ? <Histogram bins={bins} onPick={narrow} /> : <p class="muted">{t('market.noFigures')}</p>}
            {below + above > 0 && <p class="muted small">{t('market.outliers', { count: below + above })}</p>}
          </>
        )}
      </Loaded>
    </Card>
  );
}

function Relation({ search, y, choices }: { search: Search; y: AttributeView; choices: AttributeView[] }): VNode {
  const { address } = search;
  const x = choices.find(({ name }) => name === address.x) ?? choices[0];
  const scatter = useData<ScatterView>(search.path('/scatter', { x: x.name, y: y.name, recurring: address.recurring }));
  const title = t('market.against', { y: y.label, x: x.label });
  const options = choices.map(({ name, label }) => ({ value: name, label }));
  return (
    <Card
      title={title}
      actions={
        <Select
          aria-label={t('market.horizontal')}
          value={x.name}
          options={options}
          onValue={(name) => changeAddress({ x: name })}
        />
      }
    >
      <Loaded from={scatter}>
        {(data) =>
          data.points.length > 0 ? (
            <Scatter scatter={data} label={title} />
          ) : (
            <p class="muted">{t('market.noFigures')}</p>
          )
        }
      </Loaded>
    </Card>
  );
}
