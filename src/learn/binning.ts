import { spread } from '../common/statistics.ts';
import type { FeatureSet } from '../extract/model/features.ts';
import { firstAbove } from '../page/tree.ts';

export const BINS = 24;
const VALUES_SAMPLED = 30_000;

export interface Example {
  features: number[];
  /** 0 where it is wrong; among right ones, more is better. */
  label: number;
}

/** Rivals for one decision, of which some or none are right. */
export interface Contest {
  rivals: Example[];
  weight: number;
  fold: number;
}

/** The rivals of all contests in one table, with each feature cut into at most `BINS` ranges. */
export interface BinnedExamples {
  width: number;
  bins: Uint8Array;
  /** For each feature, the upper end of all its ranges but the last. */
  edges: number[][];
  labels: Float32Array;
  priorScores: Float32Array;
  /** By contest: its first row, and its weight. */
  starts: number[];
  weights: number[];
}

export function binExamples(
  contests: Contest[],
  { names, at }: FeatureSet,
  priors: Record<string, number>,
): BinnedExamples {
  const examples = contests.flatMap(({ rivals }) => rivals);
  const width = names.length;
  const sample = [
    ...spread(examples, VALUES_SAMPLED / 2),
    ...spread(
      examples.filter(({ label }) => label > 0),
      VALUES_SAMPLED / 2,
    ),
  ];
  const edges = names.map((_, feature) => edgesOf(sample.map(({ features }) => features[feature])));
  const bins = new Uint8Array(examples.length * width);
  examples.forEach(({ features }, row) => {
    for (let feature = 0; feature < width; feature++)
      bins[row * width + feature] = firstAbove(edges[feature], features[feature] - 1e-9);
  });
  const slopes = Object.entries(priors);
  const starts = [0];
  for (const { rivals } of contests) starts.push(starts[starts.length - 1] + rivals.length);
  return {
    width,
    bins,
    edges,
    labels: Float32Array.from(examples, ({ label }) => label),
    priorScores: Float32Array.from(examples, ({ features }) =>
      slopes.reduce((sum, [name, slope]) => sum + slope * features[at[name]], 0),
    ),
    starts,
    weights: contests.map(({ weight }) => weight),
  };
}

/** Cuts between neighbouring values, at quantiles of those that are not 0. */
function edgesOf(values: number[]): number[] {
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  const present = values.filter((value) => value !== 0).sort((a, b) => a - b);
  const lowerEnds =
    distinct.length <= BINS
      ? distinct
      : [...spread(present, BINS - 3), 0, distinct.findLast((value) => value < 0) ?? 0];
  const edges = lowerEnds.flatMap((value) => {
    const next = distinct[firstAbove(distinct, value)];
    return next === undefined ? [] : Number(((value + next) / 2).toPrecision(4));
  });
  return [...new Set(edges)].sort((a, b) => a - b);
}
