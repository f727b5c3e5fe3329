import { newInts } from '../../page/new-ints.ts';
import { SliceMemo } from '../../page/slice-memo.ts';
import { headingLevel, KNOWN_TAG_COUNT, TAG } from '../../page/tags.ts';
import { ATTRIBUTE_SIZE, decodeValue, type Tree } from '../../page/tree.ts';
import type { Vocabulary } from '../../recognize/vocabulary.ts';
import { ATTRIBUTE, NAMING_ATTRIBUTES, TOOLTIP_ATTRIBUTES } from './attributes.ts';
import {
  type Hints,
  joinHints,
  MAX_NAME_LENGTH,
  type NameHints,
  type NameReader,
  NO_HINTS,
  namesRoles,
  PART,
  readTooltip,
} from './hints.ts';

/** What holds for an element because of itself or an ancestor, besides the bits of `PART`. */
export const IN = {
  link: 1 << 20,
  bold: 1 << 21,
  small: 1 << 22,
  paragraph: 1 << 23,
  styledAway: 1 << 24,
  aside: 1 << 25,
};
const HEADING_SHIFT = 26;
const KNOWN = 1 << 30;
/** Beside an element's parts: it has a tooltip, or a name that says more than those. */
const HAS_HINTS = 1 << 29;
const MAX_FILE_NAME_LENGTH = 40;
const [HASH_SIGN, SLASH] = [35, 47];
const SECTION_PARTS =
  PART.chrome |
  PART.related |
  PART.slider |
  PART.sponsored |
  PART.article |
  PART.breadcrumb |
  PART.hidden |
  PART.paging;
const INLINE_PARTS = PART.struck | PART.button | PART.badge | PART.emphasis;
const MAX_INLINE_LENGTH = 80;
const { href: HREF, src: SRC, style: STYLE, hidden: HIDDEN, class: CLASS, 'xlink:href': XLINK } = ATTRIBUTE;

const ZONE_OF_TAG = new Int32Array(KNOWN_TAG_COUNT);
for (const [name, zone] of Object.entries({
  a: IN.link,
  b: IN.bold,
  strong: IN.bold,
  big: IN.bold,
  small: IN.small,
  p: IN.paragraph,
  aside: IN.aside,
  noscript: IN.styledAway,
  s: PART.struck,
  del: PART.struck,
  strike: PART.struck,
  nav: PART.chrome,
  dialog: PART.chrome,
  button: PART.button,
  label: PART.button,
}))
  ZONE_OF_TAG[TAG[name]] = zone;

export function headingLevelIn(zone: number): number {
  return (zone >> HEADING_SHIFT) & 7;
}

/** What markup says of each element, worked out when first asked for. */
export class Elements {
  readonly #tree: Tree;
  readonly #words: NameReader;
  readonly #hints: (Hints | undefined)[];
  readonly #hintsOfNames = new Map<string, NameHints>();
  readonly #names: SliceMemo<NameHints>;
  readonly #tooltips: SliceMemo<Hints>;
  readonly #styles: SliceMemo<number>;
  readonly #parts: Int32Array;
  readonly #zones: Int32Array;
  readonly #signatures: Int32Array;

  constructor(tree: Tree, words: NameReader, vocabulary: Vocabulary) {
    const { markup } = tree;
    this.#tree = tree;
    this.#words = words;
    this.#names = new SliceMemo(markup, (start, end) => words.readAt(markup, start, end));
    this.#tooltips = new SliceMemo(markup, (start, end) =>
      readTooltip(decodeValue(markup.slice(start, end)), vocabulary),
    );
    this.#styles = new SliceMemo(markup, (start, end) => zoneOfStyle(markup.slice(start, end)));
    this.#parts = newInts(tree.size);
    this.#hints = new Array(tree.size);
    this.#zones = newInts(tree.size);
    this.#signatures = newInts(tree.size);
    this.#zones[0] = KNOWN;
  }

  hints(node: number): Hints {
    this.#hints[node] ??= this.#readHints(node);
    return this.#hints[node];
  }

  /** The bits of `PART` that the element's own names give. */
  parts(node: number): number {
    this.#parts[node] ||= this.#readParts(node);
    return this.#parts[node];
  }

  hintsOfNames(names: string): NameHints {
    let hints = this.#hintsOfNames.get(names);
    if (!hints) {
      hints = this.#words.read(names);
      this.#hintsOfNames.set(names, hints);
    }
    return hints;
  }

  /** Bits of `PART` and `IN`, and the level of the heading that the element is in. */
  zone(node: number): number {
    this.#zones[node] ||= this.#readZone(node, this.zone(this.#tree.parent[node]));
    return this.#zones[node];
  }

  /** Stands for an element's tag and first class name, without the digits that number its instances. */
  signature(node: number): number {
    if (this.#signatures[node] !== 0) return this.#signatures[node];
    const { attributes, markup, tag } = this.#tree;
    const at = this.#tree.findAttribute(node, CLASS);
    let hash = tag[node] + 1;
    let isStarted = false;
    for (let index = at < 0 ? 0 : attributes[at + 1], end = at < 0 ? 0 : attributes[at + 2]; index < end; index++) {
      const code = markup.bytes[index];
      if (code <= 32 && isStarted) break;
      if (code <= 57) continue;
      isStarted = true;
      hash = mix(hash, code);
    }
    this.#signatures[node] = hash || 1;
    return hash || 1;
  }

  #readParts(node: number): number {
    const { attributes, firstAttribute } = this.#tree;
    let parts = KNOWN;
    for (let at = firstAttribute[node]; at < firstAttribute[node + 1]; at += ATTRIBUTE_SIZE) {
      const hints = this.#readName(node, at);
      parts |= hints.parts;
      if (hints === NO_HINTS ? TOOLTIP_ATTRIBUTES.has(attributes[at]) : namesRoles(hints)) parts |= HAS_HINTS;
    }
    return parts;
  }

  #readHints(node: number): Hints {
    if (!(this.parts(node) & HAS_HINTS)) return NO_HINTS;
    const { attributes, firstAttribute } = this.#tree;
    let hints: Hints = NO_HINTS;
    for (let at = firstAttribute[node]; at < firstAttribute[node + 1]; at += ATTRIBUTE_SIZE) {
      const isTooltip = TOOLTIP_ATTRIBUTES.has(attributes[at]);
      hints = joinHints(
        hints,
        isTooltip ? this.#tooltips.of(attributes[at + 1], attributes[at + 2]) : this.#readName(node, at),
      );
    }
    return hints;
  }

  /** What an attribute calls its element. The file of an icon counts as its name. */
  #readName(node: number, at: number): NameHints {
    const tree = this.#tree;
    const key = tree.attributes[at];
    const start = tree.attributes[at + 1];
    const end = tree.attributes[at + 2];
    if (key === CLASS || NAMING_ATTRIBUTES.has(key))
      return this.#names.of(start, Math.min(end, start + MAX_NAME_LENGTH));
    const isFile = key === SRC || key === XLINK || (key === HREF && tree.tag[node] === TAG.use);
    if (!isFile || tree.textLength(node) > 0) return NO_HINTS;
    const { bytes } = tree.markup;
    const earliest = Math.max(start, end - MAX_FILE_NAME_LENGTH);
    let file = end;
    while (file > earliest && bytes[file - 1] !== SLASH && bytes[file - 1] !== HASH_SIGN) file--;
    return this.#names.of(file, end);
  }

  #readZone(node: number, inherited: number): number {
    const tree = this.#tree;
    const length = tree.textLength(node);
    // A wrapper of most of the page says nothing of its parts, whatever its name.
    if (length > MAX_INLINE_LENGTH && length > tree.text.length * 0.6) return inherited;
    const tag = tree.tag[node];
    let zone = inherited | (tag < KNOWN_TAG_COUNT ? ZONE_OF_TAG[tag] : 0);
    zone |= this.parts(node) & (length <= MAX_INLINE_LENGTH ? SECTION_PARTS | INLINE_PARTS : SECTION_PARTS);
    if (tag === TAG.footer && length > 200) zone |= PART.chrome;
    const level = headingLevel(tag);
    if (level) zone = (zone & ~(7 << HEADING_SHIFT)) | (level << HEADING_SHIFT);
    const style = tree.findAttribute(node, STYLE);
    if (style >= 0) zone |= this.#styles.of(tree.attributes[style + 1], tree.attributes[style + 2]);
    return tree.findAttribute(node, HIDDEN) < 0 ? zone : zone | IN.styledAway;
  }
}

function zoneOfStyle(written: string): number {
  const style = decodeValue(written);
  return (style.includes('line-through') ? PART.struck : 0) | (/display:\s*none/.test(style) ? IN.styledAway : 0);
}

export function mix(hash: number, value: number): number {
  return (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + value) & 0x3fffffff;
}
