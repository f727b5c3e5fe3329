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
  const at = (share: number): number => {
    const place = (rows.length - 1) * share;
    const [lower, upper] = [Math.floor(place), Math.ceil(place)];
    arrange(rows, [{ values }], lower, upper + 1);
    return quantile([values[rows[lower]!]!, values[rows[upper]!]!], place % 1);
  };
  return { count: rows.length, lowerQuartile: at(0.25), median: at(0.5), upperQuartile: at(0.75) };
}
