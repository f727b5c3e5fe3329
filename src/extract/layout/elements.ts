import { headingLevel, TAG } from '../../page/tags.ts';
import { ATTRIBUTE_SIZE, type Tree } from '../../page/tree.ts';
import type { Vocabulary } from '../../recognize/vocabulary.ts';
import { ATTRIBUTE, NAMING_ATTRIBUTES, TOOLTIP_ATTRIBUTES } from './attributes.ts';
import { type Hints, joinHints, type MarkupWords, NO_HINTS, PART, readTooltip } from './hints.ts';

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

const ZONE_OF_TAG = new Map<number, number>(
  Object.entries({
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
  }).map(([name, zone]) => [TAG[name], zone]),
);

export function headingLevelIn(zone: number): number {
  return (zone >> HEADING_SHIFT) & 7;
}

/** What markup says of each element, worked out when first asked for. */
export class Elements {
  readonly #tree: Tree;
  readonly #words: Pick<MarkupWords, 'read'>;
  readonly #vocabulary: Vocabulary;
  readonly #hints: (Hints | undefined)[];
  readonly #hintsOfNames = new Map<string, Hints>();
  readonly #hintsOfTooltip = new Map<string, Hints>();
  readonly #zones: Int32Array;
  readonly #signatures: Int32Array;

  constructor(tree: Tree, words: Pick<MarkupWords, 'read'>, vocabulary: Vocabulary) {
    this.#tree = tree;
    this.#words = words;
    this.#vocabulary = vocabulary;
    this.#hints = new Array(tree.size);
    this.#zones = new Int32Array(tree.size);
    this.#signatures = new Int32Array(tree.size);
    this.#zones[0] = KNOWN;
  }

  hints(node: number): Hints {
    this.#hints[node] ??= this.#readHints(node);
    return this.#hints[node];
  }

  hintsOfNames(names: string): Hints {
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

  #readHints(node: number): Hints {
    const tree = this.#tree;
    const isIcon = tree.textLength(node) === 0;
    let hints = NO_HINTS;
    for (let at = tree.firstAttribute[node]; at < tree.firstAttribute[node + 1]; at += ATTRIBUTE_SIZE) {
      const key = tree.attributes[at];
      if (NAMING_ATTRIBUTES.has(key))
        hints = joinHints(
          hints,
          this.hintsOfNames(tree.markup.slice(tree.attributes[at + 1], tree.attributes[at + 2])),
        );
      else if (TOOLTIP_ATTRIBUTES.has(key)) hints = joinHints(hints, this.#readTooltip(tree.valueAt(at)));
      else if (isIcon && (key === SRC || key === XLINK || (key === HREF && tree.tag[node] === TAG.use))) {
        const file = /[^/#]{1,40}$/.exec(
          tree.markup.slice(Math.max(tree.attributes[at + 1], tree.attributes[at + 2] - 40), tree.attributes[at + 2]),
        );
        if (file) hints = joinHints(hints, this.hintsOfNames(file[0]));
      }
    }
    return hints;
  }

  #readTooltip(text: string): Hints {
    let hints = this.#hintsOfTooltip.get(text);
    if (!hints) {
      hints = readTooltip(text, this.#vocabulary);
      this.#hintsOfTooltip.set(text, hints);
    }
    return hints;
  }

  #readZone(node: number, inherited: number): number {
    const tree = this.#tree;
    const length = tree.textLength(node);
    // A wrapper of most of the page says nothing of its parts, whatever its name.
    if (length > MAX_INLINE_LENGTH && length > tree.text.length * 0.6) return inherited;
    const tag = tree.tag[node];
    let zone = inherited | (ZONE_OF_TAG.get(tag) ?? 0);
    zone |= this.hints(node).parts & (length <= MAX_INLINE_LENGTH ? SECTION_PARTS | INLINE_PARTS : SECTION_PARTS);
    if (tag === TAG.footer && length > 200) zone |= PART.chrome;
    const level = headingLevel(tag);
    if (level) zone = (zone & ~(7 << HEADING_SHIFT)) | (level << HEADING_SHIFT);
    const style = tree.attribute(node, STYLE);
    if (style?.includes('line-through')) zone |= PART.struck;
    if ((style && /display:\s*none/.test(style)) || tree.findAttribute(node, HIDDEN) >= 0) zone |= IN.styledAway;
    return zone;
  }
}

export function mix(hash: number, value: number): number {
  return (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + value) & 0x3fffffff;
}
