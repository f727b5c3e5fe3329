import { quantile } from '../../common/statistics.ts';
import { arrange } from './arrange.ts';
import type { Rows } from './bits.ts';
import type { Summary } from './types.ts';

/** At most `limit` rows, spread over all. They are not equally far apart, which could fall in step with a site's pages. */
export function evenSample(rows: Rows, limit: number): Rows {
  if (rows.length <= limit) return rows;
  const start = (index: number): number => Math.floor((index * rows.length) / limit);
  const jitter = (index: number): number => (index * Math.SQRT2) % 1;
  return Int32Array.from({ length: limit }, (_, index) => {
    return rows[start(index) + Math.floor(jitter(index) * (start(index + 1) - start(index)))]!;
  });
}

/** Of one row or more, which it reorders. */
export function summarize(rows: Rows, values: Float64Array): Summary {
  const at = (share: number, from: number, to: number): number => {
    const place = (rows.length - 1) * share;
    const [lower, upper] = [Math.floor(place), Math.ceil(place)];
    const start = Math.min(from, lower);
    arrange(rows.subarray(start, Math.max(to, upper + 1)), [{ values }], lower - start, upper + 1 - start);
    return quantile([values[rows[lower]!]!, values[rows[upper]!]!], place % 1);
  };
  // Finding the median parts the rows, so each quartile is sought in one half.
  const [count, half, median] = [rows.length, rows.length >> 1, at(0.5, 0, rows.length)];
  return { count, lowerQuartile: at(0.25, 0, half), median, upperQuartile: at(0.75, half, count) };
}
