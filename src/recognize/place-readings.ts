/** Which of the places that share a name a mention means. */
import type { Gazetteer, NameRow } from '../ontology/place-table.ts';
import { kmBetween } from './distance.ts';
import type { NameMatch } from './place-names.ts';

/** One mention, read as one place. */
export interface Reading {
  match: NameMatch;
  place: number;
  /** How many of its region and its country the rest of the text names. */
  support: number;
  weight: number;
}

export interface Address {
  text: string;
  matches: NameMatch[];
  /** The page's country. */
  country: string | undefined;
  gazetteer: Gazetteer;
}

export const LARGE_CITY = 100_000;
export const NEARBY_KM = 45;
/** The best reading must weigh this many times the next. */
const CLEAR_LEAD = 2.5;
/** The population that a city needs to be accepted on its name alone: outside the page's country, and where that is unknown. */
const KNOWN_ABROAD = 150_000;
const KNOWN_ANYWHERE = 15_000;

/** Other spellings include former names and nicknames, so they count for less than a place's own. */
export function weightOf({ kind, place }: NameRow, gazetteer: Gazetteer): number {
  return (gazetteer.population(place) + 1000) * (kind === 'main' ? 1 : 0.1);
}

export function isCity(place: number, gazetteer: Gazetteer): boolean {
  return gazetteer.level(place) === 'city' || gazetteer.level(place) === 'district';
}

function contains(area: number, place: number, gazetteer: Gazetteer): boolean {
  if (gazetteer.level(area) !== 'country') return gazetteer.region(place) === area;
  return area !== place && gazetteer.country(area) === gazetteer.country(place);
}

export function distanceKm(a: number, b: number, gazetteer: Gazetteer): number {
  return kmBetween(gazetteer.position(a), gazetteer.position(b));
}

/** "IN" and "OR" are states only where an address puts them: after a name and a separator. */
export function followsName(text: string, start: number): boolean {
  return /\p{L}\s?[,/(–-]\s?$/u.test(text.slice(Math.max(0, start - 4), start));
}

/** Without the regions that are named after their chief city, and city states: those are read as the city. */
export function withoutNamesakes(names: NameRow[], gazetteer: Gazetteer): NameRow[] {
  const isNamedAfter = (area: number, { kind, place }: NameRow): boolean => {
    if (!isCity(place, gazetteer) || !contains(area, place, gazetteer)) return false;
    const share = gazetteer.population(place) / gazetteer.population(area);
    if (gazetteer.level(area) === 'country') return kind === 'main' && share > 0.15;
    return share > (kind === 'main' ? 0.03 : 0.1);
  };
  return names.filter(({ place }) => isCity(place, gazetteer) || !names.some((city) => isNamedAfter(place, city)));
}

/** Nothing where no place is credible, or two are about as likely. */
export function readMention(match: NameMatch, address: Address): Reading | undefined {
  const { gazetteer } = address;
  const ranked = withoutNamesakes(match.names, gazetteer)
    .flatMap((name) => weigh(name, match, address) ?? [])
    .sort((a, b) => b.weight - a.weight);
  const [best] = ranked;
  if (!best) return undefined;
  // The source lists some cities twice, and some regions under the name of their country.
  const isSame = ({ place }: Reading): boolean =>
    isCity(place, gazetteer) && isCity(best.place, gazetteer)
      ? distanceKm(place, best.place, gazetteer) < NEARBY_KM
      : place === best.place || contains(best.place, place, gazetteer) || contains(place, best.place, gazetteer);
  const rival = ranked.find((reading) => !isSame(reading));
  return rival && rival.weight * CLEAR_LEAD > best.weight ? undefined : best;
}

function weigh(name: NameRow, match: NameMatch, { text, matches, country, gazetteer }: Address): Reading | undefined {
  const { kind, place } = name;
  const others = matches.filter((other) => other !== match).flatMap(({ names }) => names);
  const holdsOther = (area: number): boolean =>
    others.some((other) => other.kind !== 'code' && contains(area, other.place, gazetteer));
  const backers = others.filter((other) => contains(other.place, place, gazetteer));
  const support = new Set(backers.map((other) => gazetteer.level(other.place))).size;
  const local = gazetteer.isIn(place, country);
  const population = gazetteer.population(place);
  const level = gazetteer.level(place);

  if (kind === 'code') {
    // "DE" after Berlin is Germany, even on a page from the United States.
    const fitsElsewhere = !holdsOther(place) && match.names.some((other) => holdsOther(other.place));
    if (!local || level === 'country' || fitsElsewhere || !followsName(text, match.start)) return undefined;
  } else if (!local && support === 0 && level !== 'country' && !holdsOther(place)) {
    if (population < (country ? KNOWN_ABROAD : KNOWN_ANYWHERE) * (level === 'region' ? 10 : 1)) return undefined;
  }
  const closeness = local ? (population >= LARGE_CITY ? 100 : 10) : 1;
  return {
    match,
    place,
    support,
    weight: weightOf(name, gazetteer) * closeness * 1e4 ** support * (holdsOther(place) ? 100 : 1),
  };
}
