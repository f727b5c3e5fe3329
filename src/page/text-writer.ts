import { readEntity } from './entity.ts';
import { AMPERSAND, isInvisible, isPlain, isSpace, SPACE } from './visibility.ts';

export const LINE_BREAK = 10;
/** Stands where two elements' texts touch. Style sheets decide whether a reader sees a gap there. */
export const SEAM = 9;
const NO_GAP = 0;
const FIRST_CAPACITY = 1 << 14;
/** A raised "1", "2)" or "1,3". Two digits in a row are cents. */
const FOOTNOTE = /^\(?\d\)?(?:[, ]+\d\)?)*\*?$/;
const MAX_FOOTNOTE_LENGTH = 8;
const RAISED_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Where the character or entity that starts at `start` ends. */
export function endOfCharacter(html: string, start: number): number {
  return start + (html.charCodeAt(start) === AMPERSAND ? readEntity(html, start).length : 1);
}

/** Collects visible text with its white space collapsed, and remembers where each character came from. */
export class TextWriter {
  codes = new Uint16Array(FIRST_CAPACITY);
  sources = new Int32Array(FIRST_CAPACITY);
  length = 0;
  #gap = NO_GAP;

  breakLine(): void {
    this.#gap = LINE_BREAK;
  }

  markSeam(): void {
    if (this.#gap === NO_GAP) this.#gap = SEAM;
  }

  /** Appends `html[start, end)`. Returns where its first visible character went, or -1 if it has none. */
  write(html: string, start: number, end: number): number {
    let at = start;
    while (at < end && html.charCodeAt(at) <= SPACE) at++;
    if (at > start) this.#markSpace();
    if (at === end) return -1;
    this.#reserve(end - at + 2);
    const before = this.length;
    while (at < end) {
      const code = html.charCodeAt(at);
      if (code <= SPACE) {
        this.#markSpace();
        do at++;
        while (at < end && html.charCodeAt(at) <= SPACE);
      } else if (code === AMPERSAND) at = this.#putEntity(html, at);
      else if (isPlain(code)) at = this.#putWord(html, at, end);
      else this.#put(code, at++);
    }
    if (this.length === before) return -1;
    return this.codes[before] <= SPACE ? before + 1 : before;
  }

  /** If the text from `start` on is a footnote's number, writes it in raised digits. After a letter, as in "m2", it stays. */
  raiseFootnote(start: number): void {
    const { codes, length } = this;
    if (start < 2 || length - start > MAX_FOOTNOTE_LENGTH || codes[start - 1] === LINE_BREAK) return;
    const mark = String.fromCharCode(...codes.subarray(start, length));
    if (!FOOTNOTE.test(mark) || /\p{L}/u.test(String.fromCharCode(codes[start - 2]))) return;
    for (const { 0: digit, index } of mark.matchAll(/\d/g))
      codes[start + index] = RAISED_DIGITS.charCodeAt(Number(digit));
  }

  toString(): string {
    return Buffer.from(this.codes.buffer, 0, this.length * 2).toString('utf16le');
  }

  #markSpace(): void {
    if (this.#gap !== LINE_BREAK) this.#gap = SPACE;
  }

  #putGap(source: number): void {
    if (this.#gap !== NO_GAP && this.length > 0) {
      this.sources[this.length] = source;
      this.codes[this.length++] = this.#gap;
    }
    this.#gap = NO_GAP;
  }

  /** Copies plain characters, and returns where they end. */
  #putWord(html: string, start: number, end: number): number {
    this.#putGap(start);
    const { codes, sources } = this;
    let { length } = this;
    let at = start;
    for (; at < end; at++) {
      const code = html.charCodeAt(at);
      if (!isPlain(code)) break;
      sources[length] = at;
      codes[length++] = code;
    }
    this.length = length;
    return at;
  }

  /** Returns where the entity, or the lone ampersand, ends. */
  #putEntity(html: string, start: number): number {
    const entity = readEntity(html, start);
    for (let index = 0; index < entity.text.length; index++) this.#put(entity.text.charCodeAt(index), start);
    return start + entity.length;
  }

  #put(code: number, source: number): void {
    if (isSpace(code)) this.#markSpace();
    else if (!isInvisible(code, this.#gap === NO_GAP ? this.codes[this.length - 1] : SPACE)) {
      this.#putGap(source);
      this.sources[this.length] = source;
      this.codes[this.length++] = code;
    }
  }

  #reserve(more: number): void {
    if (this.length + more <= this.codes.length) return;
    const capacity = Math.max(this.codes.length * 2, this.length + more);
    const { codes, sources } = this;
    this.codes = new Uint16Array(capacity);
    this.codes.set(codes);
    this.sources = new Int32Array(capacity);
    this.sources.set(sources);
  }
}
