/** Whether more of a feature may only raise a score (1), only lower it (-1), or either (0). */
export type Direction = -1 | 0 | 1;

/** The inputs of one kind of decision. A feature that is absent is 0. */
export interface FeatureSet<Name extends string = string> {
  names: Name[];
  directions: Direction[];
  /** Each feature's index in a row. */
  at: Record<Name, number>;
  blank(): number[];
}

export function defineFeatures<Name extends string>(directions: Record<Name, Direction>): FeatureSet<Name> {
  const names = Object.keys(directions) as Name[];
  // Made from fractions, so that the engine stores the rows as unboxed doubles from the start.
  const zeros = names.map(() => 0.5).fill(0);
  return {
    names,
    directions: Object.values(directions),
    at: Object.fromEntries(names.map((name, index) => [name, index])) as Record<Name, number>,
    blank: () => zeros.slice(),
  };
}

/** The same features for a narrower decision, in which more of their directions are known. */
export function directed<Name extends string>(
  features: FeatureSet<Name>,
  known: Partial<Record<Name, Direction>>,
): FeatureSet<Name> {
  return { ...features, directions: features.names.map((name, index) => known[name] ?? features.directions[index]) };
}

export function sigmoid(score: number): number {
  return 1 / (1 + Math.exp(-score));
}

/** The chance of each of several rivals, where "none of them" has the score 0. */
export function softmax(scores: number[]): number[] {
  const odds = scores.map((score) => Math.exp(Math.min(score, 50)));
  const total = odds.reduce((sum, one) => sum + one, 1);
  return odds.map((one) => one / total);
}

export function mean(values: number[]): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index];
  return values.length === 0 ? 0 : sum / values.length;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** At most `count` items, evenly spread. */
export function spread<Item>(items: Item[], count: number): Item[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, index) => items[Math.floor(((index + 0.5) * items.length) / count)]);
}

export function tally<Key>(keys: Iterable<Key>): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** The first item with the highest score. */
export function best<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let winner: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > highest) [winner, highest] = [item, value];
  }
  return winner;
}
