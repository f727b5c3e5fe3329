import { randomInt } from 'node:crypto';
import { firstAbove } from '../../page/tree.ts';
import { withRoom } from './bits.ts';

/** Unknown to the pages, so that none can be written to make its words collide. */
const SEED = randomInt(2 ** 31);

function hashOf(text: string, start: number, end: number): number {
  let hash = SEED;
  for (let at = start; at < end; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** Surrogates stand for characters above all others. */
const inCodePointOrder = (unit: number): number => (unit >= 0xd800 && unit < 0xe000 ? unit + 0x10000 : unit);

/**
 * Numbers distinct texts from 1, in the order of meeting them. 0 stands for no value. The texts lie end to end in one
 * array: as a million strings in a `Map`, they would slow every garbage collection down.
 */
export class Dictionary {
  #units = new Uint16Array();
  /** By code. A text starts where the one before it ends. */
  #ends = new Int32Array(32);
  /** Pairs of a code and its text's hash, at most half of them taken. */
  #slots = new Int32Array(64);
  #size = 1;

  /** One more than the highest code. */
  get size(): number {
    return this.#size;
  }

  text(code: number): string {
    return this.#bytes().toString('utf16le', 2 * this.#ends[code - 1]!, 2 * this.#ends[code]!);
  }

  find(text: string): number {
    return this.#slots[this.#slotOf(text, 0, text.length, hashOf(text, 0, text.length))]!;
  }

  /** Of a text, or a part of it. */
  add(text: string, start = 0, end = text.length): number {
    const hash = hashOf(text, start, end);
    const slot = this.#slotOf(text, start, end, hash);
    if (this.#slots[slot] !== 0) return this.#slots[slot]!;
    const code = this.#size++;
    let used = this.#ends[code - 1]!;
    this.#units = withRoom(this.#units, used + end - start);
    for (let at = start; at < end; at++) this.#units[used++] = text.charCodeAt(at);
    this.#ends = withRoom(this.#ends, this.#size);
    this.#ends[code] = used;
    this.#slots[slot] = code;
    this.#slots[slot + 1] = hash;
    if (this.#size * 4 > this.#slots.length) this.#doubleSlots();
    return code;
  }

  /** The codes of the texts that have this one in that place. */
  search(text: string, place: 'start' | 'end' | 'anywhere'): number[] {
    if (place === 'anywhere' && text !== '') return this.#holding(text);
    const codes: number[] = [];
    const [ends, size, atEnd] = [this.#ends, this.#size, place === 'end'];
    for (let code = 1; code < size; code++) {
      const spare = ends[code]! - ends[code - 1]! - text.length;
      if (spare >= 0 && this.#standsAt(ends[code - 1]! + (atEnd ? spare : 0), text, 0, text.length)) codes.push(code);
    }
    return codes;
  }

  /** In the order of UTF-8 bytes, in which the databases sort. */
  compare(a: number, b: number): number {
    const units = this.#units;
    const ends = this.#ends;
    let ours = ends[a - 1]!;
    let theirs = ends[b - 1]!;
    for (; ours < ends[a]! && theirs < ends[b]!; ours++, theirs++) {
      if (units[ours] !== units[theirs]) return inCodePointOrder(units[ours]!) - inCodePointOrder(units[theirs]!);
    }
    return ends[a]! - ours - (ends[b]! - theirs);
  }

  #bytes(): Buffer {
    return Buffer.from(this.#units.buffer, 0, 2 * this.#ends[this.#size - 1]!);
  }

  #holding(text: string): number[] {
    const [bytes, wanted] = [this.#bytes(), Buffer.from(text, 'utf16le')];
    const codes: number[] = [];
    for (let at = bytes.indexOf(wanted, 0, 'utf16le'); at >= 0; ) {
      const code = firstAbove(this.#ends, at / 2, this.#size);
      if (at / 2 + text.length <= this.#ends[code]!) codes.push(code);
      at = bytes.indexOf(wanted, 2 * this.#ends[code]!, 'utf16le');
    }
    return codes;
  }

  #standsAt(position: number, text: string, start: number, end: number): boolean {
    const units = this.#units;
    for (let at = start; at < end; at++) if (units[position + at - start] !== text.charCodeAt(at)) return false;
    return true;
  }

  /** The text's slot, or the free one where it belongs. */
  #slotOf(text: string, start: number, end: number, hash: number): number {
    const slots = this.#slots;
    const mask = slots.length - 2;
    for (let slot = hash & mask; ; slot = (slot + 2) & mask) {
      const code = slots[slot]!;
      if (code === 0) return slot;
      if (slots[slot + 1] !== hash) continue;
      const from = this.#ends[code - 1]!;
      if (this.#ends[code]! - from === end - start && this.#standsAt(from, text, start, end)) return slot;
    }
  }

  #doubleSlots(): void {
    const [old, slots] = [this.#slots, new Int32Array(this.#slots.length * 2)];
    const mask = slots.length - 2;
    for (let at = 0; at < old.length; at += 2) {
      if (old[at] === 0) continue;
      let slot = old[at + 1]! & mask;
      while (slots[slot] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[at]!;
      slots[slot + 1] = old[at + 1]!;
    }
    this.#slots = slots;
  }
}
