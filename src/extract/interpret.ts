import type { Hypothesis } from './categorize/hypotheses.ts';
import { logOdds } from './categorize/verdict.ts';
import { best, sigmoid } from './model/features.ts';
import type { Reading } from './reading.ts';
import { finish } from './records/assemble.ts';
import type { Finished } from './records/record.ts';
import { findLists, rankLists } from './segment/lists.ts';
import { formViews, type Task } from './views.ts';

/** A page less likely than this to be of a domain belongs to none. Chosen by cross-validation. */
const MIN_PAGE_CONFIDENCE = 0.4;
/** A detail page taken for a list gives many wrong records, and the reverse only one, so doubt favours the detail page. */
const LIST_CAUTION = 0.6;
/** A verdict says whether a view's domain is right more than whether its kind is. */
const KIND_WEIGHT = 0.4;

export interface Interpretation {
  /** -1 where the page belongs to no wanted domain. */
  domain: number;
  isList: boolean;
  /** The chance that the page is of its likeliest domain. */
  chance: number;
  found: Finished[];
  hypotheses: Hypothesis[];
}

/** Decides what a page is, and extracts its visible records. */
export function interpret(reading: Reading, hasNext: boolean, task: Task, explain: boolean): Interpretation {
  const { models, isForced } = task;
  const { views, hypotheses } = formViews(reading, rankLists(findLists(reading), models.lists), hasNext, task);
  const judged = views.map((view) => ({ ...view, score: models.verdicts.score(view.verdict) }));
  const winner = best(
    judged,
    ({ score, kindChance, decided }) =>
      score + KIND_WEIGHT * logOdds(kindChance) - LIST_CAUTION * Math.log(decided.drafts.length),
  );
  if (!winner)
    return {
      domain: -1,
      isList: false,
      chance: Math.max(...hypotheses.map(({ chance }) => chance)),
      found: [],
      hypotheses,
    };
  const { domain, isList, decided } = winner;
  const chance = isForced
    ? 1
    : Math.min(
        1,
        judged.reduce((sum, view) => sum + (view.domain === domain ? sigmoid(view.score) : 0), 0),
      );
  if (chance < MIN_PAGE_CONFIDENCE) return { domain: -1, isList, chance, found: [], hypotheses };
  return { domain, isList, chance, found: finish(decided, models, explain), hypotheses };
}
