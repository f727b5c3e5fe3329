import { type BayesModel, bayesScore } from '../../extract/facts/methods.ts';
import { best } from '../../extract/model/features.ts';
import { bestThreshold, dealSites, type Instance, logLikelihoods } from '../naive-bayes.ts';

const INNER_FOLDS = 5;
/** Of equally good ones, the first: the default knows many more pages than a user's corpus has. */
const LEANS = [1, 0.5, 0.25, 0];

export interface FilterExample extends Instance {
  terms: string[];
  /** See `defaultOdds`. */
  odds: number;
}

/** CROSSMARC's page filter. Its threshold comes from the scores of sites that the weights had not seen. */
export function learnFilter(examples: FilterExample[]): BayesModel {
  const folds = dealSites(examples, ({ site }) => site, INNER_FOLDS);
  const scored = folds.flatMap((fold) => {
    const unseen = logLikelihoods(folds.filter((other) => other !== fold).flat());
    return fold.map((example) => ({ ...example, score: bayesScore(unseen, example.terms) }));
  });
  const wanted = examples.filter(({ isRight }) => isRight).length;
  const trials = LEANS.map((lean) => ({
    lean,
    ...bestThreshold(
      scored.map((one) => ({ ...one, score: one.score + lean * one.odds })),
      wanted,
    ),
  }));
  const { lean, threshold } = best(trials, ({ f1 }) => f1)!;
  return { weights: Object.fromEntries(logLikelihoods(examples)), lean, threshold };
}
