import { decodeHTMLAttribute } from 'entities/decode';
import { hashName } from './tags.ts';
import { endOfCharacter } from './text-writer.ts';

/** Numbers to a stored attribute: its name's hash, and its value's start and end. */
export const ATTRIBUTE_SIZE = 3;

/** The key under which `Tree.attribute` finds an attribute. */
export const attributeKey: (name: string) => number = hashName;

/**
 * A page as flat arrays. Elements are numbered in document order from the root, 0, so an element's descendants are
 * the numbers from its own up to its `end`. Its visible text is one range of `text`.
 */
export class Tree {
  readonly html: string;
  readonly tag: number[] = [];
  readonly parent: number[] = [];
  readonly end: number[] = [];
  readonly textStart: number[] = [];
  readonly textEnd: number[] = [];
  /** Where the start tag begins in `html`. */
  readonly source: number[] = [];
  readonly firstAttribute: number[] = [];
  attributes: Int32Array = new Int32Array(ATTRIBUTE_SIZE << 11);

  /** Runs are the pieces of `text` between tags. */
  readonly runStart: number[] = [];
  readonly runEnd: number[] = [];
  readonly runNode: number[] = [];

  /** One line for each block; a tab where the texts of two inline elements touch. */
  text = '';
  textSources: Int32Array = new Int32Array(0);
  /** The range in `html` of each script's and title's content. */
  readonly rawContent = new Map<number, [number, number]>();

  #runs: Int32Array | undefined;

  constructor(html: string) {
    this.html = html;
  }

  get size(): number {
    return this.tag.length;
  }

  /** The index in `attributes` of an element's attribute, or -1. */
  findAttribute(node: number, key: number): number {
    const end = this.firstAttribute[node + 1];
    for (let at = this.firstAttribute[node]; at < end; at += ATTRIBUTE_SIZE) if (this.attributes[at] === key) return at;
    return -1;
  }

  attribute(node: number, key: number): string | undefined {
    const at = this.findAttribute(node, key);
    return at < 0 ? undefined : this.valueAt(at);
  }

  valueAt(index: number): string {
    const value = this.html.slice(this.attributes[index + 1], this.attributes[index + 2]);
    return value.includes('&') ? decodeHTMLAttribute(value) : value;
  }

  attributeSpan(node: number, key: number): [number, number] {
    const at = this.findAttribute(node, key);
    return [this.attributes[at + 1], this.attributes[at + 2]];
  }

  contains(ancestor: number, node: number): boolean {
    return node >= ancestor && node < this.end[ancestor];
  }

  textLength(node: number): number {
    return this.textEnd[node] - this.textStart[node];
  }

  textOf(node: number): string {
    return this.text.slice(this.textStart[node], this.textEnd[node]);
  }

  /** The run that holds a position of `text`, or else the first after it. */
  runAt(position: number): number {
    this.#runs ??= indexByPosition(this.runEnd, this.text.length);
    return position < 0 ? 0 : this.#runs[Math.min(position, this.text.length)];
  }

  /** Where a range of `text` stands in `html`. */
  sourceSpan(start: number, end: number): [number, number] {
    return [this.textSources[start], endOfCharacter(this.html, this.textSources[end - 1])];
  }
}

/** The index of the first of the ascending `values` that is above `limit`. */
export function firstAbove(values: ArrayLike<number>, limit: number, end = values.length): number {
  let low = 0;
  let high = end;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle] > limit) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** `firstAbove` for every position up to `length`, as a table. */
export function indexByPosition(ends: ArrayLike<number>, length: number): Int32Array {
  const table = new Int32Array(length + 1);
  for (let position = 0, index = 0; position <= length; position++) {
    while (index < ends.length && ends[index] <= position) index++;
    table[position] = index;
  }
  return table;
}
