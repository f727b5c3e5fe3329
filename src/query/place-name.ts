import type { Gazetteer } from '../ontology/gazetteer.ts';
import { findPlaces, resolvePlace } from '../recognize/places.ts';

export interface NamedPlace {
  /** Of a city or a region, as listings' places are stored under it. */
  name?: string;
  country: string;
  /** Small towns go by all sorts of ordinary words. */
  isWellKnown: boolean;
}

const WELL_KNOWN_POPULATION = 100_000;

/** The place that a text is just the name of, in any language. */
export function namedPlace(written: string, gazetteer: Gazetteer): NamedPlace | undefined {
  // On a page only a capital makes a name, but case does not count in a query.
  const text = written.replace(/(?<!\p{L})\p{Ll}/gu, (letter) => letter.toUpperCase());
  // More words would ask for a part of the place, and the name alone would find all of it.
  const [first] = findPlaces(text, undefined, gazetteer);
  if (first?.start !== 0 || first.end < text.length) return undefined;
  const place = resolvePlace(text, undefined, gazetteer);
  const name = place?.city ?? place?.region;
  if (!place || (!name && first.level !== 'country')) return undefined;
  return { name, country: place.country, isWellKnown: !name || first.population >= WELL_KNOWN_POPULATION };
}
