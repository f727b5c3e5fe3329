import { best } from '../common/statistics.ts';
import { formHypotheses, type Hypothesis } from './categorize/hypotheses.ts';
import { describeKind } from './categorize/page-kind.ts';
import { describeVerdict } from './categorize/verdict.ts';
import type { FactExtractor } from './facts/types.ts';
import { sigmoid, softmax } from './model/features.ts';
import type { Models } from './model/models.ts';
import type { Reading } from './reading.ts';
import { assemble, type Decided, decide } from './records/assemble.ts';
import type { List } from './segment/lists.ts';

/** A view less likely than this is not worth extracting. */
const MIN_CHANCE = 0.1;
/** Nor is a kind of page that is less likely than this, unless the other kind fits no domain. */
const MIN_KIND_CHANCE = 0.2;
/** How much a wanted domain is preferred to one that only competes: a user's own often overlaps a built-in one. */
const PREFERENCE = 2;

/** A page taken as a list or a detail page of one domain, with the records that this gives. */
export interface View {
  domain: number;
  isList: boolean;
  kindChance: number;
  decided: Decided;
  /** The features by which the view is accepted or not. */
  verdict: number[];
}

export interface Task {
  models: Models;
  /** How many domains, from the first, are wanted. */
  wanted: number;
  /** The domain that the page belongs to, whatever it looks like. */
  forced?: number;
  /** Gives entities their roles, in place of the models. */
  facts?: FactExtractor;
}

/** The likeliest domain for each kind of page that this one may be. `lists` are ranked. */
export function formViews(
  reading: Reading,
  lists: List[],
  hasNext: boolean,
  task: Task,
): { views: View[]; hypotheses: Hypothesis[] } {
  const { models, wanted, forced } = task;
  const isForced = forced !== undefined;
  const { domains } = reading.knowledge.ontology;
  const hypotheses = formHypotheses(reading, lists[0]);
  const listChance =
    lists.length === 0 ? 0 : sigmoid(models.kinds.score(describeKind(reading, lists[0], hasNext, hypotheses)));
  const views: View[] = [];
  for (const isList of listChance > 0.5 ? [true, false] : [false, true]) {
    const kindChance = isList ? listChance : 1 - listChance;
    const rivals = hypotheses.filter((one) => one.isList === isList);
    if (rivals.length === 0) continue;
    const chances = softmax(models.pages.scoreRivals(rivals.map(({ features }) => features)));
    for (const one of rivals) one.chance = chances[one.domain] * kindChance;
    const likeliest =
      forced ?? best(chances.keys(), (index) => chances[index] * (domains[index].builtIn ? 1 : PREFERENCE))!;
    const { name, parent } = domains[likeliest];
    // Doubt between a domain and its broader or narrower one is no doubt that the page is of one of them.
    const chance = isForced
      ? 1
      : chances.reduce(
          (sum, one, index) =>
            sum + (index === likeliest || domains[index].parent === name || domains[index].name === parent ? one : 0),
          0,
        );
    let domain = likeliest;
    while (domain >= wanted) domain = domains.findIndex((other) => other.name === domains[domain].parent);
    if (domain < 0 || chance * kindChance < MIN_CHANCE || (views.length > 0 && kindChance < MIN_KIND_CHANCE)) continue;
    const decided = decide(assemble(reading, domain, lists, isList ? lists[0] : undefined, models), models);
    views.push({
      domain,
      isList,
      kindChance,
      decided,
      verdict: describeVerdict(rivals[likeliest], chance, kindChance, decided, models),
    });
  }
  return { views, hypotheses };
}
