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

/** The shares of the trees after which rivals are compared. */
const HEATS = [0.06, 0.15, 0.4, 1];
const HOPELESS_GAP = 4.5;
const REASONS = 5;

export class Forest {
  readonly #names: string[];
  /** Splits to a tree. */
  readonly #inner: number;
  readonly #trees: number;
  readonly #bias: number;
  readonly #sloped: number[];
  readonly #slopes: number[];
  readonly #splits: Uint8Array;
  readonly #thresholds: Float64Array;
  readonly #leaves: Float64Array;

  constructor(data: ForestData, features: FeatureSet) {
    const indexes = data.features.map((name) => {
      if (!features.names.includes(name))
        throw new Error(`The model uses the unknown feature "${name}". Train it again.`);
      return features.at[name];
    });
    this.#names = features.names;
    this.#inner = (1 << data.depth) - 1;
    this.#trees = data.splits.length / this.#inner;
    this.#bias = data.bias;
    this.#sloped = Object.keys(data.slopes).map((name) => features.at[name]);
    this.#slopes = Object.values(data.slopes);
    this.#splits = new Uint8Array(data.splits.map((split) => indexes[split]));
    this.#thresholds = new Float64Array(data.thresholds);
    this.#leaves = new Float64Array(data.leaves);
  }

  /** The log-odds for a row. */
  score(row: number[]): number {
    return this.#start(row) + this.#walk(row, 0, this.#trees);
  }

  /** Scores rivals together. Those that fall far behind in the first trees are not walked through the others. */
  scoreRivals(rows: number[][]): number[] {
    const scores = rows.map((row) => this.#start(row));
    let [first, leader] = [0, -Infinity];
    for (const share of HEATS) {
      const last = Math.ceil(this.#trees * share);
      const limit = leader - HOPELESS_GAP;
      leader = 0;
      for (let index = 0; index < rows.length; index++) {
        scores[index] = scores[index] < limit ? -Infinity : scores[index] + this.#walk(rows[index], first, last);
        leader = Math.max(leader, scores[index]);
      }
      first = last;
    }
    return scores;
  }

  #start(row: number[]): number {
    let sum = this.#bias;
    for (let index = 0; index < this.#slopes.length; index++) sum += this.#slopes[index] * row[this.#sloped[index]];
    return sum;
  }

  #walk(row: number[], first: number, last: number): number {
    const splits = this.#splits;
    const thresholds = this.#thresholds;
    const leaves = this.#leaves;
    const inner = this.#inner;
    let sum = 0;
    for (let tree = first, base = first * inner; tree < last; tree++, base += inner) {
      let node = 0;
      while (node < inner) node = 2 * node + 1 + +(row[splits[base + node]] > thresholds[base + node]);
      sum += leaves[base + tree + node - inner];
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
      .map(
        ({ index, gain }) =>
          `${this.#names[index].replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)} (+${gain.toFixed(1)})`,
      );
  }
}
