import { roomForCodes, textOf } from './code-units.ts';
import { readEntity } from './entity.ts';
import { IntList } from './int-list.ts';
import type { Markup } from './markup.ts';
import { AMPERSAND, isInvisible, isPlain, isSpace, SPACE } from './visibility.ts';

export const LINE_BREAK = 10;
/** Stands where two elements' texts touch. Style sheets decide whether a reader sees a gap there. */
const SEAM = 9;
const NO_GAP = 0;
const FIRST_MULTIBYTE = 0x80;
/** A raised "1", "2)" or "1,3". Two digits in a row are cents. */
const FOOTNOTE = /^\(?\d\)?(?:[, ]+\d\)?)*\*?$/;
const MAX_FOOTNOTE_LENGTH = 8;
const RAISED_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

const codes = new IntList();
const sources = new IntList();

/** Where the character or entity that starts at `start` ends. */
export function endOfCharacter(markup: Markup, start: number): number {
  const first = markup.bytes[start];
  return start + (first === AMPERSAND ? readEntity(markup, start).length : sequenceLength(first));
}

function sequenceLength(first: number): number {
  return Math.max(1, Math.clz32(~first << 24));
}

/** Collects visible text with its white space collapsed, and remembers where each character came from. One at a time. */
export class TextWriter {
  readonly #markup: Markup;
  #gap = NO_GAP;

  constructor(markup: Markup) {
    this.#markup = markup;
    codes.clear();
    sources.clear();
  }

  get length(): number {
    return codes.length;
  }

  breakLine(): void {
    this.#gap = LINE_BREAK;
  }

  markSeam(): void {
    if (this.#gap === NO_GAP) this.#gap = SEAM;
  }

  /** Appends a range of the markup. Returns where its first visible character went, or -1 if it has none. */
  write(start: number, end: number): number {
    const { bytes } = this.#markup;
    let at = this.#passSpace(start, end);
    if (at === end) return -1;
    codes.reserve(end - at + 2);
    sources.reserve(end - at + 2);
    const before = codes.length;
    while (at < end) {
      const first = bytes[at];
      if (first <= SPACE) at = this.#passSpace(at, end);
      else if (first === AMPERSAND) at = this.#putEntity(at);
      else if (first < FIRST_MULTIBYTE) at = this.#putAscii(at, end);
      else at = this.#putSequence(at);
    }
    if (codes.length === before) return -1;
    return codes.values[before] <= SPACE ? before + 1 : before;
  }

  /** If the text from `start` on is a footnote's number, writes it in raised digits. After a letter, as in "m2", it stays. */
  raiseFootnote(start: number): void {
    const { values, length } = codes;
    if (start < 2 || length - start > MAX_FOOTNOTE_LENGTH || values[start - 1] === LINE_BREAK) return;
    const mark = String.fromCharCode(...values.subarray(start, length));
    if (!FOOTNOTE.test(mark) || /\p{L}/u.test(String.fromCharCode(values[start - 2]))) return;
    for (const { 0: digit, index } of mark.matchAll(/\d/g))
      values[start + index] = RAISED_DIGITS.charCodeAt(Number(digit));
  }

  finish(): { text: string; textSources: Int32Array } {
    const units = roomForCodes(codes.length);
    units.set(codes.values.subarray(0, codes.length));
    const text = textOf(units, codes.length);
    codes.clear();
    return { text, textSources: sources.take() };
  }

  #passSpace(start: number, end: number): number {
    const { bytes } = this.#markup;
    let at = start;
    while (at < end && bytes[at] <= SPACE) at++;
    if (at > start) this.#markSpace();
    return at;
  }

  #markSpace(): void {
    if (this.#gap !== LINE_BREAK) this.#gap = SPACE;
  }

  #putGap(source: number): void {
    if (this.#gap !== NO_GAP && codes.length > 0) {
      sources.push(source);
      codes.push(this.#gap);
    }
    this.#gap = NO_GAP;
  }

  /** Copies plain words and the single spaces between them, and returns where they end. */
  #putAscii(start: number, end: number): number {
    this.#putGap(start);
    const { bytes } = this.#markup;
    const codeValues = codes.values;
    const sourceValues = sources.values;
    let { length } = codes;
    let at = start;
    for (; at < end; at++) {
      const code = bytes[at];
      if (isPlainAscii(code)) sourceValues[length] = at;
      else if (code === SPACE && at + 1 < end && isPlainAscii(bytes[at + 1])) sourceValues[length] = at + 1;
      else break;
      codeValues[length++] = code;
    }
    codes.length = sources.length = length;
    return at;
  }

  /** Puts a character of several bytes, and returns where it ends. */
  #putSequence(start: number): number {
    const { bytes } = this.#markup;
    const length = sequenceLength(bytes[start]);
    let point = bytes[start] & (0x7f >> length);
    for (let at = start + 1; at < start + length; at++) point = (point << 6) | (bytes[at] & 0x3f);
    if (point > 0xffff) this.#putText(String.fromCodePoint(point), start);
    else this.#put(point, start);
    return start + length;
  }

  /** Returns where the entity, or the lone ampersand, ends. */
  #putEntity(start: number): number {
    const { text, length } = readEntity(this.#markup, start);
    this.#putText(text, start);
    return start + length;
  }

  #putText(text: string, source: number): void {
    for (let index = 0; index < text.length; index++) this.#put(text.charCodeAt(index), source);
  }

  #put(code: number, source: number): void {
    const isOdd = !isPlain(code);
    if (isOdd && isSpace(code)) this.#markSpace();
    else if (!isOdd || !isInvisible(code, this.#gap === NO_GAP ? codes.values[codes.length - 1] : SPACE)) {
      this.#putGap(source);
      sources.push(source);
      codes.push(code);
    }
  }
}

function isPlainAscii(code: number): boolean {
  return code > SPACE && code < FIRST_MULTIBYTE && code !== AMPERSAND;
}
