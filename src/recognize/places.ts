import { kindAt, UNSPACED } from '../ontology/place-key.ts';
import type { Gazetteer, NameKind } from '../ontology/place-table.ts';
import { FAMOUS_POPULATION, matchNames, type NameMatch } from './place-names.ts';
import {
  type Address,
  distanceKm,
  followsName,
  isCity,
  LARGE_CITY,
  NEARBY_KM,
  type Reading,
  readMention,
  weightOf,
  withoutNamesakes,
} from './place-readings.ts';

export interface PlaceMention {
  start: number;
  end: number;
  level: 'city' | 'region' | 'country';
  /** For a region or a country, that of its listed cities. */
  population: number;
  /** It lies in the page's country. */
  local: boolean;
}

export interface ResolvedPlace {
  city?: string;
  region?: string;
  country: string;
  latitude?: number;
  longitude?: number;
}

/** Longer text is not an address. */
const MAX_ADDRESS_LENGTH = 400;

/** The names of places in a short text. Where several places share a name, one in `country` comes first, then the largest. */
export function findPlaces(text: string, country: string | undefined, gazetteer: Gazetteer): PlaceMention[] {
  const mentions: PlaceMention[] = [];
  for (const { start, end, names } of matchNames(text, gazetteer, false)) {
    let best = 0;
    let bestWeight = 0;
    for (const name of withoutNamesakes(names, gazetteer)) {
      const local = gazetteer.isIn(name.place, country);
      if (name.place === 0 || (name.kind === 'code' && !(local && followsName(text, start)))) continue;
      // Most ordinary words are some far town's other spelling.
      if (name.kind === 'alternate' && !local && gazetteer.population(name.place) < LARGE_CITY) continue;
      const weight = weightOf(name, gazetteer) * (local ? 1e9 : 1);
      if (weight > bestWeight) [best, bestWeight] = [name.place, weight];
    }
    if (best === 0) continue;
    const level = gazetteer.level(best);
    mentions.push({
      start,
      end,
      level: level === 'district' ? 'city' : level,
      population: gazetteer.population(best),
      local: gazetteer.isIn(best, country),
    });
  }
  return mentions;
}

/**
 * The one place that an address or a location's text means, or nothing where that is unclear.
 * Give `country` only where it is certain: a guessed one turns Birmingham into a city of Alabama.
 */
export function resolvePlace(
  location: string,
  country: string | undefined,
  gazetteer: Gazetteer,
): ResolvedPlace | undefined {
  if (location.length > MAX_ADDRESS_LENGTH) return undefined;
  const text = location.normalize('NFKC');
  const address: Address = { text, matches: placeMatches(text, gazetteer), country, gazetteer };
  const readings = address.matches.flatMap((match) => readMention(match, address) ?? []);
  const areas = readings.map(({ place }) => place).filter((place) => !isCity(place, gazetteer));
  const regions = areas.filter((place) => gazetteer.level(place) === 'region');

  // "Berlin, Ohio" is not the Berlin that the table has.
  const agrees = ({ place }: Reading): boolean =>
    regions.length > 0 && gazetteer.region(place) !== 0
      ? regions.includes(gazetteer.region(place))
      : areas.length === 0 || areas.some((area) => gazetteer.country(area) === gazetteer.country(place));
  const cities = readings.filter((reading) => isCity(reading.place, gazetteer) && agrees(reading));
  const city = chooseCity(cities, address);
  if (city) return describe(city, gazetteer);

  const places = cities.length > 0 ? cities.map(({ place }) => place) : areas;
  const [first] = places;
  if (first === undefined || places.some((place) => gazetteer.country(place) !== gazetteer.country(first)))
    return undefined;
  const isOneRegion = cities.length === 0 && new Set(regions).size === 1;
  return isOneRegion ? describe(regions[0] as number, gazetteer) : { country: gazetteer.country(first) };
}

/** The names in an address that can mean a place there: not those of streets or buildings, nor plain words. */
function placeMatches(text: string, gazetteer: Gazetteer): NameMatch[] {
  const matches = matchNames(text, gazetteer, true);
  const marks = (match: NameMatch, kind: NameKind): boolean => match.names.some((name) => name.kind === kind);
  const hasCapitals = /\p{Lu}/u.test(text);
  return matches.flatMap((match, index) => {
    const before = matches.slice(0, index).findLast((other) => marks(other, 'beforeStreet'));
    const next = matches[index + 1];
    // Up to two small words may come between, as in "Rue de la Rochelle".
    if (before && /^[.'’]? ?(?:\p{Ll}{1,5}[ '’]){0,2}$/u.test(text.slice(before.end, match.start))) return [];
    if (next && marks(next, 'afterStreet') && /^(?:[ -]|\p{sc=Han})?$/u.test(text.slice(match.end, next.start)))
      return [];
    if (hasCapitals && !/[\p{Lu}\p{Lo}\p{sc=Georgian}]/u.test(text.slice(match.start, match.end))) return [];
    const startsLongerWord =
      match.end - match.start <= 2 && kindAt(text, match.end) === UNSPACED && next?.start !== match.end;
    const names = match.names.filter(
      ({ place }) => place !== 0 && !(startsLongerWord && gazetteer.population(place) < FAMOUS_POPULATION / 4),
    );
    return names.length > 0 ? [{ ...match, names }] : [];
  });
}

/** Of several cities in one address, the one that it lies in. Nothing where the text lists cities far apart. */
function chooseCity(cities: Reading[], { text, gazetteer }: Address): number | undefined {
  const size = ({ place }: Reading): number => gazetteer.population(place);
  const isNear = (a: Reading, b: Reading): boolean => distanceKm(a.place, b.place, gazetteer) < NEARBY_KM;
  const isPartOf = (part: Reading, whole: Reading): boolean =>
    gazetteer.level(part.place) === 'district' && size(whole) > size(part) && isNear(part, whole);
  // East Asian addresses run from large to small, and a ward often has the name of a city elsewhere.
  const isWardOf = (ward: Reading, city: Reading): boolean =>
    city.match.end <= ward.match.start &&
    kindAt(text, ward.match.start) === UNSPACED &&
    size(city) > size(ward) &&
    ward.support === 0 &&
    /^[ -]*$/.test(text.slice(city.match.end, ward.match.start));
  const [best, ...rest] = cities
    .filter((city) => !cities.some((other) => isPartOf(city, other) || isWardOf(city, other)))
    .sort((a, b) => b.support - a.support || size(b) - size(a));
  if (!best) return undefined;
  const isRival = (other: Reading): boolean =>
    other.support === best.support && size(other) >= Math.min(2 * LARGE_CITY, size(best) / 4) && !isNear(other, best);
  return rest.some(isRival) ? undefined : best.place;
}

function describe(place: number, gazetteer: Gazetteer): ResolvedPlace {
  const country = gazetteer.country(place);
  if (!isCity(place, gazetteer)) return { region: gazetteer.name(place), country };
  const region = gazetteer.region(place);
  return {
    city: gazetteer.name(place),
    ...(region !== 0 && { region: gazetteer.name(region) }),
    country,
    ...gazetteer.position(place),
  };
}
