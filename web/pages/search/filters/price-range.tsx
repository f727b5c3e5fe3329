import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Money } from '../../../../src/extract/types.ts';
import type { Period } from '../../../../src/ontology/types.ts';
import type { HistogramView } from '../../../../src/server/views/schemas.ts';
import { HistogramSketch } from '../../../charts/histogram.tsx';
import { t } from '../../../lib/messages.ts';
import { useData } from '../../../lib/use-data.ts';
import { fieldOf } from '../../../listings/attributes.ts';
import { Select } from '../../../ui/index.ts';
import { conjunction } from '../query/conjuncts.ts';
import { withUnit } from '../query/rows.ts';
import { type Bound, bareText, boundsOf, periodOf, withBounds } from './bounds.ts';
import { Range, type RangeProps } from './range.tsx';

const PERIODS: Period[] = ['hour', 'day', 'week', 'month', 'year'];

/** The price's range, under an outline of all prices. Rents and salaries also get a choice of period. */
export function PriceRange({ search, attribute }: RangeProps): VNode {
  const { conjuncts, domain, query, results } = search;
  const q = conjunction(withBounds(conjuncts, attribute, { min: undefined, max: undefined }), domain.operators);
  const { data } = useData<HistogramView>(query && search.path('/histogram', { q, attribute: attribute.name }), {
    remember: true,
  });
  const { min, max } = boundsOf(conjuncts, attribute);
  const [picked, setPicked] = useState<Period | ''>();
  const stated = results.data?.listings
    .map((listing) => (fieldOf(listing, attribute)?.value as Money | undefined)?.period)
    .find(Boolean);
  const usual = data?.recurring && data.otherKind === 0 ? stated : undefined;
  const period = min || max ? periodOf(min ?? max) : (picked ?? usual) || undefined;

  function pick(chosen: Period | ''): void {
    setPicked(chosen);
    const restated = (bound?: Bound): Bound | undefined =>
      bound && { ...bound, typed: withUnit(bareText(bound, attribute, period), attribute, chosen || undefined) };
    if (min || max)
      search.refine((latest) => withBounds(latest, attribute, { min: restated(min), max: restated(max) }));
  }

  const amountOf = ({ literal }: Partial<Bound> = {}): number | undefined =>
    literal?.kind === 'money' && literal.currency === domain.reader.currency && (literal.period ?? 'month') === 'month'
      ? literal.amount
      : undefined;
  const periods = PERIODS.map((value) => ({ value, label: t(`search.per.${value}`) }));
  return (
    <>
      <HistogramSketch bins={data?.bins ?? []} min={amountOf(min)} max={amountOf(max)} />
      <Range search={search} attribute={attribute} period={period} />
      {(period || data?.recurring || Boolean(data?.otherKind)) && (
        <Select<Period | ''>
          class="small"
          aria-label={t('search.period')}
          value={period ?? ''}
          options={[{ value: '', label: t('search.anyPeriod') }, ...periods]}
          onValue={pick}
        />
      )}
    </>
  );
}
