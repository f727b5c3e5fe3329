import type { TokenizerCallbacks } from 'htmlparser2';
import { hashName, RAW, TAG, TagNumbers, traitsOf } from './tags.ts';
import { SkippingTokenizer } from './tokenizer.ts';
import type { Tree } from './tree.ts';
import { TreeBuilder } from './tree-builder.ts';

export { MAX_ELEMENTS } from './tree-builder.ts';

const MIN_SKIPPED_DRAWING = 100;
const MAX_SKIPPED_DRAWING = 20_000;
const TELLING_SHAPES = /<(?:use|svg|div)/;
const { script, svg, title } = TAG;

/** Reads HTML in one pass. Throws a `PageError` past `MAX_ELEMENTS` or `MAX_DEPTH`. */
export function parseHtml(html: string): Tree {
  return new MarkupReader(html).read();
}

/** Hands tags and text to the tree builder, and passes over what holds neither. */
class MarkupReader implements TokenizerCallbacks {
  readonly #html: string;
  readonly #builder: TreeBuilder;
  readonly #tokenizer = new SkippingTokenizer(this);
  readonly #tags = new TagNumbers();
  #nameStart = 0;
  #nameEnd = 0;
  /** Where the next `</svg` stands. Remembered, so that unclosed drawings do not each search the page. */
  #drawingEnd = -1;

  constructor(html: string) {
    this.#html = html;
    this.#builder = new TreeBuilder(html);
  }

  read(): Tree {
    this.#tokenizer.write(this.#html);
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
    this.#builder.addAttribute(hashName(this.#html, start, end), end);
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
    this.#builder.endElement(this.#tags.at(this.#html, start, end));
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
    const tag = this.#tags.at(this.#html, this.#nameStart, this.#nameEnd);
    const isEmpty = hasSlash && (tag === svg || builder.isInDrawing);
    const node = builder.startElement(tag, this.#nameStart - 1, isEmpty);
    if (traitsOf(tag) & RAW) {
      const end = isEmpty ? contentStart : this.#skipRawText(contentStart);
      if (tag === script || tag === title) builder.setRawContent(node, contentStart, end);
    } else if (tag === svg && !isEmpty) this.#skipDrawing(contentStart);
  }

  /** Scripts and styles are half of a page's bytes. Returns where the content ends. */
  #skipRawText(start: number): number {
    const html = this.#html;
    const name = hashName(html, this.#nameStart, this.#nameEnd);
    const length = this.#nameEnd - this.#nameStart;
    let end = html.indexOf('</', start);
    while (end >= 0 && !isEndTag(html, end, name, length)) end = html.indexOf('</', end + 2);
    if (end < 0) end = html.length;
    this.#tokenizer.skipTo(end);
    return end;
  }

  /** A drawing's paths say nothing, unless it only refers to a named symbol. */
  #skipDrawing(start: number): void {
    if (this.#drawingEnd < start) {
      const found = this.#html.indexOf('</svg', start);
      this.#drawingEnd = found < 0 ? this.#html.length + MAX_SKIPPED_DRAWING : found;
    }
    const length = this.#drawingEnd - start;
    if (length < MIN_SKIPPED_DRAWING || length >= MAX_SKIPPED_DRAWING) return;
    if (!TELLING_SHAPES.test(this.#html.slice(start, this.#drawingEnd))) this.#tokenizer.skipTo(this.#drawingEnd);
  }
}

function isEndTag(html: string, start: number, name: number, length: number): boolean {
  const end = start + '</'.length + length;
  return end < html.length && hashName(html, end - length, end) === name && ' \t\n\f\r/>'.includes(html[end]);
}
