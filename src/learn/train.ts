import { CANDIDATE_DECISIONS, decisionFor, scoreCandidates } from '../extract/assign/choose.ts';
import type { Candidate } from '../extract/assign/candidate.ts';
import { CANDIDATE_FEATURES } from '../extract/assign/features.ts';
import { describeKind } from '../extract/categorize/page-kind.ts';
import { formHypotheses } from '../extract/categorize/hypotheses.ts';
import { best, spread } from '../extract/model/features.ts';
import { Forest } from '../extract/model/forest.ts';
import { DECISIONS, type Decision, type Models, type Weights } from '../extract/model/models.ts';
import { findNextPage } from '../extract/next-page.ts';
import type { Reader } from '../extract/reader.ts';
import { assemble, decide } from '../extract/records/assemble.ts';
import { rankLists } from '../extract/segment/lists.ts';
import { agreement } from './agreement.ts';
import { binExamples, type Example } from './binning.ts';
import { type BoostSettings, boost } from './boost.ts';
import type { LabelledPage } from './corpus.ts';
import { FOLDS, type Lesson, prepareLessons } from './lessons.ts';

/** Chosen by cross-validation grouped by site. */
export const SETTINGS: Record<Decision, BoostSettings> = {
  lists: { trees: 160, depth: 4, rate: 0.06, featureShare: 0.4, smoothing: 3 },
  kinds: { trees: 300, depth: 2, rate: 0.06, featureShare: 0.15, smoothing: 2 },
  pages: { trees: 500, depth: 3, rate: 0.06, featureShare: 0.15, smoothing: 2 },
  titles: { trees: 120, depth: 4, rate: 0.14, featureShare: 0.25, smoothing: 3 },
  places: { trees: 120, depth: 4, rate: 0.14, featureShare: 0.25, smoothing: 3 },
  words: { trees: 120, depth: 4, rate: 0.14, featureShare: 0.25, smoothing: 3 },
  amounts: { trees: 200, depth: 5, rate: 0.12, featureShare: 0.25, smoothing: 3 },
  terms: { trees: 150, depth: 5, rate: 0.12, featureShare: 0.25, smoothing: 3 },
  votes: { trees: 80, depth: 4, rate: 0.08, featureShare: 0.6, smoothing: 5 },
  members: { trees: 60, depth: 3, rate: 0.12, featureShare: 0.7, smoothing: 3 },
};
const RECORDS_A_PAGE = 10;
const GOOD_LIST = 0.5;

export interface Training {
  weights: Weights;
  /** For each fold, the models that never saw its sites. */
  heldOutWeights: Weights[];
}

/**
 * Trains each decision in turn. A later one learns from the scores that earlier ones give to sites they never saw,
 * so that it knows how far to trust them, and its confidences hold on new sites.
 */
export function train(pages: LabelledPage[], reader: Reader, report: (step: string) => void = () => {}): Training {
  const weights = {} as Weights;
  const heldOut = Array.from({ length: FOLDS }, () => ({}) as Models);
  const heldOutWeights = heldOut.map(() => ({}) as Weights);
  const fit = (decision: Decision, examples: Example[]): void => {
    report(`${decision}: ${examples.length} examples`);
    const features = DECISIONS[decision];
    const binned = binExamples(examples, features.names.length);
    const without = (fold: number): number[] => examples.flatMap((example, row) => (example.fold === fold ? [] : row));
    weights[decision] = boost(binned, without(-1), features, SETTINGS[decision]);
    heldOut.forEach((models, fold) => {
      heldOutWeights[fold][decision] = boost(binned, without(fold), features, SETTINGS[decision]);
      models[decision] = new Forest(heldOutWeights[fold][decision], features);
    });
  };
  const lessons = prepareLessons(pages, reader);
  fit('lists', lessons.flatMap(listExamples));
  for (const lesson of lessons) lesson.lists = rankLists(lesson.lists, heldOut[lesson.fold].lists);
  fit('kinds', lessons.flatMap(kindExamples));
  fit('pages', lessons.flatMap(pageExamples));

  const studies = lessons.flatMap((lesson) => study(lesson, RECORDS_A_PAGE) ?? []);
  const graded = studies.flatMap(gradeCandidates);
  for (const decision of CANDIDATE_DECISIONS) {
    fit(decision, graded.flatMap(({ candidate, ...example }) => (decisionFor(candidate) === decision && !isCoincidence(candidate, example.label) ? { ...example, features: candidate.features } : [])));
  }
  for (const { lesson, assembly } of studies) scoreCandidates(assembly.around, assembly.drafts, heldOut[lesson.fold]);
  fit('votes', graded.flatMap(({ candidate, label, ...example }) => (candidate.votes ? { ...example, features: candidate.votes, label: Math.ceil(label) } : [])));
  fit('members', lessons.flatMap((lesson) => memberExamples(lesson, heldOut[lesson.fold])));
  return { weights, heldOutWeights };
}

function listExamples({ page, lists, qualities, fold, weight }: Lesson): Example[] {
  const top = Math.max(0, ...qualities.values());
  if (page.kind !== 'list' || top < GOOD_LIST) return [];
  return lists.map((list) => ({ features: list.features, label: (qualities.get(list)! / top) ** 6, weight, fold }));
}

function kindExamples({ page, reading, domain, lists, fold, weight }: Lesson): Example[] {
  if (domain < 0 || lists.length === 0) return [];
  const features = describeKind(reading, lists[0], findNextPage(reading) !== undefined, formHypotheses(reading, lists[0]));
  return [{ features, label: +(page.kind === 'list'), weight, fold }];
}

/** A page of a domain teaches only as its true kind. A page of none teaches as both. */
function pageExamples({ page, reading, domain, lists, qualities, fold, weight }: Lesson): Example[] {
  if (page.kind === 'list' && domain >= 0 && !(qualities.get(lists[0])! > 0.2)) return [];
  return formHypotheses(reading, lists[0])
    .filter(({ isList }) => domain < 0 || isList === (page.kind === 'list'))
    .map((hypothesis) => ({ features: hypothesis.features, label: +(hypothesis.domain === domain), weight, fold }));
}

/** The right value in a menu or another offer's card is right by chance, and would teach the models to look there. */
function isCoincidence({ features, role }: Candidate, label: number): boolean {
  const { inRelated, inOtherList, inChrome } = CANDIDATE_FEATURES.at;
  return label > 0 && role.attribute.role !== 'title' && Math.max(features[inRelated], features[inOtherList], features[inChrome]) >= 0.7;
}

/** Drafts a page's records from its true domain and its best list, and pairs them with their labels. */
function study(lesson: Lesson, limit: number) {
  const { page, reading, domain, lists, qualities, aligner } = lesson;
  if (domain < 0 || page.records.length === 0) return undefined;
  if (page.kind === 'detail') return { lesson, assembly: assemble(reading, domain, lists), records: [page.records[0]] };
  const list = best(lists, (one) => qualities.get(one)!);
  if (!list || qualities.get(list)! < 0.3) return undefined;
  const assembly = assemble(reading, domain, lists, list);
  const pairings = aligner!.align(assembly.drafts.map(({ region }) => region));
  const kept = spread([...assembly.drafts.keys()], limit);
  return { lesson, assembly: { ...assembly, drafts: kept.map((index) => assembly.drafts[index]) }, records: kept.map((index) => pairings[index]?.record) };
}

function gradeCandidates({ lesson, assembly, records }: NonNullable<ReturnType<typeof study>>) {
  const { page, reading, fold } = lesson;
  // A list teaches more than a detail page, but far less than as many separate pages would.
  const weight = lesson.weight * records.length ** -0.75;
  return assembly.drafts.flatMap(({ candidates }, index) => {
    const record = records[index];
    if (!record) return [];
    return candidates.flat().flatMap((candidate) => {
      const { attribute } = candidate.role;
      const answers = record.fields[attribute.name];
      if (!page.scored.includes(attribute.name) || (record.optional && !answers)) return [];
      return { candidate, label: agreement(attribute, answers, candidate.value, reading.knowledge.ontology), weight, fold };
    });
  });
}

function memberExamples(lesson: Lesson, models: Models): Example[] {
  const studied = lesson.page.kind === 'list' ? study(lesson, Infinity) : undefined;
  if (!studied) return [];
  const { assembly, records } = studied;
  const { memberships, drafts } = decide(assembly, models);
  const paired = new Set(drafts.flatMap(({ links }, index) => (records[index] && links[0] ? links[0].href : [])));
  return memberships!.flatMap((features, index) => {
    const isRepeat = !records[index] && paired.has(drafts[index].links[0]?.href);
    return records[index]?.optional || isRepeat ? [] : { features, label: +(records[index] !== undefined), weight: lesson.weight * (4 / drafts.length) ** 0.5, fold: lesson.fold };
  });
}
