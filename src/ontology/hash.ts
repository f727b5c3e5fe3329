/** 32-bit FNV-1a, one step at a time. The prebuilt tables in `world/` are keyed by it, so a change means rebuilding them. */
export const HASH_START: number = 0x811c9dc5 | 0;

export function hashStep(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

/** The first position of `key` in sorted hashes, or -1. They are spread evenly, so its size tells nearly where it stands. */
export function findKey(keys: Int32Array, key: number): number {
  const last = keys.length - 1;
  const rowsPerUnit = keys.length / 2 ** 32;
  let row = Math.floor((key + 2 ** 31) * rowsPerUnit);
  for (let guess = 0; guess < 2; guess++)
    row = Math.max(0, Math.min(last, row + Math.trunc((key - keys[row]) * rowsPerUnit)));
  while (row > 0 && keys[row] >= key) row--;
  while (row < last && keys[row] < key) row++;
  return keys[row] === key ? row : -1;
}
