import type { Role } from '../../recognize/vocabulary.ts';
import type { Declared } from '../declared/declared-values.ts';
import type { CardLink } from '../segment/card.ts';
import type { Region } from '../segment/region.ts';
import type { Evidence, Value } from '../types.ts';
import { keyOf } from './values.ts';

/** A value that may fill one attribute of one record. */
export interface Candidate {
  role: Role;
  value: Value;
  key: string | number;
  /** Its range in the visible text; -1 where it is not visible. */
  start: number;
  end: number;
  /** Where it came from, if not from the visible text. */
  origin: Origin | undefined;
  /** The same for candidates in the same place of a list's template. */
  path: number;
  /** Also tells apart the candidates that one record has there. */
  column: number;
  /** For a recognized value in a list: stands for how it is written and labelled. */
  form: number;
  features: number[];
  /** The log-odds of its being right rather than nothing being so. */
  score: number;
  /** Its chance among its rivals, from its own features. */
  chance: number;
  /** The same for all the rivals that give its value, together. */
  support: number;
  votes: number[] | undefined;
  confidence: number;
  /** Its chance and confidence are final. */
  isSettled: boolean;
  /** It was not weighed, but stands where other records of its list had the value. */
  isFollower: boolean;
  /** What chose it, where the models did not. */
  reason: string | undefined;
}

export type Origin = Pick<Evidence, 'source' | 'text' | 'span'>;

/** A record in the making. */
export interface Draft {
  region: Region;
  links: CardLink[];
  declared: Declared[];
  /** By the index of the attribute in its domain. */
  candidates: Candidate[][];
  /** By attribute too: stands for where and how the record shows values of its type. */
  layouts: number[];
}

export function candidate(
  role: Role,
  value: Value,
  features: number[],
  path: number,
  place: [number, number] | Origin,
  key: Candidate['key'] = keyOf(value),
): Candidate {
  const isVisible = Array.isArray(place);
  return {
    role,
    value,
    key,
    start: isVisible ? place[0] : -1,
    end: isVisible ? place[1] : -1,
    origin: isVisible ? undefined : place,
    path,
    column: 0,
    form: 0,
    features,
    score: 0,
    chance: 0,
    support: 0,
    votes: undefined,
    confidence: 0,
    isSettled: false,
    isFollower: false,
    reason: undefined,
  };
}

/** The first of the likeliest rivals. */
export function leaderOf(rivals: Candidate[]): Candidate | undefined {
  let leader: Candidate | undefined;
  for (const one of rivals) if (!leader || one.chance > leader.chance) leader = one;
  return leader;
}
