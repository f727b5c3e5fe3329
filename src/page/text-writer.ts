import { decodeHTML } from 'entities/decode';

export const LINE_BREAK = 10;
/** Stands where two elements' texts touch. Style sheets decide whether a reader sees a gap there. */
export const SEAM = 9;
export const SPACE = 32;
const AMPERSAND = 38;
const NO_GAP = 0;
const ENTITY = /&#?\w{1,32};?/y;

function isSpace(code: number): boolean {
  return code <= SPACE || code === 0xa0 || (code >= 0x2000 && (code <= 0x200a || code === 0x202f || code === 0x3000));
}

/** Soft hyphens, zero-width spaces, joiners, direction marks and icon fonts' private characters. */
function isInvisible(code: number): boolean {
  if (code < 0x200b) return code === 0xad || code === 0x61c;
  if (code <= 0x2069) return code <= 0x200f || (code >= 0x202a && code <= 0x202e) || code >= 0x2060;
  return code === 0xfeff || (code >= 0xe000 && code <= 0xf8ff);
}

/** Where the character or entity that starts at `start` ends. */
export function endOfCharacter(html: string, start: number): number {
  if (html.charCodeAt(start) !== AMPERSAND) return start + 1;
  ENTITY.lastIndex = start;
  const entity = ENTITY.exec(html)?.[0];
  return start + (entity && decodeHTML(entity).length <= 2 ? entity.length : 1);
}

/** Collects visible text with its white space collapsed, and remembers where each character came from. */
export class TextWriter {
  codes = new Uint16Array(1 << 14);
  sources = new Int32Array(1 << 14);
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
    this.#reserve(end - start + 2);
    let first = -1;
    for (let at = start; at < end; at++) {
      const code = html.charCodeAt(at);
      if (code <= SPACE) {
        if (this.#gap !== LINE_BREAK) this.#gap = SPACE;
        continue;
      }
      ENTITY.lastIndex = at;
      const entity = code === AMPERSAND ? ENTITY.exec(html)?.[0] : undefined;
      if (entity === undefined) {
        if (this.#put(code, at) && first < 0) first = this.length - 1;
        continue;
      }
      const decoded = entity === '&nbsp;' ? ' ' : decodeHTML(entity);
      for (let index = 0; index < decoded.length; index++) {
        const source = index === 0 || decoded.length <= 2 ? at : at + entity.length - decoded.length + index;
        if (this.#put(decoded.charCodeAt(index), source) && first < 0) first = this.length - 1;
      }
      at += entity.length - 1;
    }
    return first;
  }

  toString(): string {
    return Buffer.from(this.codes.buffer, 0, this.length * 2).toString('utf16le');
  }

  #put(code: number, source: number): boolean {
    if (code <= SPACE || code >= 0xa0) {
      if (isInvisible(code)) return false;
      if (isSpace(code)) {
        if (this.#gap !== LINE_BREAK) this.#gap = SPACE;
        return false;
      }
    }
    if (this.#gap !== NO_GAP && this.length > 0) {
      this.sources[this.length] = source;
      this.codes[this.length++] = this.#gap;
    }
    this.#gap = NO_GAP;
    this.sources[this.length] = source;
    this.codes[this.length++] = code;
    return true;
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
