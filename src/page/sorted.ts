import { newInts } from './new-ints.ts';

/** The index of the first of the ascending `values` that is above `limit`. */
export function firstAbove(values: ArrayLike<number>, limit: number, end = values.length): number {
  let low = 0;
  let high = end;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle] > limit) high = middle;
    else low = middle + 1;
  }
  return low;
}

const STEP_BITS = 3;

/** `firstAbove` for positions of a text, from a table of every eighth, since a search would be the commonest work of all. */
export class PositionIndex {
  readonly #ends: Int32Array;
  readonly #steps: Int32Array;

  constructor(ends: Int32Array) {
    this.#ends = ends;
    this.#steps = newInts(((ends.at(-1) ?? 0) >> STEP_BITS) + 1);
    for (let step = 0, index = 0; step < this.#steps.length; step++) {
      while (index < ends.length && ends[index] <= step << STEP_BITS) index++;
      this.#steps[step] = index;
    }
  }

  firstAbove(position: number): number {
    const ends = this.#ends;
    if (position < 0) return 0;
    if (position >> STEP_BITS >= this.#steps.length) return ends.length;
    let index = this.#steps[position >> STEP_BITS];
    while (index < ends.length && ends[index] <= position) index++;
    return index;
  }
}
