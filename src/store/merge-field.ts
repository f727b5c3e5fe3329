/**
 * Decides what one more statement of a field means. A card and its detail page often put one fact in two forms, and a
 * crawl meets them in turn, so a value that differs is not yet a change. The other forms of the current value are
 * remembered, and count for nothing when a card states them again.
 */
import { hash } from 'node:crypto';
import type { Money } from '../extract/types.ts';
import type { Attribute } from '../ontology/types.ts';
import { abridges, approximates, isWording, sameValue, valueKey } from './compare-values.ts';
import type { FieldValue } from './history.ts';
import { withoutPrices } from './likeness.ts';
import type { Notes, Sighting } from './listing.ts';
import type { Timeline } from './timeline.ts';

export interface Claim {
  value: FieldValue;
  sighting: Sighting;
}

/** What is known of the listing besides its fields. Settling a claim writes to it. */
export interface Case {
  timeline: Timeline;
  forms: NonNullable<Notes['forms']>;
  unconfirmed: Set<string>;
  /** The listing has not been seen on this kind of page before. */
  isFirstOfKind: boolean;
  /** The page has been merged before. What it says now may correct the listing, but is no news. */
  isReread: boolean;
  /** When a field was first stated. */
  since(field: string): string;
  /** The prices that it had and has, which a text may repeat. */
  prices: Money[];
}

/** Pages this close in time describe the same state of a listing. */
export const MOMENT_MS = 3_600_000;
/** For so long a detail page may correct a change that a card reported. */
export const CORRECTION_MS = 12 * MOMENT_MS;
const MAX_FORMS = 4;

export const gapMs = (earlier: string, later: string): number => Date.parse(later) - Date.parse(earlier);

const formOf = (value: FieldValue): string => hash('sha256', valueKey(value), 'base64url').slice(0, 8);

/** Whether `incoming` takes the field from `held`. */
export function settle(incoming: Claim, held: Claim, attribute: Attribute, known: Case): boolean {
  const [ours, theirs] = [incoming.sighting, held.sighting];
  const gap = gapMs(theirs.seenAt, ours.seenAt);
  const { name, type } = attribute;
  const rank = Number(ours.kind === 'detail') - Number(theirs.kind === 'detail');
  // The address of an image says nothing of whether it has changed.
  if (type === 'image') return rank > 0 || (rank === 0 && gap >= 0);

  const slot = (): false => {
    if (known.isReread) return false;
    const current = { at: theirs.seenAt, value: held.value };
    known.timeline.slot(name, { at: ours.seenAt, value: incoming.value }, known.since(name), current);
    return false;
  };
  if (sameValue(incoming.value, held.value)) {
    if (gap < 0) slot();
    return rank !== 0 && gap === 0 ? rank > 0 : gap >= 0;
  }

  const better = betterForm(incoming, held, attribute, known);
  if (better) {
    addForm(known, name, (better === incoming ? held : incoming).value);
    const last = known.timeline.changesOf(name).at(-1);
    if (better === incoming && last) known.timeline.correct(last, incoming.value);
    return better === incoming;
  }
  if (isRepriced(incoming.value, held.value, known)) return gap >= 0;
  if (gap < 0) return slot();
  const change = { at: ours.seenAt, field: name, old: held.value, new: incoming.value, oldSeenAt: theirs.seenAt };
  known.timeline.add({ kind: 'changed', ...change, ...(known.isReread && { late: true }) });
  if (ours.kind === 'list') {
    delete known.forms[name];
    known.unconfirmed.add(name);
  }
  return true;
}

const isRepriced = (a: FieldValue, b: FieldValue, { prices }: Case): boolean =>
  typeof a === 'string' && typeof b === 'string' && withoutPrices(a, prices) === withoutPrices(b, prices);

/** Where the two values are forms of one fact, the one to keep. */
function betterForm(incoming: Claim, held: Claim, attribute: Attribute, known: Case): Claim | undefined {
  const [ours, theirs] = [incoming.sighting, held.sighting];
  const gap = gapMs(theirs.seenAt, ours.seenAt);
  const isSameMoment = Math.abs(gap) < MOMENT_MS;
  const last = known.timeline.changesOf(attribute.name).at(-1);
  const sinceChange = last && gap >= 0 ? gapMs(last.at, ours.seenAt) : Number.POSITIVE_INFINITY;
  const isKnownForm = (): boolean => known.forms[attribute.name]?.includes(formOf(incoming.value)) === true;
  // Nothing has changed since the page was first read, so only its reading has.
  const isNewReading = known.isReread && gap < CORRECTION_MS && !(last && last.at > ours.seenAt);

  if (ours.kind !== theirs.kind) {
    const [card, detail] = ours.kind === 'list' ? [incoming, held] : [held, incoming];
    if (gap === 0 || isNewReading || (card === incoming && isKnownForm())) return detail;
    if (abridges(card.value, detail.value, attribute)) return detail;
    const mayBeForm = isSameMoment || isWording(attribute) || approximates(card.value, detail.value);
    if (known.isFirstOfKind && mayBeForm) return detail;
    if (card === incoming) return isSameMoment && sinceChange < MOMENT_MS ? detail : undefined;
    return known.unconfirmed.has(attribute.name) && sinceChange < CORRECTION_MS ? detail : undefined;
  }

  // The same page, read again.
  if (gap === 0 || (gap > 0 && ours.digest !== undefined && ours.digest === theirs.digest)) return incoming;
  if (ours.kind === 'detail') return undefined;
  if (abridges(incoming.value, held.value, attribute)) return held;
  if (ours.page === theirs.page) return undefined;
  if (isKnownForm()) return held;
  if (abridges(held.value, incoming.value, attribute)) return incoming;
  if (isWording(attribute) && isSameMoment) return held;
  // Another list goes straight back to the old value.
  return sinceChange < MOMENT_MS && sameValue(last!.old, incoming.value) ? incoming : undefined;
}

function addForm({ forms }: Case, field: string, value: FieldValue): void {
  forms[field] = [...new Set([...(forms[field] ?? []), formOf(value)])].slice(-MAX_FORMS);
}
