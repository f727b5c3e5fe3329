import { CANDIDATE_FEATURES, VOTE_FEATURES } from '../assign/features.ts';
import { PAGE_FEATURES } from '../categorize/features.ts';
import { LIST_FEATURES } from '../segment/lists.ts';
import { MEMBER_FEATURES } from '../segment/membership.ts';
import { Forest, type ForestData } from './forest.ts';

/** The trained decisions, in the order in which a page meets them, with the features of each. */
export const DECISIONS = {
  lists: LIST_FEATURES,
  pages: PAGE_FEATURES,
  words: CANDIDATE_FEATURES,
  values: CANDIDATE_FEATURES,
  votes: VOTE_FEATURES,
  members: MEMBER_FEATURES,
};

export type Decision = keyof typeof DECISIONS;
export type Models = Record<Decision, Forest>;
export type Weights = Record<Decision, ForestData>;

export function modelsOf(weights: Weights): Models {
  const entries = Object.entries(DECISIONS).map(([name, features]) => [name, new Forest(weights[name as Decision], features)]);
  return Object.fromEntries(entries);
}
