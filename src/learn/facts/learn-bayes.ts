import { best } from '../../common/statistics.ts';
import { type BayesModel, bayesScore } from '../../extract/facts/methods.ts';
import { bestThreshold, dealSites, logLikelihoods } from '../naive-bayes.ts';
import { isModel, type Question } from './examples.ts';

const INNER_FOLDS = 3;

function weightsFrom(questions: Question[]): Map<string, number> {
  return logLikelihoods(
    questions.flatMap((question) => {
      const { terms, grades, weight, page } = question;
      const models = terms.filter((_, index) => isModel(question, index));
      const wrong = terms.filter((_, index) => grades[index] === 0);
      return [models, wrong].flatMap((all) =>
        all.map((held) => ({ terms: held, isRight: all === models, weight: weight / all.length, site: page.site })),
      );
    }),
  );
}

/** Its threshold, and which of the `leans` it takes, come from the scores of sites that the weights had not seen. */
export function learnBayes(questions: Question[], leans: number[] = [0]): BayesModel {
  const weights = weightsFrom(questions);
  const folds = dealSites(questions, ({ page }) => page.site, INNER_FOLDS);
  const scored = folds.flatMap((fold) => {
    const unseen = folds.length > 1 ? weightsFrom(folds.filter((other) => other !== fold).flat()) : weights;
    return fold.map((question) => ({ question, scores: question.terms.map((terms) => bayesScore(unseen, terms)) }));
  });
  const wanted = questions.reduce((sum, { isStated, weight }) => sum + (isStated ? weight : 0), 0);
  const trials = leans.map((lean) => {
    const answers = scored.flatMap(({ question: { entities, grades, weight }, scores }) => {
      const total = (index: number): number => scores[index] + lean * entities[index].weighed;
      const leader = best(scores.keys(), total);
      return leader === undefined ? [] : { score: total(leader), isRight: grades[leader] > 0, weight };
    });
    // One site's own scores are higher than any other's will be.
    const { threshold, f1 } = bestThreshold(answers, wanted);
    return { lean, threshold: folds.length > 1 ? threshold : Math.min(threshold, 0), f1 };
  });
  const { lean, threshold } = best(trials, ({ f1 }) => f1)!;
  return { weights: Object.fromEntries(weights), lean, threshold };
}
