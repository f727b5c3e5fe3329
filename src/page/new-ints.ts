const SLAB_BYTES = 1 << 19;
let slab = new ArrayBuffer(0);
let used = 0;

/** Zeros, cut from a shared slab as small `Buffer`s are. A page needs dozens of arrays, and a buffer for each is slow to get. */
export function newInts(length: number): Int32Array {
  const bytes = length * Int32Array.BYTES_PER_ELEMENT;
  if (bytes > SLAB_BYTES / 4) return new Int32Array(length);
  if (used + bytes >= slab.byteLength) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
  }
  used += bytes;
  return new Int32Array(slab, used - bytes, length);
}
