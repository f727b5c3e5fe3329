/** What the HTML standard says of each element, as far as the tree and the visible text need it. */

import { newInts } from './new-ints.ts';

export const VOID = 1;
/** Starts a new line of text. */
export const BLOCK = 2;
/** Its content is not markup. */
export const RAW = 4;
/** Its text is not part of what a reader sees. */
export const SILENT = 8;
export const CLOSES_PARAGRAPH = 16;
/** An inline element's end tag does not reach past it. */
export const SPECIAL = 32;
/** No end tag reaches past it, except those of a table. */
export const SCOPE = 64;
export const FORMATTING = 128;
export const TABLE_PART = 256;
export const HEADING = 512;
/** Like a block, it cannot stand in a drawing, and so ends one that was left open. */
export const LEAVES_DRAWING = 1024;

const SECTIONS =
  'address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption figure footer form ' +
  'header hgroup hr li main menu nav ol p pre search section summary table ul';

const TRAITS: [number, string][] = [
  [BLOCK | SPECIAL | CLOSES_PARAGRAPH, SECTIONS],
  [BLOCK | SPECIAL | CLOSES_PARAGRAPH | HEADING, 'h1 h2 h3 h4 h5 h6'],
  [BLOCK | SPECIAL | TABLE_PART, 'table caption thead tbody tfoot tr td th'],
  [BLOCK | SPECIAL, 'button select'],
  [BLOCK, 'br legend'],
  [VOID, 'area base br col embed frame hr img input keygen link meta param source track wbr'],
  [RAW | SILENT, 'script style title textarea iframe noembed noframes xmp'],
  [SILENT, 'select datalist svg template audio video canvas rt rp'],
  [SCOPE | SPECIAL, 'applet caption marquee object table td th template'],
  [FORMATTING, 'a b big code em font i nobr s small strike strong tt u'],
  [0, 'html head body span del ins sup sub time label option optgroup use noscript'],
  [LEAVES_DRAWING, 'b big body code em embed head i img meta nobr s small span strike strong sub sup tt u'],
];

const TRAITS_BY_NAME = new Map<string, number>();
for (const [trait, names] of TRAITS) {
  for (const name of names.split(' ')) TRAITS_BY_NAME.set(name, (TRAITS_BY_NAME.get(name) ?? 0) | trait);
}

/** Numbers a name in any letter case without making a string of it. */
export function hashNameAt(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = (Math.imul(hash, 131) + (bytes[at] | 0x20)) & 0x3fffffff;
  return hash;
}

export function hashName(name: string): number {
  const bytes = Buffer.from(name);
  return hashNameAt(bytes, 0, bytes.length);
}

const KNOWN_NAMES = [...TRAITS_BY_NAME.keys()];

/** Tag numbers by name. A page numbers its other tags from `KNOWN_TAG_COUNT` on. */
export const TAG: Record<string, number> = Object.fromEntries(KNOWN_NAMES.map((name, tag) => [name, tag]));
export const KNOWN_TAG_COUNT = KNOWN_NAMES.length;

const TAG_BY_HASH = new Map(KNOWN_NAMES.map((name, tag) => [hashName(name), tag]));
const RECENT_NAMES = 256;

/** Numbers the tags of one page. */
export class TagNumbers {
  readonly #others = new Map<number, number>();
  /** Pairs of a name's hash and its tag, which spare nearly all look-ups in the maps. */
  readonly #recent = newInts(RECENT_NAMES * 2).fill(-1);

  at(bytes: Uint8Array, start: number, end: number): number {
    const hash = hashNameAt(bytes, start, end);
    const slot = (hash & (RECENT_NAMES - 1)) * 2;
    if (this.#recent[slot] !== hash) {
      this.#recent[slot] = hash;
      this.#recent[slot + 1] = TAG_BY_HASH.get(hash) ?? this.#other(hash);
    }
    return this.#recent[slot + 1];
  }

  #other(hash: number): number {
    if (!this.#others.has(hash)) this.#others.set(hash, KNOWN_TAG_COUNT + this.#others.size);
    return this.#others.get(hash)!;
  }
}

const TRAITS_BY_TAG = Uint16Array.from(TRAITS_BY_NAME.values());

export function traitsOf(tag: number): number {
  return tag < KNOWN_TAG_COUNT ? TRAITS_BY_TAG[tag] : 0;
}

/** 1 to 6 for `h1` to `h6`, else 0. */
export function headingLevel(tag: number): number {
  return traitsOf(tag) & HEADING ? tag - TAG.h1 + 1 : 0;
}
