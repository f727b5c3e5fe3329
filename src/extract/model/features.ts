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

/** Unlike `Array.with`, this keeps the row's numbers unboxed. */
export function withFeature(row: number[], feature: number, value: number): number[] {
  const copy = row.slice();
  copy[feature] = value;
  return copy;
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
