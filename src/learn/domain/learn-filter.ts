import { best } from '../../common/statistics.ts';
import { bayesScore } from '../../extract/facts/methods.ts';
import type { Filter } from '../../extract/trained.ts';
import { bestThreshold, dealSites, type Instance, logLikelihoods } from '../naive-bayes.ts';

/** Most pages that a crawl meets are unfit, and few of those in a corpus. */
export const UNFIT_WEIGHT = 5;
/** The share of fit pages whose records may be too incomplete for the filter to take them. */
const INCOMPLETE_SHARE = 0.15;
const INNER_FOLDS = 5;
/** Of equally good ones, the first: the default knows many more pages than a user's corpus has. */
const LEANS = [1, 0.5, 0.25, 0];

export interface FilterExample extends Instance {
  terms: string[];
  /** See `defaultOdds`. */
  odds: number;
  /** Of a fit page's records. */
  completeness: number;
}

/** CROSSMARC's page filter. Its threshold comes from the scores of sites that the weights had not seen. */
export function learnFilter(examples: FilterExample[]): Filter {
  const folds = dealSites(examples, ({ site }) => site, INNER_FOLDS);
  const scored = folds.flatMap((fold) => {
    const unseen = logLikelihoods(folds.filter((other) => other !== fold).flat());
    return fold.map((example) => ({ ...example, score: bayesScore(unseen, example.terms) }));
  });
  const wanted = examples.filter(({ isRight }) => isRight).length;
  const trials = LEANS.map((lean) => ({
    lean,
    ...bestThreshold(
      scored.map((one) => ({ ...one, score: one.score + lean * one.odds, weight: one.isRight ? 1 : UNFIT_WEIGHT })),
      wanted,
    ),
  }));
  const { lean, threshold } = best(trials, ({ f1 }) => f1)!;
  const shares = examples.flatMap((one) => (one.isRight ? one.completeness : [])).sort((a, b) => a - b);
  // Words that were learned from these very pages make their records more complete than others will be.
  const leastComplete = Math.round((shares[Math.floor(shares.length * INCOMPLETE_SHARE)] ?? 0) * 75) / 100;
  return { weights: Object.fromEntries(logLikelihoods(examples)), lean, threshold, leastComplete };
}
