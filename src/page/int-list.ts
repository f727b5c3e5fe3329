import { newInts } from './new-ints.ts';

const FIRST_CAPACITY = 1 << 12;
/** A buffer that one huge page has grown past this is not kept for the next. */
const MAX_KEPT_CAPACITY = 1 << 20;

/** A growing list of integers whose buffer serves page after page, since fresh memory is slow to touch. */
export class IntList {
  /** Only the first `length` count. Growing replaces it. */
  values: Int32Array = new Int32Array(FIRST_CAPACITY);
  length = 0;

  push(value: number): void {
    if (this.length === this.values.length) this.reserve(1);
    this.values[this.length++] = value;
  }

  /** Makes room for so many more, and returns `values`. */
  reserve(more: number): Int32Array {
    if (this.length + more > this.values.length) {
      const old = this.values;
      this.values = new Int32Array(Math.max(old.length * 2, this.length + more));
      this.values.set(old);
    }
    return this.values;
  }

  /** Copies the list out, and empties it. */
  take(): Int32Array {
    const copy = newInts(this.length);
    copy.set(this.values.subarray(0, this.length));
    this.clear();
    return copy;
  }

  clear(): void {
    this.length = 0;
    if (this.values.length > MAX_KEPT_CAPACITY) this.values = new Int32Array(FIRST_CAPACITY);
  }
}
