import type { FeatureSet } from '../extract/model/features.ts';
import type { ForestData } from '../extract/model/forest.ts';
import { BINS, type BinnedExamples } from './binning.ts';

export interface BoostSettings {
  trees: number;
  depth: number;
  rate: number;
  /** The share of features that each tree may use. */
  featureShare: number;
  /** Added to each leaf's curvature, which shrinks leaves that few examples support. */
  smoothing: number;
  /** Starting weights for cues that are plain to any reader but too rare in a corpus for trees to find. */
  priors: Record<string, number>;
}

/** Examples that are already predicted well are mostly skipped, and the sampled ones weigh more. */
const SAMPLING_GAIN = 12;
const SAMPLING_RANGE = [0.02, 0.7];
/** Below 1, the right rivals share the credit more evenly than their scores would have them. */
const SHARING = 0.8;
/** How much a wrong rival must also lose to "none", as it would have to if the right one were missing. */
const CAUTION = 0.08;
const MIN_CURVATURE = 0.1;
const NEVER = 1e30;
const MIN_GAIN = 1e-3;

/** Mulberry32, so that training gives the same weights each time. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/**
 * Gradient-boosted trees, on the contests with the given indexes. Each feature's direction is kept, which is what
 * lets a few hundred pages train models that hold on other sites.
 */
export function boost(
  examples: BinnedExamples,
  contests: number[],
  features: FeatureSet,
  settings: BoostSettings,
): ForestData {
  const { starts, weights, bins, width, edges } = examples;
  const random = seededRandom(1);
  const rows = contests.flatMap((contest) =>
    Array.from({ length: starts[contest + 1] - starts[contest] }, (_, index) => starts[contest] + index),
  );
  const bias = rounded(-Math.log(Math.max(1, rows.length / contests.length / 2)));
  const forest: ForestData = {
    features: features.names,
    depth: settings.depth,
    bias,
    slopes: settings.priors,
    splits: [],
    thresholds: [],
    leaves: [],
  };
  const scores = examples.priorScores.map((score) => score + bias);
  const grower = new TreeGrower(examples, features, settings);
  const usable = features.names.map((_, feature) => feature).filter((feature) => edges[feature].length > 0);
  const inner = (1 << settings.depth) - 1;
  for (let count = 0; count < settings.trees; count++) {
    const sample: number[] = [];
    for (const contest of contests) {
      findErrors(examples, contest, scores, grower);
      for (let row = starts[contest]; row < starts[contest + 1]; row++) {
        const share = Math.min(
          SAMPLING_RANGE[1],
          Math.max(SAMPLING_RANGE[0], Math.abs(grower.gradients[row]) * SAMPLING_GAIN),
        );
        if (random() > share) continue;
        grower.gradients[row] *= weights[contest] / share;
        grower.curvatures[row] *= weights[contest] / share;
        sample.push(row);
      }
    }
    const { splits, cuts, leaves } = grower.grow(
      sample,
      usable.filter(() => random() < settings.featureShare),
    );
    for (const row of rows) {
      let node = 0;
      while (node < inner) node = 2 * node + 1 + +(bins[row * width + splits[node]] > cuts[node]);
      scores[row] += leaves[node - inner];
    }
    forest.splits.push(...splits);
    forest.thresholds.push(...cuts.map((cut, node) => edges[splits[node]][cut] ?? NEVER));
    forest.leaves.push(...leaves);
  }
  return forest;
}

/**
 * The loss is that of a softmax over a contest's rivals and "none". Labels give values and not places, so any right
 * rival may win: a value that is right by chance, in a menu or a similar ad, then teaches next to nothing.
 */
function findErrors(
  { starts, labels }: BinnedExamples,
  contest: number,
  scores: Float32Array,
  { gradients, curvatures }: TreeGrower,
): void {
  let [total, right] = [1, 0];
  for (let row = starts[contest]; row < starts[contest + 1]; row++) {
    const odds = Math.exp(Math.min(scores[row], 50));
    gradients[row] = odds;
    total += odds;
    if (labels[row] > 0) right += labels[row] * odds ** SHARING;
  }
  const hasRight = +(right > 0);
  for (let row = starts[contest]; row < starts[contest + 1]; row++) {
    const chance = gradients[row] / total;
    const credit = labels[row] > 0 ? (labels[row] * gradients[row] ** SHARING) / right : 0;
    const alone = gradients[row] / (1 + gradients[row]);
    const caution = labels[row] > 0 ? 0 : CAUTION * hasRight;
    gradients[row] = chance - credit + caution * alone;
    curvatures[row] = chance * (1 - chance) + caution * alone * (1 - alone) + MIN_CURVATURE * Math.abs(gradients[row]);
  }
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}

interface GrownTree {
  splits: number[];
  /** The last bin that goes left. */
  cuts: number[];
  leaves: number[];
}

class TreeGrower {
  readonly gradients: Float32Array;
  readonly curvatures: Float32Array;
  readonly #examples: BinnedExamples;
  readonly #features: FeatureSet;
  readonly #settings: BoostSettings;

  constructor(examples: BinnedExamples, features: FeatureSet, settings: BoostSettings) {
    this.#examples = examples;
    this.#features = features;
    this.#settings = settings;
    this.gradients = new Float32Array(examples.labels.length);
    this.curvatures = new Float32Array(examples.labels.length);
  }

  grow(sample: number[], chosen: number[]): GrownTree {
    const { bins, width } = this.#examples;
    const { depth, rate, smoothing } = this.#settings;
    const inner = (1 << depth) - 1;
    const tree: GrownTree = {
      splits: new Array(inner).fill(0),
      cuts: new Array(inner).fill(BINS),
      leaves: new Array(inner + 1).fill(0),
    };
    const visit = (
      node: number,
      rows: number[],
      histogram: Float64Array | undefined,
      low: number,
      high: number,
    ): void => {
      let [gradient, curvature] = [0, 0];
      for (const row of rows) {
        gradient += this.gradients[row];
        curvature += this.curvatures[row];
      }
      const split = histogram && this.#bestSplit(histogram, chosen, gradient, curvature, low, high);
      if (!split) {
        let leaf = node;
        while (leaf < inner) leaf = 2 * leaf + 1;
        tree.leaves[leaf - inner] = rounded(rate * Math.min(high, Math.max(low, -gradient / (curvature + smoothing))));
        return;
      }
      tree.splits[node] = split.feature;
      tree.cuts[node] = split.cut;
      const sides: number[][] = [[], []];
      for (const row of rows) sides[+(bins[row * width + split.feature] > split.cut)].push(row);
      const histograms: (Float64Array | undefined)[] = [];
      if (2 * node + 1 < inner) {
        const smaller = +(sides[1].length < sides[0].length);
        const part = this.#histogram(sides[smaller], chosen);
        for (let at = 0; at < part.length; at++) histogram[at] -= part[at];
        [histograms[smaller], histograms[1 - smaller]] = [part, histogram];
      }
      const direction = this.#features.directions[split.feature];
      visit(
        2 * node + 1,
        sides[0],
        histograms[0],
        direction < 0 ? split.middle : low,
        direction > 0 ? split.middle : high,
      );
      visit(
        2 * node + 2,
        sides[1],
        histograms[1],
        direction > 0 ? split.middle : low,
        direction < 0 ? split.middle : high,
      );
    };
    visit(0, sample, this.#histogram(sample, chosen), -4, 4);
    return tree;
  }

  #histogram(rows: number[], chosen: number[]): Float64Array {
    const { bins, width } = this.#examples;
    const histogram = new Float64Array(chosen.length * BINS * 2);
    for (const row of rows) {
      const gradient = this.gradients[row];
      const curvature = this.curvatures[row];
      for (let index = 0; index < chosen.length; index++) {
        const at = (index * BINS + bins[row * width + chosen[index]]) * 2;
        histogram[at] += gradient;
        histogram[at + 1] += curvature;
      }
    }
    return histogram;
  }

  #bestSplit(
    histogram: Float64Array,
    chosen: number[],
    gradient: number,
    curvature: number,
    low: number,
    high: number,
  ): { feature: number; cut: number; middle: number } | undefined {
    const { smoothing } = this.#settings;
    const leafValue = (sum: number, weight: number): number =>
      Math.min(high, Math.max(low, -sum / (weight + smoothing)));
    const gainOf = (sum: number, weight: number, value: number): number =>
      -(2 * sum * value + (weight + smoothing) * value * value);
    let bestGain = gainOf(gradient, curvature, leafValue(gradient, curvature)) + MIN_GAIN;
    let found: { feature: number; cut: number; middle: number } | undefined;
    chosen.forEach((feature, index) => {
      let [leftSum, leftWeight] = [0, 0];
      for (let cut = 0; cut < this.#examples.edges[feature].length; cut++) {
        leftSum += histogram[(index * BINS + cut) * 2];
        leftWeight += histogram[(index * BINS + cut) * 2 + 1];
        if (leftWeight < smoothing / 8 || curvature - leftWeight < smoothing / 8) continue;
        const left = leafValue(leftSum, leftWeight);
        const right = leafValue(gradient - leftSum, curvature - leftWeight);
        const gain = gainOf(leftSum, leftWeight, left) + gainOf(gradient - leftSum, curvature - leftWeight, right);
        if (gain <= bestGain || (right - left) * this.#features.directions[feature] < 0) continue;
        bestGain = gain;
        found = { feature, cut, middle: (left + right) / 2 };
      }
    });
    return found;
  }
}
