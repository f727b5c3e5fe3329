/** 32-bit FNV-1a, one step at a time. The prebuilt tables in `world/` are keyed by it, so a change means rebuilding them. */
export const HASH_START: number = 0x811c9dc5 | 0;

export function hashStep(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

/** The position of `key` in sorted `keys`, or -1. */
export function findKey(keys: Int32Array, key: number): number {
  let low = 0;
  let high = keys.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((keys[middle] as number) < key) low = middle + 1;
    else high = middle;
  }
  return keys[low] === key ? low : -1;
}
