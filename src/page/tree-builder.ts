import { IntList } from './int-list.ts';
import type { Markup } from './markup.ts';
import { OpenElements } from './open-elements.ts';
import { PageError } from './page-error.ts';
import { BLOCK, LEAVES_DRAWING, RAW, SILENT, TAG, traitsOf, VOID } from './tags.ts';
import { LINE_BREAK, TextWriter } from './text-writer.ts';
import { attributeKey, Tree } from './tree.ts';

export const MAX_ELEMENTS = 1_000_000;
const NO_NODE = -1;
const SHADOW_ROOT = attributeKey('shadowrootmode');
const { body, br, head, html: root, p, pre, select, sup, svg, template } = TAG;

/** The arrays of the tree that is being built. */
const columns = {
  tag: new IntList(),
  parent: new IntList(),
  end: new IntList(),
  textStart: new IntList(),
  textEnd: new IntList(),
  source: new IntList(),
  firstAttribute: new IntList(),
  attributes: new IntList(),
  runStart: new IntList(),
  runEnd: new IntList(),
  runNode: new IntList(),
};
const { tag: tags, parent: parents, end: ends, textStart, textEnd, source: sources } = columns;
const { firstAttribute, attributes, runStart, runEnd, runNode } = columns;

/** Builds a page's tree and its visible text from tags and text in document order. One at a time. */
export class TreeBuilder {
  readonly #tree: Tree;
  readonly #writer: TextWriter;
  readonly #open = new OpenElements((node) => this.#close(node));
  /** The part of `attributes` that belongs to elements so far. */
  #ownedAttributes = 0;
  /** The outermost open element whose text is not shown. */
  #silentNode = NO_NODE;
  /** Elements from this one on have met no text yet. */
  #firstWithoutText = 0;
  #runIsOpen = false;

  constructor(markup: Markup) {
    for (const column of Object.values(columns)) column.clear();
    this.#tree = new Tree(markup);
    this.#writer = new TextWriter(markup);
    this.#append(root, NO_NODE, 0);
  }

  get isInDrawing(): boolean {
    return this.#open.isOpen(svg);
  }

  /** Adds an attribute, empty so far, to the element that starts next. */
  addAttribute(key: number, nameEnd: number): void {
    attributes.push(key);
    attributes.push(nameEnd);
    attributes.push(nameEnd);
  }

  setAttributeValue(start: number, end: number): void {
    const { values, length } = attributes;
    values[length - 2] = start;
    values[length - 1] = end;
  }

  /** Returns the new element. */
  startElement(tag: number, source: number, isEmpty: boolean): number {
    const traits = traitsOf(tag);
    const open = this.#open;
    // An unclosed drawing must not silence the rest of the page.
    if (this.#silentNode !== NO_NODE && traits & (BLOCK | LEAVES_DRAWING) && tags.values[this.#silentNode] === svg)
      open.close(svg);
    const endsMenu = tag === select && open.isOpen(select);
    open.makeRoomFor(tag);
    const node = this.#append(tag, open.current, source);
    // Pages repeat and misplace the last three, so they hold nothing and the root holds all.
    if (traits & (VOID | RAW) || isEmpty || endsMenu || tag === root || tag === head || tag === body) {
      this.#close(node);
    } else {
      open.push(node, tag);
      if (traits & SILENT && this.#silentNode === NO_NODE && !this.#isShadowRoot(node)) this.#silentNode = node;
    }
    return node;
  }

  endElement(tag: number): void {
    // With no start tag, each of these stands for a whole element.
    if (tag === br || (tag === p && this.#silentNode === NO_NODE)) this.#passBoundary(tag);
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
    firstAttribute.push(this.#ownedAttributes);
    for (const [name, column] of Object.entries(columns)) tree[name as keyof typeof columns] = column.take();
    return Object.assign(tree, this.#writer.finish(), { size: tree.tag.length });
  }

  #isShadowRoot(node: number): boolean {
    if (tags.values[node] !== template) return false;
    return attributes.values.subarray(firstAttribute.values[node], attributes.length).includes(SHADOW_ROOT);
  }

  #append(tag: number, parent: number, source: number): number {
    const node = tags.length;
    if (node >= MAX_ELEMENTS)
      throw new PageError(`the page has more than ${MAX_ELEMENTS.toLocaleString('en')} elements`);
    tags.push(tag);
    parents.push(parent);
    ends.push(0);
    textStart.push(0);
    textEnd.push(0);
    sources.push(source);
    firstAttribute.push(this.#ownedAttributes);
    this.#ownedAttributes = attributes.length;
    this.#passBoundary(tag);
    return node;
  }

  #close(node: number): void {
    const tag = tags.values[node];
    ends.values[node] = tags.length;
    textEnd.values[node] = this.#writer.length;
    if (tag === sup && node < this.#firstWithoutText) this.#writer.raiseFootnote(textStart.values[node]);
    if (node === this.#silentNode) this.#silentNode = NO_NODE;
    this.#passBoundary(tag);
  }

  #passBoundary(tag: number): void {
    this.#runIsOpen = false;
    if (traitsOf(tag) & BLOCK) this.#writer.breakLine();
    else this.#writer.markSeam();
  }

  /** Each line break of preformatted text becomes a `br`. */
  #writeLines(start: number, end: number): void {
    const { bytes } = this.#tree.markup;
    let from = start;
    for (let at = start; at < end; at++) {
      if (bytes[at] !== LINE_BREAK) continue;
      this.#writeText(from, at);
      this.#close(this.#append(br, this.#open.current, at));
      from = at;
    }
    this.#writeText(from, end);
  }

  #writeText(from: number, to: number): void {
    const start = this.#writer.write(from, to);
    if (start < 0) return;
    this.#startTextAt(start);
    if (this.#runIsOpen) runEnd.values[runEnd.length - 1] = this.#writer.length;
    else {
      runStart.push(start);
      runEnd.push(this.#writer.length);
      runNode.push(this.#open.current);
      this.#runIsOpen = true;
    }
  }

  /** An element with no text gets an empty range just before the next text. */
  #startTextAt(start: number): void {
    for (let node = this.#firstWithoutText; node < tags.length; node++) {
      textStart.values[node] = start;
      if (ends.values[node] > 0) textEnd.values[node] = start;
    }
    this.#firstWithoutText = tags.length;
  }
}
