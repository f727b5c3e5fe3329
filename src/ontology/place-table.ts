/** The layout of `world/places.bin`: columns that are used in place, with no object for each entry. */
import { findKey } from './hash.ts';

/** A district is a part of a city. */
export const PLACE_LEVELS = ['district', 'city', 'region', 'country'] as const;
export type PlaceLevel = (typeof PLACE_LEVELS)[number];

/** What a key stands for. The last two mark a street's name, and have no place. */
export const NAME_KINDS = ['main', 'alternate', 'code', 'beforeStreet', 'afterStreet'] as const;
export type NameKind = (typeof NAME_KINDS)[number];

export interface PlaceRow {
  /** In English. */
  name: string;
  level: PlaceLevel;
  country: string;
  /** The id of its region, or 0. Ids are positions in the table, counted from 1. */
  region: number;
  /** For a region or a country, that of its listed cities. */
  population: number;
  latitude: number;
  longitude: number;
}

export interface NameRow {
  key: number;
  kind: NameKind;
  place: number;
}

const FILTER_BITS = 21;
/** Coordinates are stored in thousandths of a degree, about 100 m. */
const DEGREE = 1000;

type Columns = Record<'keys' | 'populations' | 'coordinates' | 'textEnds', Int32Array> &
  Record<'placeOfName' | 'regions' | 'countries', Uint16Array> &
  Record<'kinds' | 'levels' | 'filter', Uint8Array> & { textStart: number };

/** Wider elements come first, so that each column is aligned. */
function columnsOf(buffer: ArrayBufferLike, offset: number, places: number, names: number): Columns {
  let at = offset + 8;
  const column = <T extends ArrayBufferView>(
    Type: new (buffer: ArrayBufferLike, offset: number, length: number) => T,
    length: number,
  ): T => {
    const array = new Type(buffer, at, length);
    at += array.byteLength;
    return array;
  };
  return {
    keys: column<Int32Array>(Int32Array, names),
    populations: column<Int32Array>(Int32Array, places),
    coordinates: column<Int32Array>(Int32Array, 2 * places),
    textEnds: column<Int32Array>(Int32Array, places),
    placeOfName: column<Uint16Array>(Uint16Array, names),
    regions: column<Uint16Array>(Uint16Array, places),
    countries: column<Uint16Array>(Uint16Array, places),
    kinds: column<Uint8Array>(Uint8Array, names),
    levels: column<Uint8Array>(Uint8Array, places),
    filter: column<Uint8Array>(Uint8Array, 2 ** FILTER_BITS / 8),
    textStart: at,
  };
}

const packCountry = (code: string): number => (code.charCodeAt(0) << 8) | code.charCodeAt(1);
const filterBit = (key: number): number => key >>> (32 - FILTER_BITS);

/** `prefixes` are the keys of all names and of their beginnings. */
export function packPlaces(places: PlaceRow[], names: NameRow[], prefixes: Iterable<number>): Uint8Array {
  const count = places.length + 1;
  if (count > 0x10000) throw new Error(`${count} places are too many for ids of 16 bits`);
  const buffer = new ArrayBuffer(count * 256 + names.length * 8 + 2 ** FILTER_BITS);
  new Int32Array(buffer, 0, 2).set([count, names.length]);
  const columns = columnsOf(buffer, 0, count, names.length);
  let textEnd = 0;
  places.forEach((place, index) => {
    const id = index + 1;
    textEnd += Buffer.from(buffer).write(place.name, columns.textStart + textEnd);
    columns.textEnds[id] = textEnd;
    columns.populations[id] = place.population;
    columns.coordinates.set([Math.round(place.latitude * DEGREE), Math.round(place.longitude * DEGREE)], 2 * id);
    columns.regions[id] = place.region;
    columns.countries[id] = packCountry(place.country);
    columns.levels[id] = PLACE_LEVELS.indexOf(place.level);
  });
  names
    .toSorted((a, b) => a.key - b.key)
    .forEach(({ key, kind, place }, row) => {
      columns.keys[row] = key;
      columns.kinds[row] = NAME_KINDS.indexOf(kind);
      columns.placeOfName[row] = place;
    });
  for (const key of prefixes) (columns.filter[filterBit(key) >> 3] as number) |= 1 << (filterBit(key) & 7);
  return new Uint8Array(buffer, 0, columns.textStart + textEnd);
}

export class Gazetteer {
  readonly #columns: Columns;
  readonly #text: Buffer;

  constructor(bytes: Uint8Array) {
    const [places = 0, names = 0] = new Int32Array(bytes.buffer, bytes.byteOffset, 2);
    this.#columns = columnsOf(bytes.buffer, bytes.byteOffset, places, names);
    this.#text = Buffer.from(bytes.buffer, this.#columns.textStart);
  }

  /** False where no name starts with this key's text. True may be wrong. */
  mayStartName(key: number): boolean {
    const bit = filterBit(key);
    return (((this.#columns.filter[bit >> 3] as number) >> (bit & 7)) & 1) === 1;
  }

  /** Everything that goes by this key, if anything does. */
  names(key: number): NameRow[] | undefined {
    const { keys, kinds, placeOfName } = this.#columns;
    let row = findKey(keys, key);
    if (row < 0) return undefined;
    const found: NameRow[] = [];
    for (; keys[row] === key; row++)
      found.push({ key, kind: NAME_KINDS[kinds[row] as number] as NameKind, place: placeOfName[row] as number });
    return found;
  }

  name(place: number): string {
    return this.#text.toString('utf8', this.#columns.textEnds[place - 1], this.#columns.textEnds[place]);
  }

  level(place: number): PlaceLevel {
    return PLACE_LEVELS[this.#columns.levels[place] as number] as PlaceLevel;
  }

  country(place: number): string {
    const packed = this.#columns.countries[place] as number;
    return String.fromCharCode(packed >> 8, packed & 0xff);
  }

  isIn(place: number, country: string | undefined): boolean {
    return country !== undefined && this.#columns.countries[place] === packCountry(country);
  }

  region(place: number): number {
    return this.#columns.regions[place] as number;
  }

  population(place: number): number {
    return this.#columns.populations[place] as number;
  }

  position(place: number): { latitude: number; longitude: number } {
    const { coordinates } = this.#columns;
    return {
      latitude: (coordinates[2 * place] as number) / DEGREE,
      longitude: (coordinates[2 * place + 1] as number) / DEGREE,
    };
  }
}
