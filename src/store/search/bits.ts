/** Sets of rows, one bit for each. */
export type Bits = Int32Array;

/** Row numbers. */
export type Rows = Int32Array;

export const emptyBits = (size: number): Bits => new Int32Array(Math.ceil(size / 32));

export const hasBit = (bits: Bits, index: number): number => (bits[index >>> 5]! >>> index) & 1;

export function setBit(bits: Bits, index: number, on = true): void {
  if (on) bits[index >>> 5]! |= 1 << index;
  else bits[index >>> 5]! &= ~(1 << index);
}

type Operator = 'and' | 'or' | 'xor' | 'without';

/** Changes `bits`, and gives it. Arrays this large are costly to make and to collect. */
export function merge(bits: Bits, operator: Operator, other: Bits): Bits {
  const { length } = bits;
  if (operator === 'and') for (let word = 0; word < length; word++) bits[word]! &= other[word]!;
  else if (operator === 'or') for (let word = 0; word < length; word++) bits[word]! |= other[word]!;
  else if (operator === 'xor') for (let word = 0; word < length; word++) bits[word]! ^= other[word]!;
  else for (let word = 0; word < length; word++) bits[word]! &= ~other[word]!;
  return bits;
}

/** Changes `bits`, and gives it. */
export function invert(bits: Bits): Bits {
  for (let word = 0; word < bits.length; word++) bits[word] = ~bits[word]!;
  return bits;
}

export const combined = (a: Bits, operator: Operator, b: Bits): Bits => merge(a.slice(), operator, b);

export function countBits(bits: Bits): number {
  let count = 0;
  for (let word = 0; word < bits.length; word++) {
    const pairs = bits[word]! - ((bits[word]! >>> 1) & 0x55555555);
    const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
    count += Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

/** In rising order. */
export function rowsOf(bits: Bits): Rows {
  const rows = new Int32Array(countBits(bits));
  let count = 0;
  for (let word = 0; word < bits.length; word++) {
    for (let rest = bits[word]!; rest !== 0; rest &= rest - 1)
      rows[count++] = word * 32 + 31 - Math.clz32(rest & -rest);
  }
  return rows;
}

/** The array itself or a longer copy, with room for `length` items rounded up to whole words of bits. */
export function withRoom<Items extends Int32Array | Float64Array | Uint16Array | Uint8Array>(
  items: Items,
  length: number,
): Items {
  if (length <= items.length) return items;
  const wanted = Math.ceil(Math.max(length, items.length * 1.5) / 32) * 32;
  const longer = new (items.constructor as new (length: number) => Items)(wanted);
  longer.set(items);
  return longer;
}
