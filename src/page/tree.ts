import { decodeHTMLAttribute } from 'entities/decode';
import type { Markup, Span } from './markup.ts';
import { firstAbove, PositionIndex } from './sorted.ts';
import { hashName } from './tags.ts';
import { endOfCharacter } from './text-writer.ts';

export { firstAbove };

/** Numbers to a stored attribute: its name's hash, and its value's start and end. */
export const ATTRIBUTE_SIZE = 3;

/** The key under which `Tree.attribute` finds an attribute. */
export const attributeKey: (name: string) => number = hashName;

export function decodeValue(written: string): string {
  return written.includes('&') ? decodeHTMLAttribute(written) : written;
}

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

  #runs: PositionIndex | undefined;
  #values: string[] | undefined;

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
    const { attributes, markup } = this;
    const number = index / ATTRIBUTE_SIZE;
    this.#values ??= new Array(attributes.length / ATTRIBUTE_SIZE);
    this.#values[number] ??= decodeValue(markup.slice(attributes[index + 1], attributes[index + 2]));
    return this.#values[number];
  }

  /** The elements that have one of some attributes, in order. */
  nodesWith(...keys: number[]): number[] {
    const { attributes, firstAttribute } = this;
    const nodes: number[] = [];
    for (const key of keys) {
      for (let at = attributes.indexOf(key); at >= 0; at = attributes.indexOf(key, at + 1)) {
        if (at % ATTRIBUTE_SIZE === 0 && at < firstAttribute[this.size]) nodes.push(firstAbove(firstAttribute, at) - 1);
      }
    }
    return [...new Set(nodes)].sort((a, b) => a - b);
  }

  /** The elements with a tag, in order. */
  nodesOf(tag: number): number[] {
    const nodes: number[] = [];
    for (let node = this.tag.indexOf(tag, 1); node > 0; node = this.tag.indexOf(tag, node + 1)) nodes.push(node);
    return nodes;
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
    this.#runs ??= new PositionIndex(this.runEnd);
    return this.#runs.firstAbove(position);
  }

  /** Where a range of `text` stands in the HTML. */
  sourceSpan(start: number, end: number): Span {
    return this.markup.span(this.textSources[start], endOfCharacter(this.markup, this.textSources[end - 1]));
  }
}
