import type { Ordering } from '../../query/syntax.ts';
import { type ColumnRef, planOrdering } from '../query-plan.ts';
import type { Key } from './arrange.ts';
import type { ManyValues } from './many-values.ts';
import { holdsNumbers, type Scan } from './scan.ts';

/** Of each row's items, the lowest or the highest. */
function extremes(
  { values: all, codes }: Key,
  { starts, counts }: ManyValues,
  size: number,
  highest: boolean,
): Float64Array {
  const values = new Float64Array(size);
  for (let row = 0; row < size; row++) {
    let best = Number.NaN;
    for (let item = starts[row]!, end = item + counts[row]!; item < end; item++) {
      const value = all[codes ? codes[item]! : item]!;
      if (Number.isNaN(best) || (highest ? value > best : value < best)) best = value;
    }
    values[row] = best;
  }
  return values;
}

/** A text sorts by its rank, and many values by the one that comes first. */
async function keyOf(scan: Scan, ref: ColumnRef, descending: boolean): Promise<Key> {
  let key: Key;
  if (holdsNumbers(ref)) key = { values: (await scan.column(ref, 'numbers')).values, descending };
  else {
    const column = await scan.column(ref, 'codes');
    key = { values: await column.ranking.ranks(scan.pace), codes: column.codes, descending };
  }
  if (!ref.attribute.many) return key;
  return { values: extremes(key, await scan.many(ref.attribute), scan.size, descending), descending };
}

/** Of a column of numbers: one for each row, or NaN. */
export const numbersByRow = async (scan: Scan, ref: ColumnRef, highest = false): Promise<Float64Array> =>
  (await keyOf(scan, ref, highest)).values;

export const sortKey = (scan: Scan, ordering: Ordering): Promise<Key> =>
  keyOf(scan, planOrdering(ordering, scan.query.domain), ordering.descending);
