import { findPlaces, resolvePlace } from '../../recognize/places.ts';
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
  const isWhole = mentions.some(({ start, end, population }) => {
    const isOwnPart = /(^|[,(\d-]\s?)$/.test(words.slice(0, start)) && /^(\s?[,(\d)-]|$)/.test(words.slice(end));
    return isOwnPart && (population >= WELL_KNOWN || !page.countryIsCertain);
  });
  return isSupported || isWhole ? place : undefined;
}
