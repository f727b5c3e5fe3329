/** What one attribute says, in bits, for two listings being the same thing. */
import type { Money, Place, Quantity } from '../../extract/types.ts';
import type { Attribute } from '../../ontology/types.ts';
import { type Interval, termFamily } from '../../query/comparable.ts';
import { kmBetween, type Position } from '../../recognize/distance.ts';
import { type Fact, stepOf } from './facts.ts';
import type { Portrait } from './portrait.ts';
import type { Rarity } from './rarity.ts';
import { isCode, overlapOf } from './words.ts';

export const VETO: number = -Infinity;

export interface Pair {
  a: Portrait;
  b: Portrait;
  rarity: Rarity;
}

type Weigher = (ours: Fact, theirs: Fact, pair: Pair) => number;

/** One site may name a suburb where another names the city. */
const NEARBY_KM = 25;

export const overlap = (a: Interval, b: Interval): boolean => a.low <= b.high && b.low <= a.high;

/** Agreement after rounding or conversion is worth what the wider of the two spans is. */
function roughly(ours: Fact, theirs: Fact, { rarity }: Pair, most = Infinity): number {
  const both = { low: Math.min(ours.span!.low, theirs.span!.low), high: Math.max(ours.span!.high, theirs.span!.high) };
  return rarity.ofSpan(ours.attribute.name, both, Math.min(ours.prior, theirs.prior, most));
}

function distanceKm(a: Place | undefined, b: Place | undefined): number | undefined {
  if (a?.latitude === undefined || b?.latitude === undefined || !a.city || !b.city) return undefined;
  return kmBetween(a as Position, b as Position);
}

const covers = (broad: Fact, narrow: Fact): boolean =>
  termFamily(broad.attribute, broad.value as string).includes(narrow.value as string);

/** For values that differ. */
const WEIGHERS: Partial<Record<Attribute['type'], Weigher>> = {
  term: (ours, theirs) => (covers(ours, theirs) || covers(theirs, ours) ? 0 : VETO),
  date: (ours, theirs, pair) => (overlap(ours.span!, theirs.span!) ? roughly(ours, theirs, pair) : VETO),
  quantity(ours, theirs, pair) {
    const [one, other] = [ours.value as Quantity, theirs.value as Quantity];
    // 45 m² may be 45.4 m², but it is not 46 m².
    const isRounded = one.unit !== other.unit || stepOf(one.value) !== stepOf(other.value);
    return isRounded && overlap(ours.span!, theirs.span!) ? roughly(ours, theirs, pair) : VETO;
  },
  money(ours, theirs, pair) {
    const { name } = ours.attribute;
    const asked = ({ formerAmounts }: Portrait, { token }: Fact): boolean =>
      formerAmounts.some((former) => former.attribute.name === name && former.token === token);
    // One site has yet to follow a change of price.
    if (asked(pair.a, theirs)) return pair.rarity.ofValue(theirs) - 1;
    if (asked(pair.b, ours)) return pair.rarity.ofValue(ours) - 1;
    const formerlyShared = pair.a.formerAmounts.find((one) => one.attribute.name === name && asked(pair.b, one));
    if (formerlyShared) return pair.rarity.ofValue(formerlyShared) - 1;
    if (!ours.span || !theirs.span) return -2;
    const [one, other] = [ours.value as Money, theirs.value as Money];
    const isConverted = one.currency !== other.currency || one.period !== other.period;
    if (isConverted && overlap(ours.span, theirs.span)) return roughly(ours, theirs, pair, 4);
    const gap = Math.abs(Math.log(ours.span.low / theirs.span.low));
    return gap < 0.12 ? -1 : gap < 0.5 ? -6 : VETO;
  },
  text(ours, theirs, { a, b, rarity }) {
    const { shared, codesClash, wordsClash } = overlapOf(ours.words, theirs.words);
    if (codesClash) return VETO;
    // "Core i5" is part of many a longer name.
    if (!wordsClash) return Math.min(rarity.ofValue(ours), rarity.ofValue(theirs), 3) - 1;
    return a.language === b.language ? (shared.length > 0 ? -6 : VETO) : -3;
  },
  place(ours, theirs, { a, b }) {
    const distance = distanceKm(a.place, b.place);
    if (distance !== undefined) return distance < NEARBY_KM ? -2 : VETO;
    if (a.place && b.place && a.place.country !== b.place.country) return VETO;
    if (!overlapOf(ours.words, theirs.words).wordsClash) return 1;
    return a.language === b.language ? -6 : 0;
  },
};

/** Within one city, the rest of an address still speaks. */
function weighAddress(ours: Fact, theirs: Fact, { a, b }: Pair): number {
  const { shared, codesClash, codesContradict, wordsClash } = overlapOf(ours.words, theirs.words);
  if (codesClash) return codesContradict ? VETO : -10;
  if (shared.some(isCode)) return 2;
  return wordsClash && a.language === b.language ? -4 : 0;
}

export function weighFacts(ours: Fact, theirs: Fact, pair: Pair): number {
  const { type } = ours.attribute;
  if (type !== theirs.attribute.type) return 0;
  if (ours.token !== theirs.token) return WEIGHERS[type]?.(ours, theirs, pair) ?? VETO;
  const prior = Math.min(ours.prior, theirs.prior);
  return pair.rarity.ofValue(ours, prior) + (type === 'place' ? weighAddress(ours, theirs, pair) : 0);
}
