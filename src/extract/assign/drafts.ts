import { essence } from '../../recognize/characters.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { type Declared, readDeclared, type Statement } from '../declared/declared-values.ts';
import { mix } from '../layout/elements.ts';
import { overlap } from '../layout/outline.ts';
import { spread, tally } from '../model/features.ts';
import { linksOf } from '../segment/card.ts';
import type { Region } from '../segment/region.ts';
import type { Money } from '../types.ts';
import { type Candidate, candidate, type Draft } from './candidate.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import { labelledNames, relateNames } from './names.ts';
import { PageTopics } from './page-topics.ts';
import type { Surroundings } from './surroundings.ts';
import { TextCandidates } from './text-candidates.ts';
import { proposeValues } from './typed-candidates.ts';
import { Wrapper } from './wrapper.ts';
import { isFreeText, isNumeric, isSelfEvident, keyOf, magnitude } from './values.ts';

const F = CANDIDATE_FEATURES.at;
const SUPPORT = [F.labelBefore, F.columnHead, F.markupName, F.icon, F.markers, F.localPlace, F.postalCode, F.agreesWithMarkup];
const WRAPPER_SAMPLE = 5;
const MAX_PRICE_GAP = 30;

/** Where a record's values may come from. */
export interface RecordSource {
  region: Region;
  statements: Statement[];
}

/** Whether the models choose an attribute's value. Lists, phones, pictures and descriptions are gathered by rule. */
export function isChosen({ attribute }: Role): boolean {
  return !attribute.many && attribute.role !== 'description' && attribute.type !== 'image' && attribute.type !== 'phone';
}

/**
 * Gathers and describes every candidate of every record. Given `settle`, a long list's first few records are weighed
 * at once, and their wrapper reads the others.
 */
export function makeDrafts(around: Surroundings, sources: RecordSource[], settle?: (drafts: Draft[]) => void): Draft[] {
  const { reading, roles, isList } = around;
  const declared = readDeclared(reading, roles, sources.map(({ statements }) => statements));
  const texts = new TextCandidates(around);
  const topics = new PageTopics(reading);
  const draftOf = (index: number, wrapper?: Wrapper): Draft => {
    const { region } = sources[index];
    const links = isList ? linksOf(reading, region) : [];
    const draft: Draft = { region, links, declared: declared[index], candidates: roles.map(() => []), layouts: roles.map(() => 0) };
    gather(around, draft, texts, topics, wrapper);
    let linkWords: string | undefined;
    for (const rivals of draft.candidates) {
      if (rivals.length === 0 || rivals[0].isSettled) continue;
      linkWords ??= essence(links[0]?.href ?? '');
      describeAmongRivals(around, draft, rivals, topics, linkWords);
    }
    return draft;
  };
  const sampled = settle && sources.length > WRAPPER_SAMPLE + 2 ? spread([...sources.keys()], WRAPPER_SAMPLE) : [];
  const sample = sampled.map((index) => draftOf(index));
  let wrapper: Wrapper | undefined;
  if (sample.length > 0) {
    describeColumns(sample, roles);
    settle!(sample);
    wrapper = new Wrapper(roles, sample);
  }
  const drafts = sources.map((_, index) => sample[sampled.indexOf(index)] ?? draftOf(index, wrapper));
  if (isList) describeColumns(drafts, roles);
  return drafts;
}

function gather(around: Surroundings, draft: Draft, texts: TextCandidates, topics: PageTopics, wrapper: Wrapper | undefined): void {
  const { reading, roles, isList } = around;
  const settled = texts.propose(draft, wrapper);
  roles.forEach((role, index) => {
    if (!isChosen(role) || settled.includes(role)) return;
    const known = draft.candidates[index];
    const isText = isFreeText(role, reading);
    if (!isText && proposeValues(around, role, draft, wrapper)) return;
    if (role.attribute.names) known.push(...labelledNames(around, role, draft, known));
    for (const one of draft.declared) if (one.role === role && !known.some(({ key }) => key === keyOf(one.value))) known.push(fromMarkup(one));
    if (!isList || role.attribute.shared) known.push(...topics.propose(role, isList, known));
    if (isText) for (const one of known) if (one.origin && one.origin.source !== 'attribute') texts.describeWords(one.value as string, one.features);
  });
  for (const role of roles) {
    const { within, recurs } = role.attribute;
    if (within) relateNames(around, draft, role, around.roleNamed(within));
    if (typeof recurs === 'object') weighRecurrence(around, draft, role, around.roleNamed(recurs.attribute), recurs.value);
  }
}

function fromMarkup({ role, value, text, origin, span, isExactKey, rank }: Declared): Candidate {
  const row = CANDIDATE_FEATURES.blank();
  row[F.fromMarkup] = origin === 'meta' ? 0.5 : 1;
  row[F.fromState] = +(origin === 'state');
  row[F.exactMarkupKey] = +isExactKey;
  row[F.markupRank] = rank;
  return candidate(role, value, row, -100 - rank, { source: 'markup', text, span });
}

/** The size of an amount tells a rent from a purchase price, even where no word does. */
function weighRecurrence({ reading, roles }: Surroundings, draft: Draft, money: Role, kind: Role, recurring: string): void {
  const amounts = draft.candidates[roles.indexOf(money)].filter(({ features }) => features[F.hasUnit] || features[F.fromMarkup] || features[F.multiplied]);
  const near = amounts.filter(({ features }) => features[F.distanceFromMainHeading] < 40 && features[F.inOtherList] < 0.5 && !features[F.inChrome]);
  const largest = (near.length > 0 ? near : amounts).reduce<Candidate | undefined>((most, one) => (most && (most.key as number) >= (one.key as number) ? most : one), undefined);
  if (!largest) return;
  const kinds = draft.candidates[roles.indexOf(kind)];
  kind.attribute.terms.forEach(({ id }, index) => {
    if (!kinds.some(({ value }) => value === id)) kinds.push(candidate(kind, id, CANDIDATE_FEATURES.blank().with(F.impliedByChild, 1), -200 - index, largest.origin ?? [largest.start, largest.end]));
  });
  const level = Math.log10(1 + magnitude(reading, money.attribute, largest.value));
  for (const { value, features } of kinds) {
    features[value === recurring ? F.recurringLevel : F.oneOffLevel] = level;
    if ((largest.value as Money).period) features[F.amountHasPeriod] = value === recurring ? 1 : -1;
  }
}

function describeAmongRivals(around: Surroundings, draft: Draft, candidates: Candidate[], topics: PageTopics, linkWords: string): void {
  const { reading, isList } = around;
  const { role } = candidates[0];
  const { attribute } = role;
  const isText = isFreeText(role, reading);
  const occurrences = tally(candidates.map(({ key }) => key));
  const declared = draft.declared.filter((one) => one.role === role).map(({ value }) => keyOf(value));
  const sizes = isNumeric(attribute) ? candidates.map(({ value }) => magnitude(reading, attribute, value)) : [];
  const largest = sizes.reduce((most, size, index) => (candidates[index].features[F.hasUnit] ? Math.max(most, size) : most), 0);
  const anyShows = candidates.some(({ start, features }) => start >= 0 && !features[F.impliedByChild] && !features[F.inChrome] && features[F.rivalBefore] + features[F.otherLabelBefore] < 1);
  if (attribute.type === 'money') markOldPrices(candidates);
  if (attribute.type === 'date') describeDates(around, candidates);
  const ordinals = new Map<number, number>();
  candidates.forEach((one, index) => {
    const { features: row, key } = one;
    describeAttribute(role, row);
    topics.describe(one, isList);
    row[F.inList] = +isList;
    row[F.hasLexicon] = +reading.knowledge.vocabulary.isNative;
    row[F.unseenWhileOthersShow] = +(one.start < 0 && anyShows);
    // A wrapper leaves out most of a record's words, so for them nothing may depend on how many there are.
    if (!isText) {
      row[F.candidates] = occurrences.size;
      row[F.ordinal] = index;
      row[F.shareOfOccurrences] = (occurrences.get(key)! - 1) / candidates.length;
    }
    row[F.occurrences] = isText && isList ? 0 : occurrences.get(key)!;
    if (largest > 0) row[F.shareOfLargest] = sizes[index] / largest;
    if (typeof key === 'string' && key.length >= 3 && linkWords) row[F.inLinkAddress] = isText ? overlap(key, linkWords) * Math.min(1, key.length / 16) : +linkWords.includes(key);
    if (declared.length > 0) {
      const agreement = Math.max(...declared.map((other) => (other === key ? 1 : isText ? wordsInCommon(key as string, other as string) : 0)));
      row[F.agreesWithMarkup] = agreement;
      row[F.differsFromMarkup] = +(agreement < 0.3);
    }
    if (isText) row[F.unsupported] = +SUPPORT.every((feature) => row[feature] < 0.5);
    const ordinal = ordinals.get(one.path) ?? 0;
    ordinals.set(one.path, ordinal + 1);
    one.column = mix(one.path, ordinal);
  });
}

/** Of two prices side by side, the higher is the one before a reduction, or the one for paying later. */
function markOldPrices(candidates: Candidate[]): void {
  const prices = candidates.filter(({ start, features }) => start >= 0 && !features[F.hasPeriod] && !features[F.perUnit] && features[F.rivalBefore] < 1 && features[F.rivalAfter] < 1);
  for (let index = 1; index < prices.length; index++) {
    const pair = [prices[index - 1], prices[index]];
    const [low, high] = pair.toSorted((a, b) => (a.key as number) - (b.key as number));
    const ratio = (low.key as number) / (high.key as number);
    if (pair[1].start - pair[0].end > MAX_PRICE_GAP || ratio === 1 || ratio < 0.4 || (low.value as Money).currency !== (high.value as Money).currency) continue;
    high.features[F.undercut] = pair[1].start - pair[0].end <= 8 ? 1 : 0.5;
    low.features[F.undercuts] = high.features[F.undercut];
  }
}

/** A domain lists its dates in the order in which they fall, as birth, death and funeral do. */
function describeDates({ roles }: Surroundings, candidates: Candidate[]): void {
  const dates = [...new Set(candidates.map(({ value }) => value as string))].sort();
  const attributesBefore = roles.filter(({ id, attribute }) => attribute.type === 'date' && id < candidates[0].role.id).length;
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

/** An attribute's candidates over all records, by their place in the template. */
export function columnsOf(drafts: Draft[], attribute: number): Map<number, Candidate[]> {
  const columns = new Map<number, Candidate[]>();
  for (const draft of drafts) {
    for (const one of draft.candidates[attribute]) {
      const column = columns.get(one.column);
      if (column) column.push(one);
      else columns.set(one.column, [one]);
    }
  }
  return columns;
}

function describeColumns(drafts: Draft[], roles: Role[]): void {
  for (let attribute = 0; attribute < roles.length; attribute++) {
    if (drafts.every(({ candidates }) => candidates[attribute][0]?.isSettled !== false)) continue;
    for (const column of columnsOf(drafts, attribute).values()) {
      const variety = column.length === 1 ? 0.5 : (new Set(column.map(({ key }) => key)).size - 1) / (column.length - 1);
      for (const { features, isSettled } of column) {
        if (isSettled) continue;
        features[F.columnIsFilled] = column.length / drafts.length;
        features[F.columnVaries] = variety;
        features[F.constantLink] = +(variety === 0 && (features[F.inMainLink] > 0.5 || features[F.inButton] > 0 || features[F.inLink] > 0.9));
      }
    }
  }
}
