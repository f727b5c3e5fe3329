import type { Dictionary } from './dictionary.ts';
import type { Pace } from './pace.ts';

const SORTED_AT_ONCE = 8192;

/** Keeps a dictionary's texts sorted. New ones are merged into those sorted before, some at a time. */
export class Ranking {
  readonly #dictionary: Dictionary;
  #sorted = new Int32Array();
  #ranks = new Float64Array();

  constructor(dictionary: Dictionary) {
    this.#dictionary = dictionary;
  }

  /** Each code's place in the order, and NaN for code 0. */
  async ranks(pace: Pace): Promise<Float64Array> {
    while (this.#sorted.length < this.#dictionary.size - 1) {
      this.#sortMore();
      await pace.rest();
    }
    const sorted = this.#sorted;
    if (this.#ranks.length !== sorted.length + 1) {
      const ranks = new Float64Array(sorted.length + 1).fill(Number.NaN, 0, 1);
      for (let rank = 0; rank < sorted.length; rank++) ranks[sorted[rank]!] = rank;
      this.#ranks = ranks;
    }
    return this.#ranks;
  }

  #sortMore(): void {
    const [dictionary, old] = [this.#dictionary, this.#sorted];
    const length = Math.min(SORTED_AT_ONCE, dictionary.size - 1 - old.length);
    const fresh = Array.from({ length }, (_, index) => old.length + 1 + index).sort((a, b) => dictionary.compare(a, b));
    const merged = new Int32Array(old.length + length);
    // New texts land about this far apart, so the next place is most likely near the last.
    const stride = Math.ceil((2 * old.length) / length);
    let taken = 0;
    for (const [index, code] of fresh.entries()) {
      let [low, high] = [taken, taken + stride];
      for (; high < old.length && dictionary.compare(old[high]!, code) < 0; high += stride) low = high;
      for (high = Math.min(high, old.length); low < high; ) {
        const middle = (low + high) >>> 1;
        if (dictionary.compare(old[middle]!, code) < 0) low = middle + 1;
        else high = middle;
      }
      merged.set(old.subarray(taken, low), taken + index);
      merged[low + index] = code;
      taken = low;
    }
    merged.set(old.subarray(taken), taken + length);
    this.#sorted = merged;
  }
}
