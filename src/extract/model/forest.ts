import type { FeatureSet } from './features.ts';

/** Boosted trees, all complete to one depth, so that a tree is two flat arrays and its walk has no branches. */
export interface ForestData {
  features: string[];
  depth: number;
  bias: number;
  /** What each unit of a feature adds before any tree does. */
  slopes: Record<string, number>;
  splits: number[];
  thresholds: number[];
  leaves: number[];
}

const TREES_BETWEEN_CHECKS = 12;
const REASONS = 5;

export class Forest {
  readonly #names: string[];
  readonly #depth: number;
  readonly #bias: number;
  readonly #sloped: number[];
  readonly #slopes: number[];
  readonly #splits: Uint8Array;
  readonly #thresholds: Float64Array;
  readonly #leaves: Float64Array;

  constructor(data: ForestData, features: FeatureSet) {
    const indexes = data.features.map((name) => {
      if (!features.names.includes(name)) throw new Error(`The model uses the unknown feature "${name}". Train it again.`);
      return features.at[name];
    });
    this.#names = features.names;
    this.#depth = data.depth;
    this.#bias = data.bias;
    this.#sloped = Object.keys(data.slopes).map((name) => features.at[name]);
    this.#slopes = Object.values(data.slopes);
    this.#splits = new Uint8Array(data.splits.map((split) => indexes[split]));
    this.#thresholds = new Float64Array(data.thresholds);
    this.#leaves = new Float64Array(data.leaves);
  }

  /** The log-odds for a row. Once the sum is below `hopeless`, the other trees are skipped. */
  score(row: number[], hopeless = -Infinity): number {
    const splits = this.#splits;
    const thresholds = this.#thresholds;
    const leaves = this.#leaves;
    const inner = (1 << this.#depth) - 1;
    let sum = this.#bias;
    for (let index = 0; index < this.#slopes.length; index++) sum += this.#slopes[index] * row[this.#sloped[index]];
    for (let tree = 0, base = 0; base < splits.length; tree++, base += inner) {
      let node = 0;
      while (node < inner) node = 2 * node + 1 + +(row[splits[base + node]] > thresholds[base + node]);
      sum += leaves[base + tree + node - inner];
      if (sum < hopeless && tree >= TREES_BETWEEN_CHECKS) break;
    }
    return sum;
  }

  /** The features without which the score would fall most. */
  reasons(row: number[]): string[] {
    const score = this.score(row);
    return row
      .map((value, index) => ({ index, gain: value === 0 ? 0 : score - this.score(row.with(index, 0)) }))
      .filter(({ gain }) => gain >= 0.15)
      .sort((a, b) => b.gain - a.gain)
      .slice(0, REASONS)
      .map(({ index, gain }) => `${this.#names[index].replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)} (+${gain.toFixed(1)})`);
  }
}
