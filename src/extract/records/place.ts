import { best } from '../../common/statistics.ts';
import { isNumeric } from '../../ontology/numeric.ts';
import { classAt, UNSPACED } from '../../recognize/characters.ts';
import { findPlaces, resolvePlace } from '../../recognize/places.ts';
import type { Candidate } from '../assign/candidate.ts';
import type { Choices } from '../assign/choose.ts';
import { hasLetter } from '../assign/segments.ts';
import { wordsOf } from '../assign/words.ts';
import type { Reading } from '../reading.ts';
import type { Place } from '../types.ts';

const WELL_KNOWN = 500_000;

/** What a location's words resolve to. Nearly any word is a town somewhere, so a far place needs more than its name. */
export function placeOf({ page, knowledge: { gazetteer } }: Reading, words: string): Place | undefined {
  const home = page.country?.code;
  const place = resolvePlace(words, page.countryIsCertain ? home : undefined, gazetteer);
  if (!place || place.country === home) return place;
  const mentions = findPlaces(words, place.country, gazetteer).filter(({ local }) => local);
  const isSupported = mentions.length > 1 || mentions.some(({ level }) => level === 'country');
  const isWhole = mentions.some(
    (mention) => isOwnPart(words, mention) && (mention.population >= WELL_KNOWN || !page.countryIsCertain),
  );
  return isSupported || isWhole ? place : undefined;
}

/** Whether words are an address, and do not merely hold a town's name, as "Green rating" does. */
export function readsAsAddress({ knowledge }: Reading, words: string, { country }: Place): boolean {
  const mentions = findPlaces(words, country, knowledge.gazetteer).filter(({ local }) => local);
  const named = mentions.reduce((sum, { start, end }) => sum + end - start, 0);
  // Without spaces, an address goes from the largest place to the smallest.
  if (mentions[0]?.start === 0 && classAt(words, 0) === UNSPACED) return true;
  return mentions.length > 1 || named > words.length / 2 || mentions.some((mention) => isOwnPart(words, mention));
}

function isOwnPart(words: string, { start, end }: { start: number; end: number }): boolean {
  return /(^|[,(\d-]\s?)$/.test(words.slice(0, start)) && /^(\s?[,(\d)-]|$)/.test(words.slice(end));
}

/** A plain-text ad lists its facts between commas, as an address does its parts. The location is what they leave. */
export function withoutOtherFacts({ tree }: Reading, location: Candidate, choices: Choices): Candidate | undefined {
  const { start, end } = location;
  const inside = [...choices.values()].filter((one) => one !== location && one.start >= start && one.end <= end);
  // One number may be the house's own, misread.
  if (location.origin || inside.filter(({ role }) => isNumeric(role.attribute)).length < 2) return location;
  const text = tree.text.slice(start, end);
  const stretches: { start: number; end: number }[] = [];
  let isOpen = false;
  for (const { 0: words, index } of text.matchAll(/(?:[^,，、\s]|,(?=\d))(?:[^,，、]|,(?=\d))*/g)) {
    const [from, to] = [start + index, start + index + words.trimEnd().length];
    if (words.length === text.length) return location;
    const isFree = !inside.some((one) => one.start < to && one.end > from);
    if (isFree && isOpen) stretches.at(-1)!.end = to;
    else if (isFree) stretches.push({ start: from, end: to });
    isOpen = isFree;
  }
  const worded = stretches.filter((one) => hasLetter(tree.text, one.start, one.end));
  const longest = best(worded, (one) => one.end - one.start);
  return longest && { ...location, ...longest, value: wordsOf(tree.text.slice(longest.start, longest.end)) };
}
