/** What `polyglean train` fitted for one domain, besides the words that it wrote into the domain's files. */

import { best, mean } from '../common/statistics.ts';
import { isChosen } from './assign/drafts.ts';
import { logOdds } from './categorize/verdict.ts';
import { type BayesModel, bayesScore, factExtractorOf } from './facts/methods.ts';
import { assignBy, DEFAULT_FACTS } from './facts/recognized.ts';
import type { FactExtractor } from './facts/types.ts';
import { type Judgement, judge, MIN_PAGE_CONFIDENCE } from './interpret.ts';
import { sigmoid } from './model/features.ts';
import type { Reading } from './reading.ts';
import { assemble, type Decided, decide } from './records/assemble.ts';
import type { List } from './segment/lists.ts';
import type { Task } from './views.ts';

export interface Filter extends BayesModel {
  /** A page that only the filter takes must also yield records this complete. */
  leastComplete: number;
}

export interface Trained {
  /** Naive Bayes over a page's words. It leans on the log-odds that the default gives the domain. */
  filter?: Filter;
  /** By attribute. The others keep the default's answers. */
  roles?: Record<string, BayesModel>;
  /** By the terms of `wordTerms`: how much a link's words speak for following it. */
  links?: Record<string, number>;
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** A text's words in lower case or, in a script without spaces, its pairs of characters. */
export function wordTerms(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\p{M}]{2,30}/gu) ?? [];
  const parts = words.flatMap((word) =>
    UNSPACED.test(word) ? Array.from(word.slice(1), (_, at) => word.slice(at, at + 2)) : word,
  );
  return [...new Set(parts)].map((part) => `"${part}"`);
}

/** The words in which a page speaks of itself, and the kinds of the domain's words that its text holds. */
export function pageTerms(reading: Reading, domain: number): string[] {
  const { phrases } = reading.mentions;
  const counted = (name: string, { length }: { length: number }): string =>
    `${name} ${length > 4 ? 'many' : length > 0 ? 'some' : 'none'}`;
  return [
    ...wordTerms(reading.about.text),
    ...(['keyword', 'against', 'action'] as const).map((kind) => counted(kind, phrases.hits(kind, domain))),
    ...reading
      .rolesOf(domain)
      .flatMap(({ id, attribute }) =>
        (['label', 'term'] as const).flatMap((kind) =>
          phrases.hits(kind, id).length > 0 ? counted(`${kind} ${attribute.name}`, phrases.hits(kind, id)) : [],
        ),
      ),
  ];
}

/** The log-odds that the default gives a domain, above or below its threshold as it took the page or not. */
export function defaultOdds({ domain: taken, chance, hypotheses }: Judgement, domain: number): number {
  const own = hypotheses.reduce((sum, one) => sum + (one.domain === domain ? one.chance : 0), 0);
  return logOdds(taken === domain ? chance : Math.min(1, own) * MIN_PAGE_CONFIDENCE);
}

/** The share of the domain's attributes that a page's records fill, each by its confidence. */
export function completeness({ decided }: Judgement): number {
  const filled = decided?.choices.map((chosen) =>
    [...chosen.values()].reduce((sum, { confidence }) => sum + confidence, 0),
  );
  return filled ? mean(filled) / decided!.around.roles.filter(isChosen).length : 0;
}

/** Where a wanted domain has a filter, that decides whether the page is of it. */
export function withFilters(reading: Reading, judgement: Judgement, hasNext: boolean, task: Task): Judgement {
  const margins = new Map<number, number>();
  reading.knowledge.trained.slice(0, task.wanted).forEach((trained, domain) => {
    if (!trained?.filter) return;
    const { weights, lean, threshold } = trained.filter;
    margins.set(
      domain,
      bayesScore(weights, pageTerms(reading, domain)) + lean * defaultOdds(judgement, domain) - threshold,
    );
  });
  const [domain, margin] = best(margins, ([, one]) => one) ?? [-1, 0];
  if (margin > 0 && judgement.domain === domain)
    return { ...judgement, chance: Math.max(sigmoid(margin), judgement.chance) };
  const forced = margin > 0 ? judge(reading, hasNext, { ...task, forced: domain }) : undefined;
  if (forced && completeness(forced) >= reading.knowledge.trained[domain]!.filter!.leastComplete)
    return { ...forced, chance: sigmoid(margin) };
  const refusal = margins.get(judgement.domain);
  return refusal === undefined || refusal > 0
    ? judgement
    : { ...judgement, domain: -1, chance: sigmoid(refusal), decided: undefined };
}

function factsFor({ knowledge }: Reading, domain: number, { facts }: Task): FactExtractor | undefined {
  if (facts) return facts;
  const roles = knowledge.trained[domain]?.roles;
  return (
    roles &&
    factExtractorOf({ method: 'bayes', domains: { [knowledge.ontology.domains[domain].name]: roles } }, DEFAULT_FACTS)
  );
}

/** The page's records as this list, or else as a detail page, by whichever fact extractor the domain has. */
export function decideAs(reading: Reading, domain: number, lists: List[], list: List | undefined, task: Task): Decided {
  const facts = factsFor(reading, domain, task);
  // The records that follow their list's precedents would have no entities but the chosen ones.
  const decided = decide(assemble(reading, domain, lists, list, facts ? undefined : task.models), task.models);
  return facts ? assignBy(facts, decided) : decided;
}

export function withFacts(reading: Reading, judgement: Judgement, task: Task): Judgement {
  const { domain, lists, decided } = judgement;
  if (!decided || !factsFor(reading, domain, task)) return judgement;
  return { ...judgement, decided: decideAs(reading, domain, lists, decided.list, task) };
}
