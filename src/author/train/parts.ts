/** Each part of a domain's training. It is learned in every fold, and stays only if the unseen sites gain by it. */

import { groupBy } from '../../common/group-by.ts';
import { mean } from '../../common/statistics.ts';
import { type LinkExample, learnLinks, linkExamples, rankingOf } from '../../crawl/links/learn-links.ts';
import { judge } from '../../extract/interpret.ts';
import { findNextPage } from '../../extract/next-page.ts';
import { completeness, defaultOdds, pageTerms } from '../../extract/trained.ts';
import type { PageInput } from '../../extract/types.ts';
import type { Addition } from '../../learn/domain/additions.ts';
import { learnFilter, UNFIT_WEIGHT } from '../../learn/domain/learn-filter.ts';
import type { Evaluation } from '../../learn/evaluation/evaluate.ts';
import { questionsOf } from '../../learn/facts/examples.ts';
import { learnBayes } from '../../learn/facts/learn-bayes.ts';
import { dealSites } from '../../learn/naive-bayes.ts';
import type { Domain } from '../../ontology/types.ts';
import type { Learner, Trial } from './trial.ts';

/** Of equally good ones, the first: the default knows many more pages than a user's corpus has. */
const LEANS = [8, 4, 2, 0];
/** A classifier slows extraction and is hard to inspect, so it must gain this much. */
const MIN_GAIN = 0.01;
const MIN_UNFIT_PAGES = 3;
const MIN_LINKED_SITES = 3;

export interface Outcome {
  /** The cross-validated figure without the part, and with what was kept of it or, where nothing was, with all. */
  before: number | null;
  after: number | null;
  isKept: boolean;
  /** What was learned, or why nothing was. */
  note: string;
}

const nothing = (note: string): Outcome => ({ before: null, after: null, isKept: false, note });

const fieldsOf = ({ stages }: Evaluation): number => stages.fields?.f1 ?? 0;

/** Revises every learner, and then keeps the change for those attributes that `isGain` accepts. */
async function tryByAttribute(
  trial: Trial,
  domain: Domain,
  revise: (learner: Learner, attributes: string[]) => Learner,
  isGain: (gain: number) => boolean,
): Promise<Omit<Outcome, 'note'>> {
  const revised = (attributes: string[]): Learner[] => trial.learners.map((learner) => revise(learner, attributes));
  const all = domain.attributes.map(({ name }) => name);
  const [before, whole] = [await trial.score(trial.learners), await trial.score(revised(all))];
  const f1 = ({ attributes }: Evaluation, name: string): number => {
    const score = attributes[`${domain.name}.${name}`];
    // F1 does not tell wrong answers from none.
    return score?.precision === 0 ? -MIN_GAIN : (score?.f1 ?? 0);
  };
  const gaining = all.filter((name) => isGain(f1(whole, name) - f1(before, name)));
  const learners = revised(gaining);
  const sizeOf = ({ additions, trained }: Learner): number => additions.length + Object.keys(trained).length;
  const isChanged = sizeOf(learners[learners.length - 1]) > sizeOf(trial.final);
  const after = fieldsOf(gaining.length === all.length || !isChanged ? whole : await trial.score(learners));
  const isKept = isChanged && after >= fieldsOf(before);
  if (isKept) trial.learners.splice(0, Infinity, ...learners);
  return { before: fieldsOf(before), after, isKept };
}

/** Words, patterns or cardinalities. They serve the labelled sites too, so it is enough that no other loses. */
export async function tryAdditions(
  trial: Trial,
  domain: Domain,
  learn: (learner: Learner) => Promise<Addition[]>,
  select: (additions: Addition[]) => Addition[],
): Promise<Outcome> {
  const learned = new Map<Learner, Addition[]>();
  for (const learner of trial.learners) learned.set(learner, await learn(learner));
  const { final } = trial;
  if (select([...final.additions, ...learned.get(final)!]).length === final.additions.length)
    return nothing('the pages show nothing new');
  const outcome = await tryByAttribute(
    trial,
    domain,
    (learner, attributes) => ({
      ...learner,
      additions: select([
        ...learner.additions,
        ...learned.get(learner)!.filter(({ attribute }) => attributes.includes(attribute)),
      ]),
    }),
    (gain) => gain >= 0,
  );
  const added = groupBy(trial.final.additions.slice(final.additions.length), ({ attribute }) => attribute);
  return {
    ...outcome,
    note: [...added].map(([name, { length }]) => (length > 1 ? `${name} (${length})` : name)).join(', '),
  };
}

export async function tryRoles(trial: Trial, domain: Domain): Promise<Outcome> {
  const learned = new Map<Learner, Learner['trained']['roles']>();
  for (const learner of trial.learners) {
    const questions = (await trial.place(learner)).flatMap((placed) => questionsOf(placed));
    learned.set(
      learner,
      Object.fromEntries(
        [...groupBy(questions, ({ attribute }) => attribute)].map(([name, own]) => [name, learnBayes(own, LEANS)]),
      ),
    );
  }
  const outcome = await tryByAttribute(
    trial,
    domain,
    (learner, attributes) => {
      const roles = Object.entries(learned.get(learner)!).filter(([name]) => attributes.includes(name));
      return roles.length > 0
        ? { ...learner, trained: { ...learner.trained, roles: Object.fromEntries(roles) } }
        : learner;
    },
    (gain) => gain > MIN_GAIN,
  );
  return { ...outcome, note: Object.keys(trial.final.trained.roles ?? {}).join(', ') };
}

/** The pages' F1, were the unfit ones as common as in a crawl. */
function inCrawl({ stages }: Evaluation): number {
  const { precision, recall } = stages.domain ?? {};
  return precision && recall ? 2 / (1 / recall + 1 + UNFIT_WEIGHT * (1 / precision - 1)) : 0;
}

export async function tryFilter(trial: Trial): Promise<Outcome> {
  const unfit = trial.pages.filter(({ domain }) => !domain).length;
  if (unfit < MIN_UNFIT_PAGES) return nothing(`too few unfit pages: it needs ${MIN_UNFIT_PAGES}, and has ${unfit}`);
  const learners: Learner[] = [];
  for (const learner of trial.learners) {
    const reader = await trial.readerOf(learner, true);
    const examples = learner.seen.map((page) => {
      const reading = trial.read(page, reader);
      const [hasNext, task] = [findNextPage(reading) !== undefined, { models: trial.models, wanted: 1 }];
      const judgement = judge(reading, hasNext, task);
      const taken = page.domain && judgement.domain !== 0 ? judge(reading, hasNext, { ...task, forced: 0 }) : judgement;
      return {
        ...{ terms: pageTerms(reading, 0), odds: defaultOdds(judgement, 0), completeness: completeness(taken) },
        ...{ isRight: page.domain !== null, weight: 1, site: page.site },
      };
    });
    learners.push({ ...learner, trained: { ...learner.trained, filter: learnFilter(examples) } });
  }
  const [without, filtered] = [await trial.score(trial.learners, true), await trial.score(learners, true)];
  const [before, after] = [without, filtered].map(({ stages }) => stages.domain?.f1 ?? 0);
  const isKept =
    after >= before + MIN_GAIN && inCrawl(filtered) >= inCrawl(without) && fieldsOf(filtered) >= fieldsOf(without);
  if (isKept) trial.learners.splice(0, Infinity, ...learners);
  const filter = trial.final.trained.filter;
  return {
    before,
    after,
    isKept,
    note: filter ? `${Object.keys(filter.weights).length} words, threshold ${filter.threshold}` : '',
  };
}

/** `crawled` are pages of the domain that a store keeps, and `addresses` those of more. */
export async function tryLinks(trial: Trial, crawled: PageInput[], addresses: string[]): Promise<Outcome> {
  const reader = await trial.readerOf({ additions: [], trained: {} }, true);
  const labelled = trial.pages.flatMap(({ domain, url, next = [], records }) =>
    domain
      ? [url, ...next, ...records.flatMap(({ fields }) => fields.url ?? [])].map((href) =>
          URL.parse(String(href ?? ''), url),
        )
      : [],
  );
  const fit = [...labelled, ...addresses.map((address) => URL.parse(address))].filter((url) => url !== null);
  const readings = [
    ...trial.pages.map((page) => trial.read(page, reader)),
    ...crawled.map((input) => reader.read(input)),
  ];
  const pages = readings.map((reading) => linkExamples(reading, fit)).filter(({ length }) => length > 0);
  const siteOf = ([{ site }]: LinkExample[]): string => site;
  const sites = new Set(pages.map(siteOf)).size;
  if (sites < MIN_LINKED_SITES)
    return nothing(`too few sites with telling links: it needs ${MIN_LINKED_SITES}, and has ${sites}`);
  const rankings = dealSites(pages, siteOf, trial.learners.length - 1).flatMap((fold) => {
    const weights = learnLinks(pages.filter((page) => !fold.includes(page)));
    return fold.map((page) => [rankingOf(page), rankingOf(page, weights)]);
  });
  const [before, after] = [0, 1].map((column) => mean(rankings.map((pair) => pair[column])));
  const isKept = after >= before + MIN_GAIN;
  const links = learnLinks(pages);
  if (isKept) trial.final.trained = { ...trial.final.trained, links };
  return { before, after, isKept, note: isKept ? `${Object.keys(links).length} words from ${sites} sites` : '' };
}
