import { decodeHTMLAttribute } from 'entities/decode';
import type { Markup, Span } from './markup.ts';
import { hashName } from './tags.ts';
import { endOfCharacter } from './text-writer.ts';

export { firstAbove } from './sorted.ts';

/** Numbers to a stored attribute: its name's hash, and its value's start and end. */
export const ATTRIBUTE_SIZE = 3;

/** The key under which `Tree.attribute` finds an attribute. */
export const attributeKey: (name: string) => number = hashName;

const EMPTY = new Int32Array(0);

/**
 * A page as flat arrays. Elements are numbered in document order from the root, 0, so an element's descendants are
 * the numbers from its own up to its `end`. Its visible text is one range of `text`.
 */
export class Tree {
  readonly markup: Markup;
  size = 0;
  tag: Int32Array = EMPTY;
  parent: Int32Array = EMPTY;
  end: Int32Array = EMPTY;
  textStart: Int32Array = EMPTY;
  textEnd: Int32Array = EMPTY;
  /** Where the start tag begins in `markup`. */
  source: Int32Array = EMPTY;
  firstAttribute: Int32Array = EMPTY;
  attributes: Int32Array = EMPTY;

  /** Runs are the pieces of `text` between tags. */
  runStart: Int32Array = EMPTY;
  runEnd: Int32Array = EMPTY;
  runNode: Int32Array = EMPTY;

  /** One line for each block; a tab where the texts of two inline elements touch. */
  text = '';
  /** Where each of its characters stands in `markup`. */
  textSources: Int32Array = EMPTY;
  /** The range in `markup` of each script's and title's content. */
  readonly rawContent = new Map<number, [number, number]>();

  #runs: Int32Array | undefined;

  constructor(markup: Markup) {
    this.markup = markup;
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
    const value = this.markup.slice(this.attributes[index + 1], this.attributes[index + 2]);
    return value.includes('&') ? decodeHTMLAttribute(value) : value;
  }

  attributeSpan(node: number, key: number): Span {
    const at = this.findAttribute(node, key);
    return this.markup.span(this.attributes[at + 1], this.attributes[at + 2]);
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

  /** Where a range of `text` stands in the HTML. */
  sourceSpan(start: number, end: number): Span {
    return this.markup.span(this.textSources[start], endOfCharacter(this.markup, this.textSources[end - 1]));
  }
}

/** `firstAbove` for every position up to `length`, as a table. */
export function indexByPosition(ends: Int32Array, length: number): Int32Array {
  const table = new Int32Array(length + 1);
  let position = 0;
  for (let index = 0; index < ends.length; index++) {
    for (const end = Math.min(ends[index], length + 1); position < end; position++) table[position] = index;
  }
  return table.fill(ends.length, position);
}
