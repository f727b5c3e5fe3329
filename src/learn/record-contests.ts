import { best, spread } from '../common/statistics.ts';
import type { Candidate } from '../extract/assign/candidate.ts';
import { type CandidateDecision, decisionFor } from '../extract/assign/weigh.ts';
import type { Models } from '../extract/model/models.ts';
import { type Assembly, assemble, decide } from '../extract/records/assemble.ts';
import { agreement } from './agreement.ts';
import type { Contest, Example } from './binning.ts';
import type { LabelledRecord } from './corpus.ts';
import type { Lesson } from './lessons.ts';

const USABLE_LIST = 0.3;

/** A page's drafts, each with the labelled record that it is, if any. */
export interface Study {
  lesson: Lesson;
  assembly: Assembly;
  records: (LabelledRecord | undefined)[];
}

export interface FieldContest extends Contest {
  decision: CandidateDecision;
  rivals: (Example & { candidate: Candidate })[];
}

/** Drafts at most `limit` of a page's records from its true domain and its best list. */
export function study(lesson: Lesson, limit: number, models?: Models): Study | undefined {
  const { page, reading, domain, lists, qualities, aligner } = lesson;
  if (domain < 0 || page.records.length === 0) return undefined;
  if (page.kind !== 'list') return { lesson, assembly: assemble(reading, domain, lists), records: [page.records[0]] };
  const list = best(lists, (one) => qualities.get(one)!);
  if (!list || qualities.get(list)! < USABLE_LIST) return undefined;
  const assembly = assemble(reading, domain, lists, list, models);
  const pairings = aligner!.align(assembly.drafts.map(({ region }) => region));
  const kept = spread([...assembly.drafts.keys()], limit);
  return {
    lesson,
    assembly: { ...assembly, drafts: kept.map((index) => assembly.drafts[index]) },
    records: kept.map((index) => pairings[index]?.record),
  };
}

export function fieldContests({ lesson, assembly: { drafts, around }, records }: Study): FieldContest[] {
  const { page, reading, fold } = lesson;
  // A list teaches more than a detail page, but far less than as many separate pages would.
  const weight = lesson.weight * records.length ** -0.75;
  return drafts.flatMap(({ candidates }, index) =>
    around.roles.flatMap((role, attribute) => {
      const record = records[index];
      const answers = record?.fields[role.attribute.name];
      if (
        !record ||
        candidates[attribute].length === 0 ||
        !page.scored.includes(role.attribute.name) ||
        (record.optional && !answers)
      )
        return [];
      const rivals = candidates[attribute].map((candidate) => ({
        candidate,
        features: candidate.features,
        label: agreement(role.attribute, answers, candidate.value, reading.knowledge.ontology),
      }));
      return { decision: decisionFor(role, reading), rivals, weight, fold };
    }),
  );
}

/** Each finalist is judged alone, so that its score is the chance of its being right. */
export function voteContests({ rivals, weight, fold }: FieldContest): Contest[] {
  return rivals.flatMap(({ candidate: { votes }, label }) =>
    votes ? { rivals: [{ features: votes, label }], weight, fold } : [],
  );
}

export function memberContests(lesson: Lesson, models: Models): Contest[] {
  const studied = lesson.page.kind === 'list' ? study(lesson, Infinity, models) : undefined;
  if (!studied) return [];
  const { assembly, records } = studied;
  const { memberships, drafts } = decide(assembly, models);
  const paired = new Set(drafts.flatMap(({ links }, index) => (records[index] && links[0] ? links[0].href : [])));
  const weight = lesson.weight * Math.sqrt(4 / drafts.length);
  return memberships!.flatMap((features, index) => {
    const isRepeat = !records[index] && paired.has(drafts[index].links[0]?.href);
    return records[index]?.optional || isRepeat
      ? []
      : { rivals: [{ features, label: +(records[index] !== undefined) }], weight, fold: lesson.fold };
  });
}
