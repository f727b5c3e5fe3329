import type { Attribute } from '../../ontology/types.ts';
import { isOrdered } from '../../query/comparable.ts';
import { QueryError } from '../../query/query-error.ts';
import type { Rows } from './bits.ts';
import { firstOfEachGroup, groupsOf } from './groups.ts';
import type { Scan } from './scan.ts';
import { numbersByRow } from './sort-keys.ts';
import type { Axis, AxisOptions } from './types.ts';

export interface Measured {
  axis: Axis;
  /** Those that have a value, of the axis's kind. */
  rows: Rows;
  /** By row. */
  values: Float64Array;
}

export function refuse(message: string): never {
  throw new QueryError(message, { start: -1, end: -1 });
}

/** One number for each of the rows that has it. A range of money is its middle, and a group its lowest member. */
export async function measure(scan: Scan, attribute: Attribute, among: Rows, options: AxisOptions): Promise<Measured> {
  if (!isOrdered(attribute)) refuse(`"${attribute.name}" has no numbers to reckon with.`);
  const isMoney = attribute.type === 'money';
  const parts = isMoney ? (['value', 'high', 'recurs'] as const) : (['value'] as const);
  const [[lows, highs, recurs], groups] = await Promise.all([
    Promise.all(parts.map((part) => numbersByRow(scan, { attribute, part }))),
    options.collapse ? groupsOf(scan) : undefined,
  ]);
  const values = new Float64Array(scan.size);
  const kinds = [new Int32Array(among.length), new Int32Array(isMoney ? among.length : 0)];
  const counts = new Int32Array(2);
  for (let at = 0; at < among.length; at++) {
    const row = among[at]!;
    values[row] = highs ? (lows![row]! + highs[row]!) / 2 : lows![row]!;
    const kind = recurs?.[row] === 1 ? 1 : 0;
    if (!Number.isNaN(values[row])) kinds[kind]![counts[kind]!++] = row;
  }
  const [once, recurring] = kinds.map((all, kind) => {
    const rows = all.subarray(0, counts[kind]);
    return groups ? firstOfEachGroup(rows, groups, [{ values }]) : rows;
  }) as [Rows, Rows];
  await scan.pace.rest();
  if (!isMoney) return { axis: { attribute: attribute.name, otherKind: 0 }, rows: once, values };
  const isRecurring = options.recurring ?? recurring.length > once.length;
  const [rows, others] = isRecurring ? [recurring, once] : [once, recurring];
  return { axis: { attribute: attribute.name, recurring: isRecurring, otherKind: others.length }, rows, values };
}
