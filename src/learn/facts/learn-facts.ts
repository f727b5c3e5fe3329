import { groupBy } from '../../common/group-by.ts';
import { CHOOSERS, type FactModel, type Method, type MethodModels } from '../../extract/facts/methods.ts';
import type { Fact } from '../../extract/facts/types.ts';
import type { Tally } from '../evaluation/tally.ts';
import type { Question } from './examples.ts';
import { learnBayes } from './learn-bayes.ts';
import { learnStalker, learnWhisk } from './learn-rules.ts';

const LEARNERS = { stalker: learnStalker, whisk: learnWhisk, bayes: learnBayes };

export function learnFacts(method: Method, questions: Question[]): FactModel {
  const domains = [...groupBy(questions, ({ page }) => page.domain!)].map(([domain, own]) => [
    domain,
    Object.fromEntries(
      [...groupBy(own, ({ attribute }) => attribute)].map(([name, asked]) => [name, LEARNERS[method](asked)]),
    ),
  ]);
  return { method, domains: Object.fromEntries(domains) };
}

export function answerBy({ method, domains }: FactModel, question: Question): Fact | undefined {
  const model = domains[question.page.domain!]?.[question.attribute];
  return (
    model && (CHOOSERS[method] as (model: MethodModels[Method], rivals: Question) => Fact | undefined)(model, question)
  );
}

export function tallyAnswer(
  tally: Tally,
  { page, entities, grades, isStated, weight }: Question,
  fact: Fact | undefined,
): void {
  const isRight = fact !== undefined && grades[entities.indexOf(fact.entity)] > 0;
  tally.add(page, { isWanted: isStated, isGiven: fact !== undefined, isRight, weight });
}
