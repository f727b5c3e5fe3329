import { best } from '../common/statistics.ts';
import type { Hypothesis } from './categorize/hypotheses.ts';
import { logOdds } from './categorize/verdict.ts';
import { sigmoid } from './model/features.ts';
import type { Reading } from './reading.ts';
import { type Decided, finish } from './records/assemble.ts';
import type { Finished } from './records/record.ts';
import { findLists, type List, rankLists } from './segment/lists.ts';
import { formViews, type Task } from './views.ts';

/** A page less likely than this to be of a domain belongs to none. Chosen by cross-validation. */
export const MIN_PAGE_CONFIDENCE = 0.4;
/** A detail page taken for a list gives many wrong records, and the reverse only one, so doubt favours the detail page. */
const LIST_CAUTION = 0.6;
/** A verdict says whether a view's domain is right more than whether its kind is. */
const KIND_WEIGHT = 0.4;

/** What a page is, before its records are written out. */
export interface Judgement {
  /** -1 where the page belongs to no wanted domain. */
  domain: number;
  isList: boolean;
  /** The chance that the page is of its likeliest domain. */
  chance: number;
  /** Missing where it belongs to none. */
  decided?: Decided;
  /** Best first. */
  lists: List[];
  hypotheses: Hypothesis[];
}

export interface Interpretation extends Judgement {
  found: Finished[];
}

export function judge(reading: Reading, hasNext: boolean, task: Task): Judgement {
  const { models, forced } = task;
  const lists = rankLists(findLists(reading), models.lists);
  const { views, hypotheses } = formViews(reading, lists, hasNext, task);
  const judged = views.map((view) => ({ score: models.verdicts.score(view.verdict), ...view }));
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
      lists,
      hypotheses,
    };
  const { domain, isList, decided } = winner;
  const chance =
    forced !== undefined
      ? 1
      : Math.min(
          1,
          judged.reduce((sum, view) => sum + (view.domain === domain ? sigmoid(view.score) : 0), 0),
        );
  if (chance < MIN_PAGE_CONFIDENCE) return { domain: -1, isList, chance, lists, hypotheses };
  return { domain, isList, chance, decided, lists, hypotheses };
}

/** Writes out the page's visible records. */
export function conclude(judgement: Judgement, { models }: Task, explain: boolean): Interpretation {
  return { found: judgement.decided ? finish(judgement.decided, models, explain) : [], ...judgement };
}
