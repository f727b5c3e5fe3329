import type { Gazetteer } from '../ontology/gazetteer.ts';
import { findPlaces, resolvePlace } from '../recognize/places.ts';

/** The name that listings' places are stored under, for a text that is just a city or a region in any language. */
export function storedPlaceName(written: string, gazetteer: Gazetteer): string | undefined {
  // On a page only a capital makes a name, but case does not count in a query.
  const text = written.replace(/(?<!\p{L})\p{Ll}/gu, (letter) => letter.toUpperCase());
  // More words would ask for a part of the place, and the name alone would find all of it.
  const [first] = findPlaces(text, undefined, gazetteer);
  if (first?.start !== 0 || first.end < text.length) return undefined;
  const place = resolvePlace(text, undefined, gazetteer);
  return place?.city ?? place?.region;
}
