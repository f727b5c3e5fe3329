import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Period } from '../../../../src/ontology/types.ts';
import type { AttributeView } from '../../../../src/server/views/schemas.ts';
import { t } from '../../../lib/messages.ts';
import { Input } from '../../../ui/index.ts';
import { withUnit } from '../query/rows.ts';
import type { Search } from '../use-search.ts';
import { bareText, boundsOf, type End, INCLUSIVE, withBounds } from './bounds.ts';

export interface RangeProps {
  search: Search;
  attribute: AttributeView;
  /** For money: what a bare number is paid for. */
  period?: Period;
}

/** A line of CROSSMARC's quick form. */
export function Range(props: RangeProps): VNode {
  return (
    <div class="range">
      <EndField {...props} end="min" />
      <EndField {...props} end="max" />
    </div>
  );
}

function EndField({ search, attribute, period, end }: RangeProps & { end: End }): VNode {
  const shown = bareText(boundsOf(search.conjuncts, attribute)[end], attribute, period);
  const [text, setText] = useState(shown);
  useLayoutEffect(() => setText(shown), [shown]);

  function apply(value: string): void {
    const bound = value ? { sign: INCLUSIVE[end], typed: withUnit(value, attribute, period) } : undefined;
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
