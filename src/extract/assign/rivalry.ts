import { isNumeric } from '../../ontology/numeric.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { mix } from '../layout/elements.ts';
import { overlap } from '../layout/outline.ts';
import { tally } from '../model/features.ts';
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
  linkWords: string,
): void {
  const { reading, isList } = around;
  const { role } = candidates[0];
  const { attribute } = role;
  const isText = isFreeText(role, reading);
  const occurrences = tally(candidates.map(({ key }) => key));
  const declared = draft.declared.filter((one) => one.role === role).map(({ value }) => keyOf(value));
  const sizes = isNumeric(attribute) ? candidates.map(({ value }) => magnitude(reading, attribute, value)) : [];
  const largest = sizes.reduce(
    (most, size, index) => (candidates[index].features[F.hasUnit] ? Math.max(most, size) : most),
    0,
  );
  const anyShows = candidates.some(
    ({ start, features }) =>
      start >= 0 &&
      !features[F.impliedByChild] &&
      !features[F.inChrome] &&
      features[F.rivalBefore] + features[F.otherLabelBefore] < 1,
  );
  if (attribute.type === 'money') describeRivalPrices(candidates);
  if (attribute.type === 'date') describeDates(around, candidates);
  const ordinals = new Map<number, number>();
  candidates.forEach((one, index) => {
    const { features: row, key } = one;
    describeAttribute(role, row);
    topics.describe(one, isList);
    row[F.inList] = +isList;
    row[F.hasLexicon] = +reading.knowledge.vocabulary.isNative;
    row[F.unseenWhileOthersShow] = +(one.start < 0 && anyShows);
    // Precedents leave out most of a record's words, so for them nothing may depend on how many there are.
    if (!isText) {
      row[F.candidates] = occurrences.size;
      row[F.ordinal] = index;
      row[F.shareOfOccurrences] = (occurrences.get(key)! - 1) / candidates.length;
    }
    row[F.occurrences] = isText && isList ? 0 : occurrences.get(key)!;
    if (largest > 0) row[F.shareOfLargest] = sizes[index] / largest;
    if (typeof key === 'string' && key.length >= 3 && linkWords)
      row[F.inLinkAddress] = isText ? overlap(key, linkWords) * Math.min(1, key.length / 16) : +linkWords.includes(key);
    if (declared.length > 0) {
      const agreement = Math.max(
        ...declared.map((other) => (other === key ? 1 : isText ? wordsInCommon(key as string, other as string) : 0)),
      );
      row[F.agreesWithMarkup] = agreement;
      row[F.differsFromMarkup] = +(agreement < 0.3);
    }
    if (isText) row[F.unsupported] = +SUPPORT.every((feature) => row[feature] < 0.5);
    const ordinal = ordinals.get(one.path) ?? 0;
    ordinals.set(one.path, ordinal + 1);
    one.column = mix(one.path, ordinal);
  });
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
