import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { OpenElements } from './open-elements.ts';
import { PageError } from './page-error.ts';
import { BLOCK, hashName, KNOWN_TAG_COUNT, RAW, SILENT, TAG, TAG_BY_HASH, traitsOf, VOID } from './tags.ts';
import { TextWriter } from './text-writer.ts';
import { ATTRIBUTE_SIZE, attributeKey, Tree } from './tree.ts';

export const MAX_ELEMENTS = 1_000_000;
const [MIN_SKIPPED_DRAWING, MAX_SKIPPED_DRAWING] = [100, 20_000];
const NO_TAG = -1;
const SHADOW_ROOT = attributeKey('shadowrootmode');
const { body, br, head, html: root, pre, script, svg, template, title } = TAG;

/** Reads HTML in one pass. Throws a `PageError` past `MAX_ELEMENTS` or `MAX_DEPTH`. */
export function parseHtml(html: string): Tree {
  return new TreeBuilder(html).build();
}

class TreeBuilder implements TokenizerCallbacks {
  readonly #html: string;
  readonly #tree: Tree;
  readonly #writer = new TextWriter();
  readonly #open = new OpenElements((node) => this.#finish(node));
  readonly #tokenizer = new Tokenizer({ decodeEntities: false }, this);
  readonly #otherTags = new Map<number, number>();
  /** The tokenizer restarts after raw text, so its positions count from here. */
  #offset = 0;
  #restartAt = -1;
  #tag = NO_TAG;
  #tagSource = 0;
  #tagAttributes = 0;
  #attributeCount = 0;
  #silentNode = -1;
  /** Elements from this one on have met no text yet. */
  #firstWithoutText = 0;
  #runIsOpen = false;

  constructor(html: string) {
    this.#html = html;
    this.#tree = new Tree(html);
  }

  build(): Tree {
    const tree = this.#tree;
    this.#append(root, -1);
    for (this.#restartAt = 0; this.#restartAt >= 0; ) {
      this.#offset = this.#restartAt;
      this.#restartAt = -1;
      this.#tokenizer.reset();
      this.#tokenizer.write(this.#html.slice(this.#offset));
    }
    this.#open.closeFrom(1);
    this.#finish(0);
    this.#startTextAt(this.#writer.length);
    tree.firstAttribute.push(this.#tagAttributes);
    tree.text = this.#writer.toString();
    tree.textSources = this.#writer.sources;
    return tree;
  }

  onopentagname(start: number, end: number): void {
    this.#tag = this.#tagAt(start, end);
    this.#tagSource = start + this.#offset - 1;
  }

  onattribname(start: number, end: number): void {
    const tree = this.#tree;
    const at = this.#attributeCount;
    if (at === tree.attributes.length) {
      const grown = new Int32Array(at * 4);
      grown.set(tree.attributes);
      tree.attributes = grown;
    }
    tree.attributes[at] = hashName(this.#html, start + this.#offset, end + this.#offset);
    tree.attributes[at + 1] = tree.attributes[at + 2] = end + this.#offset;
    this.#attributeCount += ATTRIBUTE_SIZE;
  }

  onattribdata(start: number, end: number): void {
    this.#tree.attributes[this.#attributeCount - 2] = start + this.#offset;
    this.#tree.attributes[this.#attributeCount - 1] = end + this.#offset;
  }

  onopentagend(end: number): void {
    this.#startElement(end, false);
  }

  onselfclosingtag(end: number): void {
    this.#startElement(end, this.#tag === svg || this.#open.isOpen(svg));
  }

  onclosetag(start: number, end: number): void {
    const tag = this.#tagAt(start, end);
    if (tag === br) this.#writer.breakLine();
    this.#open.close(tag);
  }

  ontext(start: number, end: number): void {
    if (this.#silentNode >= 0) return;
    let from = start + this.#offset;
    const to = end + this.#offset;
    if (this.#open.isOpen(pre)) {
      for (let at = from; at < to; at++) {
        if (this.#html[at] !== '\n') continue;
        this.#writeText(from, at);
        this.#tagSource = from = at;
        this.#finish(this.#append(br, this.#open.current));
      }
    }
    this.#writeText(from, to);
  }

  onattribend(): void {}
  onattribentity(): void {}
  ontextentity(): void {}
  oncdata(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}
  onend(): void {}

  #tagAt(start: number, end: number): number {
    const hash = hashName(this.#html, start + this.#offset, end + this.#offset);
    let tag = TAG_BY_HASH.get(hash) ?? this.#otherTags.get(hash);
    if (tag === undefined) {
      tag = KNOWN_TAG_COUNT + this.#otherTags.size;
      this.#otherTags.set(hash, tag);
    }
    return tag;
  }

  #startElement(tagEnd: number, selfClosing: boolean): void {
    const tag = this.#tag;
    const traits = traitsOf(tag);
    // An unclosed drawing or menu must not silence the rest of the page.
    if (this.#silentNode >= 0 && traits & BLOCK && this.#tree.tag[this.#silentNode] === svg) this.#open.close(svg);
    this.#open.makeRoomFor(tag);
    const node = this.#append(tag, this.#open.current);
    if (traits & RAW) this.#skipRawText(node, tagEnd + this.#offset + 1, selfClosing);
    // Pages repeat and misplace these three, so they hold nothing and the root holds all.
    if (traits & (VOID | RAW) || selfClosing || tag === root || tag === head || tag === body) {
      this.#finish(node);
      return;
    }
    this.#open.push(node, tag);
    if (tag === svg) this.#skipDrawing(tagEnd + this.#offset + 1);
    if (traits & SILENT && this.#silentNode < 0 && !this.#isShadowRoot(node)) this.#silentNode = node;
  }

  #isShadowRoot(node: number): boolean {
    const { attributes, firstAttribute, tag } = this.#tree;
    return tag[node] === template && attributes.subarray(firstAttribute[node], this.#attributeCount).includes(SHADOW_ROOT);
  }

  /** Scripts and styles are half of a page's bytes, and `indexOf` passes them faster than the tokenizer. */
  #skipRawText(node: number, start: number, selfClosing: boolean): void {
    const html = this.#html;
    const name = /^\w+/.exec(html.slice(this.#tagSource + 1, this.#tagSource + 10))![0].toLowerCase();
    let end = start;
    while (!selfClosing) {
      end = html.indexOf('</', end);
      if (end < 0 || html.slice(end + 2, end + 2 + name.length).toLowerCase() === name) break;
      end += 2;
    }
    if (end < 0) end = html.length;
    if (this.#tag === script || this.#tag === title) this.#tree.rawContent.set(node, [start, end]);
    this.#restartAt = end;
    this.#tokenizer.pause();
  }

  /** A drawing's paths say nothing, unless it only refers to a named symbol. */
  #skipDrawing(start: number): void {
    const drawing = this.#html.slice(start, start + MAX_SKIPPED_DRAWING);
    const length = drawing.indexOf('</svg');
    if (length < MIN_SKIPPED_DRAWING || /<(use|svg|div)/.test(drawing.slice(0, length))) return;
    this.#restartAt = start + length;
    this.#tokenizer.pause();
  }

  #append(tag: number, parent: number): number {
    const tree = this.#tree;
    const node = tree.tag.length;
    if (node >= MAX_ELEMENTS) throw new PageError(`the page has more than ${MAX_ELEMENTS.toLocaleString('en')} elements`);
    tree.tag.push(tag);
    tree.parent.push(parent);
    tree.end.push(0);
    tree.textStart.push(0);
    tree.textEnd.push(0);
    tree.source.push(this.#tagSource);
    tree.firstAttribute.push(this.#tagAttributes);
    this.#tagAttributes = this.#attributeCount;
    this.#passBoundary(tag);
    return node;
  }

  #finish(node: number): void {
    const tree = this.#tree;
    tree.end[node] = tree.tag.length;
    tree.textEnd[node] = this.#writer.length;
    if (node === this.#silentNode) this.#silentNode = -1;
    this.#passBoundary(tree.tag[node]);
  }

  #passBoundary(tag: number): void {
    this.#runIsOpen = false;
    if (traitsOf(tag) & BLOCK) this.#writer.breakLine();
    else this.#writer.markSeam();
  }

  #writeText(from: number, to: number): void {
    const start = this.#writer.write(this.#html, from, to);
    if (start < 0) return;
    const tree = this.#tree;
    this.#startTextAt(start);
    if (this.#runIsOpen) tree.runEnd[tree.runEnd.length - 1] = this.#writer.length;
    else {
      tree.runStart.push(start);
      tree.runEnd.push(this.#writer.length);
      tree.runNode.push(this.#open.current);
      this.#runIsOpen = true;
    }
  }

  /** An element with no text gets an empty range just before the next text. */
  #startTextAt(start: number): void {
    const { textStart, textEnd, end, size } = this.#tree;
    for (let node = this.#firstWithoutText; node < size; node++) {
      textStart[node] = start;
      if (end[node] > 0) textEnd[node] = start;
    }
    this.#firstWithoutText = size;
  }
}
