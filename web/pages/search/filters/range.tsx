import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { AttributeView, HistogramView } from '../../../../src/server/views/schemas.ts';
import { HistogramSketch } from '../../../charts/histogram.tsx';
import { t } from '../../../lib/messages.ts';
import { useData } from '../../../lib/use-data.ts';
import { priceOf } from '../../../listings/attributes.ts';
import { Input } from '../../../ui/index.ts';
import { conjunction } from '../query/conjuncts.ts';
import { withUnit } from '../query/rows.ts';
import type { Search } from '../use-search.ts';
import { type Bound, boundsOf, type End, INCLUSIVE, withBounds } from './bounds.ts';

interface RangeProps {
  search: Search;
  attribute: AttributeView;
}

/** A line of CROSSMARC's quick form. */
export function Range({ search, attribute }: RangeProps): VNode {
  return (
    <>
      {attribute === priceOf(search.domain) && <PriceSketch search={search} attribute={attribute} />}
      <div class="range">
        <EndField search={search} attribute={attribute} end="min" />
        <EndField search={search} attribute={attribute} end="max" />
      </div>
    </>
  );
}

function EndField({ search, attribute, end }: RangeProps & { end: End }): VNode {
  const typed = boundsOf(search.conjuncts, attribute)[end]?.typed ?? '';
  const unit = ` ${attribute.unit?.typed}`;
  const shown = typed.endsWith(unit) ? typed.slice(0, -unit.length) : typed;
  const [text, setText] = useState(shown);
  useLayoutEffect(() => setText(shown), [shown]);

  function apply(value: string): void {
    const bound = value ? { sign: INCLUSIVE[end], typed: withUnit(value, attribute) } : undefined;
    search.refine((conjuncts) => withBounds(conjuncts, attribute, { [end]: bound }));
  }

  const label = t(end === 'min' ? 'search.min' : 'search.max');
  return (
    <Input
      aria-label={label}
      placeholder={label}
      inputMode={attribute.type === 'date' ? undefined : 'decimal'}
      autocomplete="off"
      value={text}
      onValue={setText}
      onChange={(event) => apply(event.currentTarget.value.trim())}
    />
  );
}

function PriceSketch({ search, attribute }: RangeProps): VNode | null {
  const { conjuncts, domain, query } = search;
  const q = conjunction(withBounds(conjuncts, attribute, { min: undefined, max: undefined }), domain.operators);
  const { data } = useData<HistogramView>(query && search.path('/histogram', { q, attribute: attribute.name }), {
    remember: true,
  });
  const { min, max } = boundsOf(conjuncts, attribute);
  const amountOf = (bound?: Bound): number | undefined =>
    bound?.literal?.kind === 'money' && bound.literal.currency === domain.reader.currency
      ? bound.literal.amount
      : undefined;
  return <HistogramSketch bins={data?.bins ?? []} min={amountOf(min)} max={amountOf(max)} />;
}
