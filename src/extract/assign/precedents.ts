import type { Role } from '../../recognize/vocabulary.ts';
import { best, tally } from '../model/features.ts';
import type { Value } from '../types.ts';
import { type Candidate, candidate, type Draft } from './candidate.ts';
import { CANDIDATE_FEATURES } from './features.ts';

/** A record is a precedent only if its value was this likely, or each candidate this unlikely. */
const SURE = 0.7;
const UNLIKELY = 0.2;
const BARREN = 0.03;
const MIN_PRECEDENTS = 2;

/** What records of one layout made of an attribute: `winner` is missing where they had no value. */
export interface Precedent {
  winner: Candidate | undefined;
  /** The winner's place among the candidates at its path, and how many those were. */
  ordinal: number;
  count: number;
}

/**
 * What a few of a list's records, weighed in full, tell of where each attribute
 * stands in the template, so that records of the same layout need no weighing.
 */
export class Precedents {
  /** Some attribute's words are only a piece of their element's. */
  usesPieces = false;
  readonly #precedents = new Map<Role, Map<number, Precedent>>();
  readonly #homes = new Map<Role, Precedent[]>();
  readonly #barren = new Map<Role, Set<number>>();
  readonly #worded = new Set<Role>();

  constructor(roles: Role[], sample: Draft[]) {
    roles.forEach((role, attribute) => {
      const outcomes = sample.map(({ candidates }) => outcomeOf(candidates[attribute]));
      const byLayout = new Map<number, Precedent>();
      for (const [layout, count] of tally(sample.map(({ layouts }) => layouts[attribute]))) {
        const agreed = agreement(outcomes.filter((_, index) => sample[index].layouts[attribute] === layout));
        if (agreed && count >= MIN_PRECEDENTS) byLayout.set(layout, agreed);
      }
      this.#precedents.set(role, byLayout);
      const homes = [...new Set(outcomes.flatMap((outcome) => outcome?.winner?.path ?? []))].flatMap((path) => {
        const holders = outcomes.filter((_, index) =>
          sample[index].candidates[attribute].some((one) => one.path === path),
        );
        return (holders.length > MIN_PRECEDENTS && agreement(holders)) || [];
      });
      this.#homes.set(role, homes);
      this.usesPieces ||= homes.some(({ winner }) => winner!.features[CANDIDATE_FEATURES.at.isPiece] > 0);
      const isWorded = ({ confidence, features }: Candidate): boolean =>
        confidence >= UNLIKELY && !features[CANDIDATE_FEATURES.at.spelledOut];
      if (sample.some(({ candidates }) => candidates[attribute].some(isWorded))) this.#worded.add(role);
      const uses = new Map<number, number>();
      for (const { path, chance } of sample.flatMap(({ candidates }) => candidates[attribute]))
        uses.set(path, chance > BARREN ? -Infinity : (uses.get(path) ?? 0) + 1);
      this.#barren.set(role, new Set([...uses].filter(([, count]) => count >= MIN_PRECEDENTS).map(([path]) => path)));
    });
  }

  /** For recognized values: what records made of them that had them in just the same places. */
  precedentFor(role: Role, layout: number): Precedent | undefined {
    return this.#precedents.get(role)!.get(layout);
  }

  /** For words: the places that held the attribute in each of the sample's records that had them. */
  homesOf(role: Role): Precedent[] {
    return this.#homes.get(role)!;
  }

  isBarren(role: Role, path: number): boolean {
    return this.#barren.get(role)!.has(path);
  }

  /** Whether any of the sample's records may have had the attribute in its own words. */
  takesWords(role: Role): boolean {
    return this.#worded.has(role);
  }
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
