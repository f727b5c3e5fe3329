import { type Rows, withRoom } from './bits.ts';

/** Numbers by row to sort by. NaN comes last in both directions. */
export interface Key {
  values: Float64Array;
  /** Where given, `values` is by code, and this is each row's. */
  codes?: Int32Array;
  descending?: boolean;
}

const SAMPLE = 200;
/** Shared by all calls, none of which waits for anything. */
let scratch = new Float64Array();

/** Rising, whatever the key's direction. */
export function keyAt({ values, codes, descending }: Key, row: number): number {
  const value = values[codes ? codes[row]! : row]!;
  // A code that is newer than the values has none.
  return value >= -Number.MAX_VALUE ? (descending ? -value : value) : Number.POSITIVE_INFINITY;
}

/** Just beside the wanted places, on the side that cuts most away. */
function pivotFor(keys: Float64Array, start: number, end: number, from: number, to: number): number {
  const length = end - start;
  const any = (): number => keys[start + Math.floor(Math.random() * length)]!;
  if (length < 20 * SAMPLE) return any();
  const [before, after] = [(from - start) / length, (end - to) / length];
  const share = Math.max(before, after) < 0.2 ? 0.5 : before > after ? before - 0.04 : 1 - after + 0.04;
  return Float64Array.from({ length: SAMPLE }, any).sort()[Math.floor(share * SAMPLE)]!;
}

/**
 * Moves rows about until the places from `from` up to `to` hold what a full sort would put there. It is a quicksort
 * that skips the parts outside them, so a deep page costs about as much as the first.
 */
export function arrange(rows: Rows, order: Key[], from: number, to: number): void {
  scratch = withRoom(scratch, rows.length);
  const keys = scratch;
  const parts = [{ start: 0, end: rows.length, level: 0, isFilled: false }];
  for (let part = parts.pop(); part; part = parts.pop()) {
    const { start, end, level, isFilled } = part;
    const key = order[level];
    if (!key || end - start < 2 || end <= from || start >= to) continue;
    if (!isFilled) fillKeys(keys, rows, key, start, end);
    const pivot = pivotFor(keys, start, end, from, to);
    const upTo = gather(keys, rows, start, end, pivot, 1);
    const below = gather(keys, rows, start, upTo, pivot, 0);
    parts.push(
      { start, end: below, level, isFilled: true },
      { start: below, end: upTo, level: level + 1, isFilled: false },
      { start: upTo, end, level, isFilled: true },
    );
  }
}

function fillKeys(keys: Float64Array, rows: Rows, key: Key, start: number, end: number): void {
  for (let at = start; at < end; at++) keys[at] = keyAt(key, rows[at]!);
}

/** Brings what is below the pivot to the front, and tells where it ends. It always swaps, to spare a branch. */
function gather(keys: Float64Array, rows: Rows, start: number, end: number, pivot: number, orEqual: 0 | 1): number {
  let front = start;
  for (let at = start; at < end; at++) {
    const key = keys[at]!;
    const row = rows[at]!;
    keys[at] = keys[front]!;
    rows[at] = rows[front]!;
    keys[front] = key;
    rows[front] = row;
    front += +(key < pivot) | (+(key === pivot) & orEqual);
  }
  return front;
}
