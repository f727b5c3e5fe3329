import { best, countOf } from '../../common/statistics.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import type { Value } from '../types.ts';
import { type Candidate, candidate, type Draft } from './candidate.ts';
import { CANDIDATE_FEATURES } from './features.ts';

const F = CANDIDATE_FEATURES.at;
/** A record is a precedent only if its value was this likely, or each candidate this unlikely. */
const SURE = 0.7;
const UNLIKELY = 0.2;
const BARREN = 0.08;
const MIN_PRECEDENTS = 2;

/** What records of one layout made of an attribute: `winner` is missing where they had no value. */
export interface Precedent {
  winner: Candidate | undefined;
  /** The winner's place among the candidates at its path, and how many those were. */
  ordinal: number;
  count: number;
}

/** What the sample tells of one attribute. */
interface Lesson {
  byLayout: Map<number, Precedent>;
  homes: Precedent[];
  barren: number[];
  isWorded: boolean;
}

/**
 * What a few of a list's records, weighed in full, tell of where each attribute
 * stands in the template, so that records of the same layout need no weighing.
 */
export class Precedents {
  /** Some attribute's words are only a piece of their element's. */
  readonly usesPieces: boolean;
  readonly #firstRole: number;
  readonly #lessons: Lesson[];

  constructor(roles: Role[], sample: Draft[]) {
    this.#firstRole = roles[0].id;
    this.#lessons = roles.map((_, attribute) => lessonOf(sample, attribute));
    this.usesPieces = this.#lessons.some(({ homes }) => homes.some(({ winner }) => winner!.features[F.isPiece] > 0));
  }

  /** For recognized values: what records made of them that had them in just the same places. */
  precedentFor(role: Role, layout: number): Precedent | undefined {
    return this.#lessonOn(role).byLayout.get(layout);
  }

  /** The places that held the attribute in each of the sample's records that had them. */
  homesOf(role: Role): Precedent[] {
    return this.#lessonOn(role).homes;
  }

  isBarren(role: Role, path: number): boolean {
    return this.#lessonOn(role).barren.includes(path);
  }

  /** Whether any of the sample's records may have had the attribute in its own words. */
  takesWords(role: Role): boolean {
    return this.#lessonOn(role).isWorded;
  }

  #lessonOn({ id }: Role): Lesson {
    return this.#lessons[id - this.#firstRole];
  }
}

function lessonOf(sample: Draft[], attribute: number): Lesson {
  const lesson: Lesson = { byLayout: new Map(), homes: [], barren: [], isWorded: false };
  const rivals = sample.map(({ candidates }) => candidates[attribute]);
  const outcomes = rivals.map(outcomeOf);
  const layouts = sample.map((draft) => draft.layouts[attribute]);
  const paths = outcomes.map((outcome) => outcome?.winner?.path);
  layouts.forEach((layout, first) => {
    if (layout === 0 || layouts.indexOf(layout) < first || countOf(layouts, layout) < MIN_PRECEDENTS) return;
    const agreed = agreement(outcomes.filter((_, index) => layouts[index] === layout));
    if (agreed) lesson.byLayout.set(layout, agreed);
  });
  paths.forEach((path, first) => {
    if (path === undefined || paths.indexOf(path) < first) return;
    const holders = outcomes.filter((_, index) => rivals[index].some((one) => one.path === path));
    const home = holders.length > MIN_PRECEDENTS ? agreement(holders) : undefined;
    if (home) lesson.homes.push(home);
  });
  const uses = new Map<number, number>();
  for (const candidates of rivals) {
    for (const { path, chance, confidence, features } of candidates) {
      uses.set(path, chance > BARREN ? -Infinity : (uses.get(path) ?? 0) + 1);
      lesson.isWorded ||= confidence >= UNLIKELY && !features[F.spelledOut];
    }
  }
  for (const [path, count] of uses) if (count >= MIN_PRECEDENTS) lesson.barren.push(path);
  return lesson;
}

/** A candidate that takes over its precedent's standing. */
export function following({ winner }: Precedent, value: Value, start: number, end: number): Candidate {
  const { role, features, path, column, score, chance, confidence } = winner!;
  const one = candidate(role, value, features, path, [start, end]);
  one.column = column;
  one.score = score;
  one.chance = chance;
  one.confidence = confidence;
  one.isSettled = true;
  one.isFollower = true;
  return one;
}

/** Undefined where the record is in doubt. */
function outcomeOf(rivals: Candidate[]): Precedent | undefined {
  const winner = best(rivals, ({ confidence, chance }) => confidence + chance / 10);
  if (!winner || winner.confidence < UNLIKELY) return { winner: undefined, ordinal: 0, count: 0 };
  if (winner.confidence < SURE || winner.start < 0) return undefined;
  const peers = rivals.filter(({ path }) => path === winner.path);
  return { winner, ordinal: peers.indexOf(winner), count: peers.length };
}

function agreement(outcomes: (Precedent | undefined)[]): Precedent | undefined {
  const [first] = outcomes;
  const isSame = (other: Precedent | undefined): boolean =>
    other !== undefined && other.winner?.column === first!.winner?.column && other.count === first!.count;
  return first && outcomes.every(isSame) ? best(outcomes, (outcome) => -(outcome!.winner?.confidence ?? 0)) : undefined;
}
