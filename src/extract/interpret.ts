import { formHypotheses, type Hypothesis } from './categorize/hypotheses.ts';
import { describeKind } from './categorize/page-kind.ts';
import { best, sigmoid, softmax } from './model/features.ts';
import type { Models } from './model/models.ts';
import type { Reading } from './reading.ts';
import { assemble, decide, type Finished, finish } from './records/assemble.ts';
import { findLists, rankLists } from './segment/lists.ts';

/** A page less likely than this to be of a domain belongs to none. Chosen by cross-validation. */
const MIN_PAGE_CONFIDENCE = 0.45;
/** A detail page taken for a list gives many wrong records, and the reverse only one, so doubt favours the detail page. */
const LIST_CAUTION = 0.8;

export interface Interpretation {
  /** -1 where the page belongs to no wanted domain. */
  domain: number;
  isList: boolean;
  /** The chance that the page is of its likeliest domain. */
  chance: number;
  found: Finished[];
  hypotheses: Hypothesis[];
}

export interface Task {
  models: Models;
  /** How many domains, from the first, are wanted. */
  wanted: number;
  /** The page belongs to the first domain, whatever it looks like. */
  isForced: boolean;
  explain: boolean;
}

/** Decides what a page is, and extracts its visible records. */
export function interpret(reading: Reading, hasNext: boolean, { models, wanted, isForced, explain }: Task): Interpretation {
  const { domains } = reading.knowledge.ontology;
  const lists = rankLists(findLists(reading), models.lists);
  const hypotheses = formHypotheses(reading, lists[0]);
  for (const asList of [false, true]) {
    const rivals = hypotheses.filter(({ isList }) => isList === asList);
    for (const [index, chance] of softmax(rivals.map(({ features }) => models.pages.score(features))).entries()) rivals[index].chance = chance;
  }
  const listChance = lists.length === 0 ? 0 : sigmoid(models.kinds.score(describeKind(reading, lists[0], hasNext, hypotheses)) - LIST_CAUTION);
  const weigh = ({ chance, isList }: Hypothesis): number => chance * (isList ? listChance : 1 - listChance);
  const chances = domains.map((_, domain) => hypotheses.reduce((sum, one) => sum + (one.domain === domain ? weigh(one) : 0), 0));
  // A wanted domain that overlaps one that only competes, as a user's own often does, keeps the page if it fits too.
  const preference = (index: number): number => chances[index] * (index < wanted && !domains.some(({ parent }) => parent === domains[index].name) ? 1.5 : 1);
  const likeliest = isForced ? 0 : best(chances.keys(), wanted < domains.length ? preference : (index) => chances[index])!;
  const isKin = (index: number): boolean => index === likeliest || domains[index].parent === domains[likeliest].name || domains[likeliest].parent === domains[index].name;
  const chance = isForced ? 1 : chances.reduce((sum, one, index) => sum + (isKin(index) ? one : 0), 0);
  const isList = listChance > 0.5;
  let domain = chance >= MIN_PAGE_CONFIDENCE ? likeliest : -1;
  while (domain >= wanted) domain = domains.findIndex(({ name }) => name === domains[domain].parent);
  for (const one of hypotheses) one.chance = weigh(one);
  const found = domain < 0 ? [] : finish(decide(assemble(reading, domain, lists, isList ? lists[0] : undefined, models), models), models, explain);
  return { domain, isList, chance, found, hypotheses };
}
