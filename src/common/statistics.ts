/** Counting, averaging and choosing. Extraction calls these for every block of a page, mostly on a few values. */

/** Up to this many values are compared with each other faster than they are sorted or hashed. */
const FEW = 12;

export function mean(values: number[]): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index];
  return values.length === 0 ? 0 : sum / values.length;
}

export function median(values: number[]): number {
  const middle = values.length >> 1;
  if (values.length > FEW) return new Float64Array(values).sort()[middle];
  for (const value of values) {
    let lower = 0;
    let higher = 0;
    for (const other of values) {
      if (other < value) lower++;
      else if (other > value) higher++;
    }
    if (lower <= middle && middle < values.length - higher) return value;
  }
  return 0;
}

/** Between the two nearest values, as spreadsheets reckon it. NaN where there are none. */
export function quantile(sorted: ArrayLike<number>, share: number): number {
  const place = (sorted.length - 1) * share;
  const lower = sorted[Math.floor(place)]!;
  return lower + (sorted[Math.ceil(place)]! - lower) * (place % 1);
}

/** At most `count` items, evenly spread. */
export function spread<Item>(items: Item[], count: number): Item[] {
  if (items.length <= count) return items;
  const chosen: Item[] = [];
  for (let index = 0; index < count; index++) chosen.push(items[Math.floor(((index + 0.5) * items.length) / count)]);
  return chosen;
}

export function tally<Key>(keys: Iterable<Key>): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** For each key, the index of the first that equals it. */
export function firstIndexes<Key>(keys: Key[]): number[] {
  if (keys.length <= FEW) return keys.map((key) => keys.indexOf(key));
  const firsts = new Map<Key, number>();
  return keys.map((key, index) => firsts.get(key) ?? firsts.set(key, index).get(key)!);
}

export function countDistinct<Key>(keys: Key[]): number {
  if (keys.length > FEW) return new Set(keys).size;
  let count = 0;
  for (let index = 0; index < keys.length; index++) if (keys.indexOf(keys[index]) === index) count++;
  return count;
}

export function countOf<Key>(keys: Key[], key: Key): number {
  let count = 0;
  for (const other of keys) if (other === key) count++;
  return count;
}

/** The first item with the highest score. */
export function best<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let winner: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > highest) {
      winner = item;
      highest = value;
    }
  }
  return winner;
}

export const commonest = <Value>(values: (Value | undefined)[]): Value | undefined =>
  best(tally(values.filter((value) => value !== undefined)), ([, count]) => count)?.[0];
