import type { TokenizerCallbacks } from 'htmlparser2';
import { Markup } from './markup.ts';
import { endOfRawText } from './raw-text.ts';
import { hashName, hashNameAt, RAW, TAG, TagNumbers, traitsOf } from './tags.ts';
import { StridingTokenizer, TAG_START } from './tokenizer.ts';
import type { Tree } from './tree.ts';
import { TreeBuilder } from './tree-builder.ts';

export { MAX_ELEMENTS } from './tree-builder.ts';

const MIN_SKIPPED_DRAWING = 100;
const MAX_SKIPPED_DRAWING = 20_000;
const TELLING_SHAPES = ['use', 'svg', 'div'].map((name) => hashName(name));
const END_OF_DRAWING = Buffer.from('</svg');
const { script, svg, title } = TAG;

/** Reads HTML in one pass. Throws a `PageError` past `MAX_ELEMENTS` or `MAX_DEPTH`. */
export function parseHtml(html: Markup | string): Tree {
  return new MarkupReader(typeof html === 'string' ? new Markup(html) : html).read();
}

/** Hands tags and text to the tree builder, and passes over what holds neither. */
class MarkupReader implements TokenizerCallbacks {
  readonly #markup: Markup;
  readonly #bytes: Buffer;
  readonly #builder: TreeBuilder;
  readonly #tokenizer: StridingTokenizer;
  readonly #tags = new TagNumbers();
  #nameStart = 0;
  #nameEnd = 0;
  /** Where the next `</svg` stands. Remembered, so that unclosed drawings do not each search the page. */
  #drawingEnd = -1;

  constructor(markup: Markup) {
    this.#markup = markup;
    this.#bytes = markup.bytes;
    this.#builder = new TreeBuilder(markup);
    this.#tokenizer = new StridingTokenizer(markup, this);
  }

  read(): Tree {
    this.#tokenizer.run();
    return this.#builder.finish();
  }

  /** Keeps the tokenizer from looking for raw text, which `#skipRawText` does faster. */
  isInForeignContext(): boolean {
    return true;
  }

  onopentagname(start: number, end: number): void {
    this.#nameStart = start;
    this.#nameEnd = end;
  }

  onattribname(start: number, end: number): void {
    this.#builder.addAttribute(hashNameAt(this.#bytes, start, end), end);
  }

  onattribdata(start: number, end: number): void {
    this.#builder.setAttributeValue(start, end);
  }

  onopentagend(end: number): void {
    this.#startElement(end + 1, false);
  }

  onselfclosingtag(end: number): void {
    this.#startElement(end + 1, true);
  }

  onclosetag(start: number, end: number): void {
    this.#builder.endElement(this.#tags.at(this.#bytes, start, end));
  }

  ontext(start: number, end: number): void {
    this.#builder.addText(start, end);
  }

  onattribend(): void {}
  onattribentity(): void {}
  ontextentity(): void {}
  oncdata(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}
  onend(): void {}

  #startElement(contentStart: number, hasSlash: boolean): void {
    const builder = this.#builder;
    const tag = this.#tags.at(this.#bytes, this.#nameStart, this.#nameEnd);
    const isEmpty = hasSlash && (tag === svg || builder.isInDrawing);
    const node = builder.startElement(tag, this.#nameStart - 1, isEmpty);
    if (traitsOf(tag) & RAW) {
      const end = isEmpty ? contentStart : this.#skipRawText(contentStart);
      if (tag === script || tag === title) builder.setRawContent(node, contentStart, end);
    } else if (tag === svg && !isEmpty) this.#skipDrawing(contentStart);
  }

  /** Returns where the content ends. */
  #skipRawText(start: number): number {
    const end = endOfRawText(this.#markup, this.#nameStart, this.#nameEnd, start);
    this.#tokenizer.skipTo(end);
    return end;
  }

  /** A drawing's paths say nothing, unless it only refers to a named symbol. */
  #skipDrawing(start: number): void {
    if (this.#drawingEnd < start) {
      const found = this.#bytes.indexOf(END_OF_DRAWING, start);
      this.#drawingEnd = found < 0 ? this.#bytes.length + MAX_SKIPPED_DRAWING : found;
    }
    const length = this.#drawingEnd - start;
    if (length < MIN_SKIPPED_DRAWING || length >= MAX_SKIPPED_DRAWING) return;
    const markup = this.#markup;
    for (let at = markup.next(TAG_START, start); at < this.#drawingEnd; at = markup.next(TAG_START, at + 1)) {
      if (TELLING_SHAPES.includes(hashNameAt(this.#bytes, at + 1, at + 4))) return;
    }
    this.#tokenizer.skipTo(this.#drawingEnd);
  }
}
