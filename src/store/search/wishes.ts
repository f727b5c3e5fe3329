/** Scores listings by what a user prefers. A listing that lacks the attribute meets no wish about it. */

import { quantile } from '../../common/statistics.ts';
import type { Attribute } from '../../ontology/types.ts';
import { isOrdered } from '../../query/comparable.ts';
import type { Literal } from '../../query/syntax.ts';
import { planCondition } from '../query-plan.ts';
import { type Bits, hasBit, type Rows } from './bits.ts';
import { dayNumber } from './days.ts';
import type { Scan } from './scan.ts';
import { numbersByRow } from './sort-keys.ts';
import { evenSample } from './statistics.ts';
import type { Wish } from './types.ts';

/** Adds the weight times each row's score, from 0 to 1, to that row's total. */
export type Scorer = (rows: Rows, weight: number, totals: Float64Array) => void;

const SAMPLE = 2000;

async function valueScorer(scan: Scan, attribute: Attribute, value: string): Promise<Scorer> {
  const literal: Literal =
    attribute.type === 'number'
      ? { kind: 'number', value: Number(value) }
      : { kind: attribute.type === 'term' ? 'term' : 'text', value };
  const condition = { kind: 'equals' as const, attribute: attribute.name, values: [literal] };
  const meeting = await scan.matching(planCondition(condition, scan.query));
  return (rows, weight, totals) => addWhereSet(rows, weight, totals, meeting);
}

function addWhereSet(rows: Rows, weight: number, totals: Float64Array, meeting: Bits): void {
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]!;
    totals[row]! += weight * hasBit(meeting, row);
  }
}

/** The middle of the values, and how far they usually lie from it. */
function spreadOf(values: number[]): [middle: number, spread: number] {
  const sorted = Float64Array.from(values.filter((value) => !Number.isNaN(value))).sort();
  const between = (share: number): number => (quantile(sorted, 1 - share) - quantile(sorted, share)) / 2;
  return [quantile(sorted, 0.5) || 0, between(0.25) || between(0) || 1];
}

export async function scorerFor(scan: Scan, wish: Wish, matches: Rows): Promise<Scorer> {
  const attribute = scan.attribute(wish.attribute);
  if ('value' in wish) return valueScorer(scan, attribute, wish.value);
  if (!isOrdered(attribute)) throw new RangeError(`"${attribute.name}" has no numbers to prefer`);
  const isDate = attribute.type === 'date';
  const sign = 'direction' in wish && wish.direction === 'low' ? -1 : 1;
  const stated = await numbersByRow(scan, { attribute, part: 'value' }, sign > 0);
  const values = isDate ? stated.map(dayNumber) : stated;
  // A rent is low among rents, not among sale prices.
  const recurs = attribute.recurs ? await numbersByRow(scan, { attribute, part: 'recurs' }) : undefined;
  const kindOf = (row: number): number => (recurs ? +(recurs[row] === 1) : 0);
  const sample = [...evenSample(matches, SAMPLE)];
  const spreads = [0, 1].map((kind) =>
    spreadOf(sample.filter((row) => kindOf(row) === kind).map((row) => values[row]!)),
  );
  const hasTarget = 'target' in wish;
  const middles = Float64Array.from(spreads, ([middle]) =>
    hasTarget ? (isDate ? dayNumber(wish.target) : wish.target) : middle,
  );
  // However widely sale prices spread, none of them is near a rent.
  const widest = (hasTarget && attribute.type === 'money' && Math.abs(wish.target) / 2) || Number.POSITIVE_INFINITY;
  const scales = Float64Array.from(spreads, ([, spread]) => sign / Math.min(spread, widest));
  const yardstick = { values, recurs, middles, scales, hasTarget };
  return (rows, weight, totals) => addByDistance(rows, weight, totals, yardstick);
}

/** What numbers are judged against: one middle and scale for those paid once, and one for those that recur. */
interface Yardstick {
  values: Float64Array;
  recurs: Float64Array | undefined;
  middles: Float64Array;
  scales: Float64Array;
  hasTarget: boolean;
}

function addByDistance(rows: Rows, weight: number, totals: Float64Array, yardstick: Yardstick): void {
  const { values, recurs, middles, scales, hasTarget } = yardstick;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]!;
    const kind = recurs !== undefined && recurs[row] === 1 ? 1 : 0;
    const distance = (values[row]! - middles[kind]!) * scales[kind]!;
    // For a direction, the median scores 1/2 and the better quartile about 3/4, and no outlier passes 1.
    const score = hasTarget ? 1 / (1 + distance * distance) : 0.5 + (0.5 * distance) / (Math.abs(distance) + 1);
    if (score > 0) totals[row]! += weight * score;
  }
}
