import { best } from '../common/statistics.ts';

/** A thing with the terms that hold for it. */
export interface Instance {
  terms: Iterable<string>;
  isRight: boolean;
  weight: number;
  site: string;
}

/** How much of each class is taken to have any term, as a share of the class. */
const SMOOTHING = 0.04;
const NEGLIGIBLE = 0.1;

/** By term, the log of how much likelier it is in a right instance. Among several sites, one alone proves no term. */
export function logLikelihoods(instances: Instance[]): Map<string, number> {
  const totals = [0, 0];
  const counts = new Map<string, { sums: number[]; site: string | undefined }>();
  for (const { terms, isRight, weight, site } of instances) {
    totals[+isRight] += weight;
    for (const term of terms) {
      const count = counts.get(term) ?? counts.set(term, { sums: [0, 0], site }).get(term)!;
      count.sums[+isRight] += weight;
      if (count.site !== site) count.site = undefined;
    }
  }
  const hasManySites = new Set(instances.map(({ site }) => site)).size > 3;
  const weights = new Map<string, number>();
  for (const [term, { sums, site }] of counts) {
    const [wrong, right] = sums.map((sum, index) => (totals[index] ? sum / totals[index] : 0) + SMOOTHING);
    const weight = Math.round(Math.log(right / wrong) * 100) / 100;
    if (Math.abs(weight) >= NEGLIGIBLE && !(hasManySites && site !== undefined)) weights.set(term, weight);
  }
  return weights;
}

/** Deals sites into at most `most` folds of like size. The order of the items does not matter. */
export function dealSites<Item>(items: Item[], siteOf: (item: Item) => string, most: number): Item[][] {
  const sites = new Map([...new Set(items.map(siteOf))].sort().map((site, index) => [site, index]));
  const folds = Array.from({ length: Math.min(most, sites.size) }, (): Item[] => []);
  for (const item of items) folds[sites.get(siteOf(item))! % folds.length].push(item);
  return folds;
}

export interface Scored {
  score: number;
  isRight: boolean;
  weight: number;
}

/** The cut that gives the best F1, halfway between two scores. `wanted` is the weight of all that should be found. */
export function bestThreshold(answers: Scored[], wanted: number): { threshold: number; f1: number } {
  const sorted = answers.toSorted((a, b) => b.score - a.score);
  let [right, given] = [0, 0];
  const cuts = sorted.flatMap(({ score, isRight, weight }, index) => {
    given += weight;
    if (isRight) right += weight;
    const next = sorted[index + 1]?.score ?? score - 4;
    return next === score
      ? []
      : { threshold: Math.round((score + next) * 50) / 100, f1: (2 * right) / (given + wanted) };
  });
  const cut = best(cuts, ({ f1 }) => f1);
  return cut && cut.f1 > 0 ? cut : { threshold: (sorted[0]?.score ?? 0) + 1, f1: 0 };
}
