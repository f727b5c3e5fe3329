import { OpenElements } from './open-elements.ts';
import { PageError } from './page-error.ts';
import { BLOCK, RAW, SILENT, TAG, traitsOf, VOID } from './tags.ts';
import { LINE_BREAK, TextWriter } from './text-writer.ts';
import { ATTRIBUTE_SIZE, attributeKey, Tree } from './tree.ts';

export const MAX_ELEMENTS = 1_000_000;
const NO_NODE = -1;
const SHADOW_ROOT = attributeKey('shadowrootmode');
const { body, br, head, html: root, pre, sup, svg, template } = TAG;

/** Builds a page's tree and its visible text from tags and text in document order. */
export class TreeBuilder {
  readonly #tree: Tree;
  readonly #writer = new TextWriter();
  readonly #open = new OpenElements((node) => this.#close(node));
  /** The part of `tree.attributes` that belongs to elements so far, and the part in use. */
  #ownedAttributes = 0;
  #usedAttributes = 0;
  /** The outermost open element whose text is not shown. */
  #silentNode = NO_NODE;
  /** Elements from this one on have met no text yet. */
  #firstWithoutText = 0;
  #runIsOpen = false;

  constructor(html: string) {
    this.#tree = new Tree(html);
    this.#append(root, NO_NODE, 0);
  }

  get isInDrawing(): boolean {
    return this.#open.isOpen(svg);
  }

  /** Adds an attribute, empty so far, to the element that starts next. */
  addAttribute(key: number, nameEnd: number): void {
    const at = this.#usedAttributes;
    if (at === this.#tree.attributes.length) this.#growAttributes();
    const { attributes } = this.#tree;
    attributes[at] = key;
    attributes[at + 1] = nameEnd;
    attributes[at + 2] = nameEnd;
    this.#usedAttributes = at + ATTRIBUTE_SIZE;
  }

  setAttributeValue(start: number, end: number): void {
    const { attributes } = this.#tree;
    attributes[this.#usedAttributes - 2] = start;
    attributes[this.#usedAttributes - 1] = end;
  }

  /** Returns the new element. */
  startElement(tag: number, source: number, isEmpty: boolean): number {
    const traits = traitsOf(tag);
    const open = this.#open;
    // An unclosed drawing must not silence the rest of the page.
    if (this.#silentNode !== NO_NODE && traits & BLOCK && this.#tree.tag[this.#silentNode] === svg) open.close(svg);
    open.makeRoomFor(tag);
    const node = this.#append(tag, open.current, source);
    // Pages repeat and misplace the last three, so they hold nothing and the root holds all.
    if (traits & (VOID | RAW) || isEmpty || tag === root || tag === head || tag === body) {
      this.#close(node);
    } else {
      open.push(node, tag);
      if (traits & SILENT && this.#silentNode === NO_NODE && !this.#isShadowRoot(node)) this.#silentNode = node;
    }
    return node;
  }

  endElement(tag: number): void {
    if (tag === br) this.#writer.breakLine();
    this.#open.close(tag);
  }

  setRawContent(node: number, start: number, end: number): void {
    this.#tree.rawContent.set(node, [start, end]);
  }

  addText(start: number, end: number): void {
    if (this.#silentNode !== NO_NODE) return;
    if (this.#open.isOpen(pre)) this.#writeLines(start, end);
    else this.#writeText(start, end);
  }

  finish(): Tree {
    const tree = this.#tree;
    this.#open.closeFrom(1);
    this.#close(0);
    this.#startTextAt(this.#writer.length);
    tree.firstAttribute.push(this.#ownedAttributes);
    tree.text = this.#writer.toString();
    tree.textSources = this.#writer.sources;
    return tree;
  }

  #growAttributes(): void {
    const old = this.#tree.attributes;
    this.#tree.attributes = new Int32Array(old.length * 4);
    this.#tree.attributes.set(old);
  }

  #isShadowRoot(node: number): boolean {
    const { attributes, firstAttribute, tag } = this.#tree;
    return (
      tag[node] === template && attributes.subarray(firstAttribute[node], this.#usedAttributes).includes(SHADOW_ROOT)
    );
  }

  #append(tag: number, parent: number, source: number): number {
    const tree = this.#tree;
    const node = tree.tag.length;
    if (node >= MAX_ELEMENTS)
      throw new PageError(`the page has more than ${MAX_ELEMENTS.toLocaleString('en')} elements`);
    tree.tag.push(tag);
    tree.parent.push(parent);
    tree.end.push(0);
    tree.textStart.push(0);
    tree.textEnd.push(0);
    tree.source.push(source);
    tree.firstAttribute.push(this.#ownedAttributes);
    this.#ownedAttributes = this.#usedAttributes;
    this.#passBoundary(tag);
    return node;
  }

  #close(node: number): void {
    const tree = this.#tree;
    tree.end[node] = tree.tag.length;
    tree.textEnd[node] = this.#writer.length;
    if (tree.tag[node] === sup && node < this.#firstWithoutText) this.#writer.raiseFootnote(tree.textStart[node]);
    if (node === this.#silentNode) this.#silentNode = NO_NODE;
    this.#passBoundary(tree.tag[node]);
  }

  #passBoundary(tag: number): void {
    this.#runIsOpen = false;
    if (traitsOf(tag) & BLOCK) this.#writer.breakLine();
    else this.#writer.markSeam();
  }

  /** Each line break of preformatted text becomes a `br`. */
  #writeLines(start: number, end: number): void {
    const { html } = this.#tree;
    let from = start;
    for (let at = start; at < end; at++) {
      if (html.charCodeAt(at) !== LINE_BREAK) continue;
      this.#writeText(from, at);
      this.#close(this.#append(br, this.#open.current, at));
      from = at;
    }
    this.#writeText(from, end);
  }

  #writeText(from: number, to: number): void {
    const tree = this.#tree;
    const start = this.#writer.write(tree.html, from, to);
    if (start < 0) return;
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
