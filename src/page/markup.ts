import { isAscii, isUtf8, transcode } from 'node:buffer';
import { firstAbove } from './sorted.ts';

/** A range of the decoded HTML in UTF-16 code units, as evidence and labels give it. */
export type Span = [start: number, end: number];

/** From this length on, `transcode`'s vector instructions make up for its second copy. */
const LONG_SLICE = 2048;
const BLOCK_BITS = 8;
const BLOCK = 1 << BLOCK_BITS;
/** Four bytes at a time: each one's lowest bit, and its highest. */
const LOW_BITS = 0x01010101;
const HIGH_BITS = 0x80808080 | 0;

/**
 * A page's HTML as well-formed UTF-8. Only the parts that are asked for become strings: making one of the whole page
 * costs as much as building its tree. Positions count bytes, and `span` turns them into what users are shown.
 */
export class Markup {
  readonly bytes: Buffer;
  readonly words: DataView;
  readonly length: number;
  /** How many code units come before each block of bytes, as far as was needed. */
  readonly #unitsBefore = [0];

  constructor(html: Uint8Array | string) {
    this.bytes = typeof html === 'string' ? Buffer.from(html) : asBuffer(html);
    this.length = this.bytes.length;
    this.words = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.length);
  }

  slice(start: number, end: number = this.length): string {
    if (end - start < LONG_SLICE) return this.bytes.toString(undefined, start, end);
    const part = this.bytes.subarray(start, end);
    if (isAscii(part)) return part.toString('latin1');
    return isUtf8(part) ? transcode(part, 'utf8', 'utf16le').toString('utf16le') : part.toString();
  }

  toString(): string {
    return this.slice(0);
  }

  /** Where a byte next stands, or `length`. Near ones are found faster this way than by a native call. */
  next(byte: number, from: number): number {
    const { bytes, words, length } = this;
    const wanted = Math.imul(byte, LOW_BITS);
    let at = from;
    for (; at + 4 <= length; at += 4) {
      const word = words.getInt32(at, true) ^ wanted;
      const zeros = (word - LOW_BITS) & ~word & HIGH_BITS;
      if (zeros !== 0) return at + ((31 - Math.clz32(zeros & -zeros)) >> 3);
    }
    while (at < length && bytes[at] !== byte) at++;
    return Math.min(at, length);
  }

  /** Where a text first stands within a range, or -1. */
  find(text: string, start: number, end: number = this.length): number {
    return (end < this.length ? this.bytes.subarray(0, end) : this.bytes).indexOf(text, start);
  }

  span(start: number, end: number): Span {
    return [this.unitsBefore(start), this.unitsBefore(end)];
  }

  /** The positions of a span's two ends. */
  range([start, end]: Span): [number, number] {
    return [this.#positionAfter(start), this.#positionAfter(end)];
  }

  unitsBefore(position: number): number {
    const block = position >> BLOCK_BITS;
    while (this.#unitsBefore.length <= block) this.#countBlock();
    return this.#unitsBefore[block] + this.unitsWithin(block << BLOCK_BITS, position);
  }

  #positionAfter(units: number): number {
    const known = this.#unitsBefore;
    while (known[known.length - 1] <= units && known.length * BLOCK <= this.length) this.#countBlock();
    const block = firstAbove(known, units) - 1;
    let at = block * BLOCK;
    for (let passed = known[block]; at < this.length; at++) {
      passed += unitsOf(this.bytes[at], 1);
      if (passed > units) break;
    }
    return at;
  }

  #countBlock(): void {
    const known = this.#unitsBefore;
    const start = (known.length - 1) * BLOCK;
    known.push(known[known.length - 1] + this.unitsWithin(start, start + BLOCK));
  }

  unitsWithin(start: number, end: number): number {
    const { bytes, words } = this;
    let units = 0;
    let at = start;
    for (; at + 16 <= end; at += 16) {
      const a = words.getInt32(at, true);
      const b = words.getInt32(at + 4, true);
      const c = words.getInt32(at + 8, true);
      const d = words.getInt32(at + 12, true);
      units += ((a | b | c | d) & HIGH_BITS) === 0 ? 16 : unitsOf(a, 4) + unitsOf(b, 4) + unitsOf(c, 4) + unitsOf(d, 4);
    }
    for (; at < end; at++) units += unitsOf(bytes[at], 1);
    return units;
  }
}

/** The code units that begin in a word of so many bytes: none at a byte 10xxxxxx, two at 11110xxx, and else one. */
function unitsOf(word: number, bytes: number): number {
  return bytes - countHighBits(word & ~(word << 1)) + countHighBits(word & (word << 1) & (word << 2) & (word << 3));
}

function countHighBits(word: number): number {
  return Math.imul((word & HIGH_BITS) >>> 7, LOW_BITS) >>> 24;
}

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
