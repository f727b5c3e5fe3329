import { hashStep } from '../ontology/hash.ts';
import type { Markup } from './markup.ts';

interface Entry<Value> {
  start: number;
  length: number;
  value: Value;
}

/** Works out a value once for each distinct range of one page's markup. */
export class SliceMemo<Value> {
  readonly #markup: Markup;
  readonly #read: (start: number, end: number) => Value;
  readonly #entries = new Map<number, Entry<Value>>();

  constructor(markup: Markup, read: (start: number, end: number) => Value) {
    this.#markup = markup;
    this.#read = read;
  }

  of(start: number, end: number): Value {
    const length = end - start;
    const hash = this.#hash(start, end);
    const entry = this.#entries.get(hash);
    if (entry !== undefined && entry.length === length && this.#isSame(entry.start, start, length)) return entry.value;
    const value = this.#read(start, end);
    this.#entries.set(hash, { start, length, value });
    return value;
  }

  #hash(start: number, end: number): number {
    const { bytes, words } = this.#markup;
    let hash = 0;
    let at = start;
    for (; at + 4 <= end; at += 4) hash = hashStep(hash ^ (hash >>> 15), words.getInt32(at, true));
    for (; at < end; at++) hash = hashStep(hash, bytes[at]);
    return hash;
  }

  #isSame(one: number, other: number, length: number): boolean {
    const { bytes, words } = this.#markup;
    let at = 0;
    while (at + 4 <= length && words.getInt32(one + at, true) === words.getInt32(other + at, true)) at += 4;
    while (at < length && bytes[one + at] === bytes[other + at]) at++;
    return at === length;
  }
}
