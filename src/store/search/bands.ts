import { quantile } from '../../common/statistics.ts';
import type { Attribute } from '../../ontology/types.ts';
import { dateEdges } from './days.ts';
import type { Measured } from './measure.ts';
import { evenSample } from './statistics.ts';

const SAMPLE = 5000;
/** In distances between the quartiles: Tukey's fence for values that are far out. */
const FENCE = 3;

/** The ends of the values, without those so far out that the rest would crowd into a few bands. */
function usualEnds({ rows, values }: Measured): [number, number] {
  const sorted = Float64Array.from(evenSample(rows, SAMPLE), (row) => values[row]!).sort();
  // Where most values are equal, the quartiles say nothing of the rest.
  const tail = quantile(sorted, 0.25) < quantile(sorted, 0.75) ? 0.25 : 0.02;
  const [lower, upper] = [quantile(sorted, tail), quantile(sorted, 1 - tail)];
  const reach = FENCE * (upper - lower);
  return [sorted.find((value) => value >= lower - reach)!, sorted.findLast((value) => value <= upper + reach)!];
}

/** The edges of about `count` equal bands over one row or more, which are round once multiplied by `factor`. */
export function bandEdges(measured: Measured, attribute: Attribute, count: number, factor = 1): number[] {
  const [low, high] = usualEnds(measured);
  if (attribute.type === 'date') return dateEdges(low, high, count);
  const least = Math.max(((high - low || Math.abs(high) || 1) * factor) / count, attribute.step ?? 0);
  const power = 10 ** Math.floor(Math.log10(least));
  const step =
    high === low && attribute.step
      ? attribute.step
      : power * [1, 2, 5, 10].find((times) => power * times * 1.25 >= least)!;
  // As stored values are rounded, so that a round price falls on its edge and not just below.
  const edge = (index: number): number => Number(((index * step) / factor).toPrecision(13));
  const first = Math.floor((low * factor) / step + 1e-9);
  const last = Math.floor((high * factor) / step + 1e-9) + 1;
  return Array.from({ length: last - first + 1 }, (_, index) => edge(first + index));
}
