import { type Bits, withRoom } from './bits.ts';

/** What each list keeps, side by side so that adding to it touches one line of the cache. */
const [HEAD, TAIL, END, LAST, COUNT, FIELDS] = [0, 1, 2, 3, 4, 5];
/** A zero byte, which starts no step, and the address of the next slice. */
const LINK_BYTES = 5;
const LONGEST_STEP = 5;
const [SMALLEST_SLICE, LARGEST_SLICE] = [14, 1024];

/** Lists of rising positions from 1, as steps of seven bits a byte, in linked slices of one pool. */
export class Postings {
  #pool = new Uint8Array(1024);
  #used = 0;
  #lists = new Int32Array();

  count(list: number): number {
    return this.#lists[list * FIELDS + COUNT]!;
  }

  add(list: number, position: number): void {
    const at = list * FIELDS;
    if (at + FIELDS > this.#lists.length) this.#lists = withRoom(this.#lists, at + FIELDS);
    const lists = this.#lists;
    if (lists[at + TAIL]! + LONGEST_STEP + LINK_BYTES > lists[at + END]!) this.#addSlice(at);
    const pool = this.#pool;
    let tail = lists[at + TAIL]!;
    let step = position - lists[at + LAST]!;
    for (; step > 127; step >>>= 7) pool[tail++] = step | 128;
    pool[tail++] = step;
    lists[at + TAIL] = tail;
    lists[at + LAST] = position;
    lists[at + COUNT]!++;
  }

  /** Marks each of the list's positions less `shift`, where `among` has that. Tells whether it marked any. */
  mark(list: number, shift: number, marks: Bits, among?: Bits): boolean {
    const pool = this.#pool;
    let at = this.#lists[list * FIELDS + HEAD]!;
    let position = -shift;
    let marked = 0;
    for (let left = this.count(list); left > 0; left--) {
      if (pool[at] === 0) at = pool[at + 1]! | (pool[at + 2]! << 8) | (pool[at + 3]! << 16) | (pool[at + 4]! << 24);
      for (let bits = 0, byte = 128; byte > 127; bits += 7) {
        byte = pool[at++]!;
        position += (byte & 127) << bits;
      }
      if (position < 0) continue;
      const bit = among ? among[position >>> 5]! & (1 << position) : 1 << position;
      if (bit !== 0) marks[position >>> 5]! |= bit;
      marked |= bit;
    }
    return marked !== 0;
  }

  #addSlice(at: number): void {
    const lists = this.#lists;
    const start = this.#used;
    const count = lists[at + COUNT]!;
    this.#used += Math.min(SMALLEST_SLICE + count * 2, LARGEST_SLICE);
    this.#pool = withRoom(this.#pool, this.#used);
    if (count === 0) lists[at + HEAD] = start;
    else for (let byte = 0; byte < 4; byte++) this.#pool[lists[at + TAIL]! + 1 + byte] = start >>> (8 * byte);
    lists[at + TAIL] = start;
    lists[at + END] = this.#used;
  }
}
