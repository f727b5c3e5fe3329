import { type FeatureSet, withFeature } from './features.ts';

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
  readonly #depth: number;
  readonly #trees: number;
  readonly #bias: number;
  readonly #sloped: Uint8Array;
  readonly #slopes: Float64Array;
  /** In these three a tree takes 2^depth places. Its root is the second, and a split's children follow its double. */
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
    const inner = (1 << data.depth) - 1;
    this.#depth = data.depth;
    this.#trees = data.splits.length / inner;
    this.#bias = data.bias;
    this.#sloped = new Uint8Array(Object.keys(data.slopes).map((name) => features.at[name]));
    this.#slopes = new Float64Array(Object.values(data.slopes));
    // One more tree, which adds nothing, makes up the last pair of a walk.
    const places = (this.#trees + 1) << data.depth;
    this.#splits = new Uint8Array(places);
    this.#thresholds = new Float64Array(places);
    this.#leaves = new Float64Array(places);
    this.#leaves.set(data.leaves);
    for (let split = 0; split < data.splits.length; split++) {
      const place = split + Math.floor(split / inner) + 1;
      this.#splits[place] = indexes[data.splits[split]];
      this.#thresholds[place] = data.thresholds[split];
    }
  }

  /** The log-odds for a row. */
  score(row: number[]): number {
    return this.#start(row) + this.#walk(row, 0, this.#trees);
  }

  /** Scores rivals together. Those that fall far behind in the first trees are not walked through the others. */
  scoreRivals(rows: number[][]): number[] {
    const scores = rows.map((row) => this.#start(row));
    let first = 0;
    let leader = -Infinity;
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

  /** Walks two trees at a time, since each step waits for the one before. */
  #walk(row: number[], first: number, last: number): number {
    const splits = this.#splits;
    const thresholds = this.#thresholds;
    const leaves = this.#leaves;
    const depth = this.#depth;
    const size = 1 << depth;
    let sum = 0;
    for (let tree = first; tree < last; tree += 2) {
      const left = tree << depth;
      const right = (tree + 1 < last ? tree + 1 : this.#trees) << depth;
      let a = 1;
      let b = 1;
      while (a < size) {
        a = (a << 1) | +(row[splits[left | a]] > thresholds[left | a]);
        b = (b << 1) | +(row[splits[right | b]] > thresholds[right | b]);
      }
      sum += leaves[left | (a ^ size)];
      sum += leaves[right | (b ^ size)];
    }
    return sum;
  }

  /** The features without which the score would fall most. */
  reasons(row: number[]): string[] {
    const score = this.score(row);
    return row
      .map((value, index) => ({ index, gain: value === 0 ? 0 : score - this.score(withFeature(row, index, 0)) }))
      .filter(({ gain }) => gain >= 0.15)
      .sort((a, b) => b.gain - a.gain)
      .slice(0, REASONS)
      .map(
        ({ index, gain }) =>
          `${this.#names[index].replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)} (+${gain.toFixed(1)})`,
      );
  }
}
