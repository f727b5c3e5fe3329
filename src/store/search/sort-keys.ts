import type { Ordering } from '../../query/syntax.ts';
import { type ColumnRef, planOrdering } from '../query-plan.ts';
import type { Key } from './arrange.ts';
import type { ManyValues } from './many-values.ts';
import { holdsNumbers, type Scan } from './scan.ts';

/** Of each row's items, the one that sorts first. */
function extremes(items: Float64Array, { starts, counts }: ManyValues, size: number, highest: boolean): Float64Array {
  const values = new Float64Array(size);
  for (let row = 0; row < size; row++) {
    let best = Number.NaN;
    for (let item = starts[row]!, end = item + counts[row]!; item < end; item++) {
      const value = items[item]!;
      if (Number.isNaN(best) || (highest ? value > best : value < best)) best = value;
    }
    values[row] = best;
  }
  return values;
}

function decoded(codes: Int32Array, ranks: Float64Array, size: number): Float64Array {
  const values = new Float64Array(size);
  for (let index = 0; index < size; index++) values[index] = ranks[codes[index]!]!;
  return values;
}

/** One number for each row, or NaN: a text's rank, and of many values the lowest or the highest. */
export async function numbersByRow(scan: Scan, ref: ColumnRef, highest = false): Promise<Float64Array> {
  const many = ref.attribute.many ? await scan.many(ref.attribute) : undefined;
  let values: Float64Array;
  if (holdsNumbers(ref)) ({ values } = await scan.column(ref, 'numbers'));
  else {
    const column = await scan.column(ref, 'codes');
    const ranks = await column.dictionary.ranks(scan.pace);
    values = decoded(column.codes, ranks, (many ?? scan).size);
  }
  return many ? extremes(values, many, scan.size, highest) : values;
}

export async function sortKey(scan: Scan, ordering: Ordering): Promise<Key> {
  const { descending } = ordering;
  return { values: await numbersByRow(scan, planOrdering(ordering, scan.query.domain), descending), descending };
}
