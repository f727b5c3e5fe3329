import { readEntity } from './entity.ts';

export const LINE_BREAK = 10;
/** Stands where two elements' texts touch. Style sheets decide whether a reader sees a gap there. */
export const SEAM = 9;
export const SPACE = 32;
const AMPERSAND = 38;
const NO_GAP = 0;

function isSpace(code: number): boolean {
  return code <= SPACE || code === 0xa0 || (code >= 0x2000 && (code <= 0x200a || code === 0x202f || code === 0x3000));
}

/** Soft hyphens, zero-width spaces, joiners, direction marks and icon fonts' private characters. */
function isInvisible(code: number): boolean {
  if (code < 0x200b) return code === 0xad || code === 0x61c;
  if (code <= 0x2069) return code <= 0x200f || (code >= 0x202a && code <= 0x202e) || code >= 0x2060;
  return code === 0xfeff || (code >= 0xe000 && code <= 0xf8ff);
}

/** True for most characters that are neither space, invisible nor an entity's start, and for none that is. */
function isPlain(code: number): boolean {
  if (code < 0xa0) return code > SPACE && code !== AMPERSAND;
  return code < 0x2000 ? code > 0xad && code !== 0x61c : code > 0x3000 && code < 0xe000;
}

/** Where the character or entity that starts at `start` ends. */
export function endOfCharacter(html: string, start: number): number {
  return start + (html.charCodeAt(start) === AMPERSAND ? readEntity(html, start).length : 1);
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
    else if (!isInvisible(code)) {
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
