import { CANDIDATE_FEATURES, VOTE_FEATURES } from '../assign/features.ts';
import { KIND_FEATURES, PAGE_FEATURES } from '../categorize/features.ts';
import { VERDICT_FEATURES } from '../categorize/verdict.ts';
import { LIST_FEATURES } from '../segment/list-features.ts';
import { MEMBER_FEATURES } from '../segment/membership.ts';
import { directed } from './features.ts';
import { Forest, type ForestData } from './forest.ts';

const NUMBER_FEATURES = directed(CANDIDATE_FEATURES, {
  fillsElement: 1,
  small: -1,
  inBrackets: -1,
  lineLength: -1,
  candidates: -1,
  columnVaries: 1,
});

/** The trained decisions, in the order in which a page meets them, with the features of each. */
export const DECISIONS = {
  lists: LIST_FEATURES,
  kinds: KIND_FEATURES,
  pages: PAGE_FEATURES,
  titles: directed(CANDIDATE_FEATURES, {
    heading: 1,
    bold: 1,
    inMainLink: 1,
    inLink: 1,
    columnVaries: 1,
    holdsMoney: -1,
    lines: -1,
    small: -1,
    inBadge: -1,
    position: -1,
    shareOfPageTitle: 1,
    holdsNames: 1,
  }),
  places: directed(CANDIDATE_FEATURES, {
    places: 1,
    localPlace: 1,
    postalCode: 1,
    holdsMoney: -1,
    holdsTerms: -1,
    holdsNames: -1,
    holdsKeywords: -1,
    iconBeside: 1,
  }),
  words: directed(CANDIDATE_FEATURES, {
    places: -1,
    postalCode: -1,
    holdsMoney: -1,
    placeMarkers: -1,
    inTheTitle: -1,
    holdsTerms: -1,
    holdsAmounts: -1,
    holdsKeywords: -1,
    lines: -1,
  }),
  money: directed(NUMBER_FEATURES, {
    bold: 1,
    heading: 1,
    hidden: -1,
    ordinal: -1,
    startsLine: 1,
    inBadge: -1,
    slashAfter: -1,
  }),
  amounts: NUMBER_FEATURES,
  terms: directed(CANDIDATE_FEATURES, {
    fillsElement: 1,
    lineLength: -1,
    candidates: -1,
    heading: 1,
    unlisted: -1,
    recurringLevel: 0,
    amountHasPeriod: 1,
  }),
  votes: VOTE_FEATURES,
  members: MEMBER_FEATURES,
  verdicts: VERDICT_FEATURES,
};

export type Decision = keyof typeof DECISIONS;
export type Models = Record<Decision, Forest>;
export type Weights = Record<Decision, ForestData>;

export function modelsOf(weights: Weights): Models {
  const entries = Object.entries(DECISIONS).map(([name, features]) => [
    name,
    new Forest(weights[name as Decision], features),
  ]);
  return Object.fromEntries(entries);
}
