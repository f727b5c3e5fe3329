import { firstAbove } from './bits.ts';
import type { Pace } from './pace.ts';

/** One search through many joined values is several times as fast as one through each. */
interface Block {
  text: string;
  /** Of the line break before each value, and of the last one. */
  breaks: Int32Array;
}

const BLOCK_SIZE = 2048;
const SORTED_AT_ONCE = 8192;
/** From this length on, V8 keeps a slice as a view of the whole text, which then stays in memory. */
const SHORTEST_VIEW = 13;

/** Surrogates stand for characters above all others. */
const inCodePointOrder = (unit: number): number => (unit >= 0xd800 && unit < 0xe000 ? unit + 0x10000 : unit);

/** The order of UTF-8 bytes, in which the databases sort. */
function compareText(a: string, b: string): number {
  const length = Math.min(a.length, b.length);
  for (let index = 0; index < length; index++) {
    if (a.charCodeAt(index) !== b.charCodeAt(index))
      return inCodePointOrder(a.charCodeAt(index)) - inCodePointOrder(b.charCodeAt(index));
  }
  return a.length - b.length;
}

/** Numbers distinct values from 1, in the order of meeting them. 0 stands for no value. */
export class Dictionary {
  readonly values: (string | number)[] = [''];
  readonly #codes = new Map<string | number, number>();
  readonly #blocks: Block[] = [];
  #sorted = new Int32Array();
  #ranks = new Float64Array();

  get size(): number {
    return this.values.length;
  }

  find(value: string | number): number {
    return this.#codes.get(value) ?? 0;
  }

  add(value: string | number): number {
    const known = this.#codes.get(value);
    if (known) return known;
    const kept = typeof value === 'string' && value.length >= SHORTEST_VIEW ? structuredClone(value) : value;
    this.#codes.set(kept, this.values.length);
    return this.values.push(kept) - 1;
  }

  /** The codes of the values that hold `text`. A line break in it stands for a value's start or end. */
  search(text: string): number[] {
    const codes: number[] = [];
    for (let first = 1, index = 0; first < this.size; first += BLOCK_SIZE, index++) {
      const block = this.#block(index, first);
      const last = block.text.length - 1;
      for (let at = block.text.indexOf(text); at >= 0 && at < last; ) {
        const next = firstAbove(block.breaks, at);
        codes.push(first + next - 1);
        at = block.text.indexOf(text, block.breaks[next]);
      }
    }
    return codes;
  }

  /** Each code's place among the sorted texts. New ones are merged into those sorted before, some at a time. */
  async ranks(pace: Pace): Promise<Float64Array> {
    while (this.#sorted.length < this.size - 1) {
      this.#sortMore();
      await pace.rest();
    }
    if (this.#ranks.length !== this.#sorted.length + 1) {
      const [sorted, ranks] = [this.#sorted, new Float64Array(this.#sorted.length + 1).fill(Number.NaN)];
      for (let rank = 0; rank < sorted.length; rank++) ranks[sorted[rank]!] = rank;
      this.#ranks = ranks;
    }
    return this.#ranks;
  }

  #sortMore(): void {
    const old = this.#sorted;
    const texts = this.values as string[];
    const length = Math.min(SORTED_AT_ONCE, this.size - 1 - old.length);
    const fresh = Array.from({ length }, (_, index) => old.length + 1 + index);
    fresh.sort((a, b) => compareText(texts[a]!, texts[b]!));
    const merged = new Int32Array(old.length + length);
    let taken = 0;
    for (const [index, code] of fresh.entries()) {
      let [low, high] = [taken, old.length];
      while (low < high) {
        const middle = (low + high) >>> 1;
        if (compareText(texts[old[middle]!]!, texts[code]!) < 0) low = middle + 1;
        else high = middle;
      }
      merged.set(old.subarray(taken, low), taken + index);
      merged[low + index] = code;
      taken = low;
    }
    merged.set(old.subarray(taken), taken + length);
    this.#sorted = merged;
  }

  #block(index: number, first: number): Block {
    const count = Math.min(BLOCK_SIZE, this.size - first);
    if (this.#blocks[index]?.breaks.length !== count + 1) {
      const texts = this.values.slice(first, first + count).map(String);
      const breaks = new Int32Array(count + 1);
      for (const [at, text] of texts.entries()) breaks[at + 1] = breaks[at]! + text.length + 1;
      this.#blocks[index] = { text: ['', ...texts, ''].join('\n'), breaks };
    }
    return this.#blocks[index]!;
  }
}
