import { PageError } from './page-error.ts';
import { CLOSES_PARAGRAPH, FORMATTING, HEADING, SCOPE, SPECIAL, TABLE_PART, TAG, traitsOf } from './tags.ts';

export const MAX_DEPTH = 4096;
const NONE = 0;
const {
  a,
  address,
  button,
  dd,
  div,
  dt,
  input,
  li,
  ol,
  option,
  optgroup,
  p,
  select,
  table,
  td,
  template,
  textarea,
  th,
  tr,
  ul,
} = TAG;
const SECTIONS = [TAG.tbody, TAG.thead, TAG.tfoot, TAG.caption];
const HEADINGS = [TAG.h1, TAG.h2, TAG.h3, TAG.h4, TAG.h5, TAG.h6];

/**
 * The HTML standard's stack of open elements, with its rules for implied end tags.
 * Each level notes the nearest boundary below it, so that no rule searches the stack.
 */
export class OpenElements {
  depth = 0;
  readonly #nodes: number[] = [0];
  readonly #tags: number[] = [TAG.html];
  readonly #previousOfTag: number[] = [NONE];
  readonly #scope: number[] = [NONE];
  readonly #special: number[] = [NONE];
  readonly #itemScope: number[] = [NONE];
  /** A formatting element whose end tag came inside a block ends with that block. */
  readonly #overdue: boolean[] = [false];
  readonly #levelOfTag: number[] = [];
  readonly #onClose: (node: number) => void;

  constructor(onClose: (node: number) => void) {
    this.#onClose = onClose;
  }

  get current(): number {
    return this.#nodes[this.depth];
  }

  isOpen(tag: number): boolean {
    return this.#level(tag) !== NONE;
  }

  push(node: number, tag: number): void {
    const below = this.depth;
    const level = ++this.depth;
    if (level > MAX_DEPTH) throw new PageError(`elements are nested more than ${MAX_DEPTH} deep`);
    const traits = traitsOf(tag);
    this.#nodes[level] = node;
    this.#tags[level] = tag;
    this.#previousOfTag[level] = this.#level(tag);
    while (this.#levelOfTag.length <= tag) this.#levelOfTag.push(NONE);
    this.#levelOfTag[tag] = level;
    this.#scope[level] = traits & SCOPE ? level : this.#scope[below];
    this.#special[level] = traits & SPECIAL ? level : this.#special[below];
    const endsItemSearch = traits & SPECIAL && tag !== div && tag !== p && tag !== address;
    this.#itemScope[level] = endsItemSearch ? level : this.#itemScope[below];
    this.#overdue[level] = false;
  }

  /** Closes what a start tag implies the end of. */
  makeRoomFor(tag: number): void {
    const traits = traitsOf(tag);
    if (tag === li) this.#closeWithin(this.#level(li), this.#itemScope[this.depth]);
    else if (tag === dd || tag === dt) {
      this.#closeWithin(Math.max(this.#level(dd), this.#level(dt)), this.#itemScope[this.depth]);
    } else if (tag === a || tag === button || tag === select) this.close(tag);
    else if (tag === input || tag === textarea) this.close(select);
    else if ((tag === option || tag === optgroup) && this.#tags[this.depth] === option) this.closeFrom(this.depth);
    else if (traits & TABLE_PART && tag !== table) this.#closeTablePartsFor(tag);
    if (traits & CLOSES_PARAGRAPH && this.isOpen(p)) this.close(p);
    if (traits & HEADING && traitsOf(this.#tags[this.depth]) & HEADING) this.closeFrom(this.depth);
  }

  /** Applies an end tag, which is ignored where it would reach out of its scope. */
  close(tag: number): void {
    if (this.#tags[this.depth] === tag && this.depth > 0) this.closeFrom(this.depth);
    else this.#closeOuter(tag);
  }

  #closeOuter(tag: number): void {
    const traits = traitsOf(tag);
    const level = traits & HEADING ? this.#innermost(HEADINGS) : this.#level(tag);
    if (level === NONE) return;
    const scope = this.#scope[this.depth];
    if (level === this.depth || tag === template) this.closeFrom(level);
    else if (traits & TABLE_PART) this.#closeWithin(level, this.#level(table));
    else if (tag === p) this.#closeWithin(level, Math.max(scope, this.#level(button)));
    else if (tag === li) this.#closeWithin(level, Math.max(scope, this.#level(ul), this.#level(ol)));
    else if (traits & SPECIAL) this.#closeWithin(level, scope);
    else if (level > this.#special[this.depth]) this.closeFrom(level);
    else if (traits & FORMATTING && level > scope) this.#overdue[level] = true;
  }

  closeFrom(level: number): void {
    while (this.depth >= level || this.#overdue[this.depth]) {
      this.#levelOfTag[this.#tags[this.depth]] = this.#previousOfTag[this.depth];
      this.#onClose(this.#nodes[this.depth--]);
    }
  }

  #closeTablePartsFor(tag: number): void {
    let holder = this.#level(table);
    const isCell = tag === td || tag === th;
    if (holder === NONE) {
      // Rows cut out of their table, as in a saved fragment.
      this.#closeWithin(isCell ? this.#innermost([td, th]) : this.#level(tr), NONE);
      return;
    }
    if (isCell || tag === tr) holder = Math.max(holder, this.#innermost(SECTIONS));
    if (isCell) holder = Math.max(holder, this.#level(tr));
    const inner = Math.max(this.#level(td), this.#level(th), this.#level(tr), this.#innermost(SECTIONS));
    if (inner > holder) this.closeFrom(holder + 1);
  }

  #closeWithin(level: number, boundary: number): void {
    if (level !== NONE && level >= boundary) this.closeFrom(level);
  }

  #level(tag: number): number {
    return tag < this.#levelOfTag.length ? this.#levelOfTag[tag] : NONE;
  }

  #innermost(tags: number[]): number {
    let level = NONE;
    for (const tag of tags) level = Math.max(level, this.#level(tag));
    return level;
  }
}
