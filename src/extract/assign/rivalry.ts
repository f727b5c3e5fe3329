import { firstIndexes } from '../../common/statistics.ts';
import { isNumeric } from '../../ontology/numeric.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { mix } from '../layout/elements.ts';
import { overlap } from '../layout/outline.ts';
import { wordsOfLink } from '../segment/card.ts';
import type { Candidate, Draft } from './candidate.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import type { PageTopics } from './page-topics.ts';
import { describeRivalPrices } from './rival-prices.ts';
import type { Surroundings } from './surroundings.ts';
import { isFreeText, isSelfEvident, keyOf, magnitude } from './values.ts';

const F = CANDIDATE_FEATURES.at;
const SUPPORT = [
  F.labelBefore,
  F.columnHead,
  F.markupName,
  F.icon,
  F.markers,
  F.localPlace,
  F.postalCode,
  F.agreesWithMarkup,
];

export function describeAmongRivals(
  around: Surroundings,
  draft: Draft,
  candidates: Candidate[],
  topics: PageTopics,
): void {
  const { reading, isList } = around;
  const { role } = candidates[0];
  const { attribute } = role;
  const isText = isFreeText(role, reading);
  const anyShows = candidates.some(isShown);
  if (attribute.type === 'money') describeRivalPrices(candidates);
  if (attribute.type === 'date') describeDates(around, candidates);
  if (isNumeric(attribute)) describeSizes(around, candidates);
  // Precedents leave out most of a record's words, so for them nothing may depend on how many there are.
  if (!isText || !isList) describeOccurrences(candidates, isText);
  assignColumns(candidates);
  const declared = draft.declared.filter((one) => one.role === role).map(({ value }) => keyOf(value));
  const linkWords = draft.links.length > 0 && !isNumeric(attribute) ? wordsOfLink(draft.links[0]) : '';
  for (const one of candidates) {
    const { features: row, key } = one;
    describeAttribute(role, row);
    topics.describe(one, isList);
    row[F.inList] = +isList;
    row[F.hasLexicon] = +reading.knowledge.vocabulary.isNative[role.domain];
    row[F.unseenWhileOthersShow] = +(one.start < 0 && anyShows);
    if (typeof key === 'string' && key.length >= 3 && linkWords)
      row[F.inLinkAddress] = isText ? overlap(key, linkWords) * Math.min(1, key.length / 16) : +linkWords.includes(key);
    if (declared.length > 0) {
      row[F.agreesWithMarkup] = agreementWith(declared, key, isText);
      row[F.differsFromMarkup] = +(row[F.agreesWithMarkup] < 0.3);
    }
    if (isText) row[F.unsupported] = +isUnsupported(row);
  }
}

function isShown({ start, features }: Candidate): boolean {
  return (
    start >= 0 &&
    !features[F.impliedByChild] &&
    !features[F.inChrome] &&
    features[F.rivalBefore] + features[F.otherLabelBefore] < 1
  );
}

function isUnsupported(row: number[]): boolean {
  return SUPPORT.every((feature) => row[feature] < 0.5);
}

function agreementWith(declared: Candidate['key'][], key: Candidate['key'], isText: boolean): number {
  if (declared.includes(key)) return 1;
  return isText ? Math.max(...declared.map((other) => wordsInCommon(key as string, other as string))) : 0;
}

function describeSizes({ reading }: Surroundings, candidates: Candidate[]): void {
  let largest = 0;
  for (const { role, value, features } of candidates) {
    features[F.shareOfLargest] = magnitude(reading, role.attribute, value);
    if (features[F.hasUnit]) largest = Math.max(largest, features[F.shareOfLargest]);
  }
  for (const { features } of candidates)
    features[F.shareOfLargest] = largest > 0 ? features[F.shareOfLargest] / largest : 0;
}

function describeOccurrences(candidates: Candidate[], isText: boolean): void {
  const firsts = firstIndexes(candidates.map(({ key }) => key));
  const counts = firsts.map(() => 0);
  let distinct = 0;
  for (const first of firsts) if (counts[first]++ === 0) distinct++;
  for (let index = 0; index < candidates.length; index++) {
    const row = candidates[index].features;
    row[F.occurrences] = counts[firsts[index]];
    if (isText) continue;
    row[F.candidates] = distinct;
    row[F.ordinal] = index;
    row[F.shareOfOccurrences] = (row[F.occurrences] - 1) / candidates.length;
  }
}

function assignColumns(candidates: Candidate[]): void {
  const firsts = firstIndexes(candidates.map(({ path }) => path));
  const counts = firsts.map(() => 0);
  for (let index = 0; index < candidates.length; index++)
    candidates[index].column = mix(candidates[index].path, counts[firsts[index]]++);
}

/** A domain lists its dates in the order in which they fall, as birth, death and funeral do. */
function describeDates({ roles }: Surroundings, candidates: Candidate[]): void {
  const dates = [...new Set(candidates.map(({ value }) => value as string))].sort();
  const attributesBefore = roles.filter(
    ({ id, attribute }) => attribute.type === 'date' && id < candidates[0].role.id,
  ).length;
  for (const { value, features } of candidates) {
    features[F.yearsBeforeLatest] = Number.parseInt(dates[dates.length - 1], 10) - Number.parseInt(value as string, 10);
    features[F.datesBefore] = Math.min(4, dates.indexOf(value as string));
    features[F.datedAttributesBefore] = attributesBefore;
  }
}

function wordsInCommon(a: string, b: string): number {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return overlap(short, long) * Math.sqrt(short.length / Math.max(1, long.length));
}

function describeAttribute({ attribute }: Role, row: number[]): void {
  const { type, cardinality } = attribute;
  row[F.isMoney] = +(type === 'money');
  row[F.isQuantity] = +(type === 'quantity');
  row[F.isNumber] = +(type === 'number');
  row[F.isTerm] = +(type === 'term');
  row[F.isDate] = +(type === 'date');
  row[F.isPlace] = +(type === 'place');
  row[F.isTitle] = +(attribute.role === 'title');
  row[F.isName] = +attribute.names;
  row[F.isWithin] = +(attribute.within !== undefined);
  row[F.isShared] = +attribute.shared;
  row[F.isSelfEvident] = +isSelfEvident(attribute);
  row[F.recurs] = attribute.recurs === true ? 2 : +(attribute.recurs !== undefined);
  // Only whether an attribute is usual: its exact average would tell the models which one it is.
  row[F.usualCount] = +((cardinality.average ?? 1) >= 0.5);
}
