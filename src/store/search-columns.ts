/** How each type of attribute is laid out for searching. */
import type { CreateTableBuilder, Kysely } from 'kysely';
import type { Money, Place, Quantity, Value } from '../extract/types.ts';
import type { Attribute, Domain, Ontology } from '../ontology/types.ts';
import { dateInterval, foldName, foldText, moneyInterval, quantityInterval } from '../query/comparable.ts';
import { LISTING_ATTRIBUTES } from '../query/syntax.ts';
import type { Listing } from './listing.ts';
import type { Database } from './tables.ts';

export type Cell = string | number | null;

export type TableBuilder = CreateTableBuilder<string, string>;

export type SearchRow = Record<string, Cell>;

/**
 * `value` is the lower end where there is a `high`. `recurs` is 1 for money with a period, else 0. `city` is the
 * location itself where that resolved to none. `count` stands in a domain's main table for a many-valued attribute,
 * whose values have a table of their own.
 */
export type Part = 'value' | 'high' | 'recurs' | 'city' | 'region' | 'count';

export interface SearchColumn {
  part: Part;
  type: 'number' | 'text';
}

interface Layout {
  columns: SearchColumn[];
  /** In the order of `columns`. A value stored under an older definition may have any shape, and then gives nothing. */
  cells(value: Value, attribute: Attribute, ontology: Ontology, place?: Place): (Cell | undefined)[];
}

const NUMBER: SearchColumn = { part: 'value', type: 'number' };
const HIGH: SearchColumn = { ...NUMBER, part: 'high' };
const TEXT: SearchColumn = { part: 'value', type: 'text' };

const folded = (value: Value | undefined): Cell =>
  value === undefined || typeof value === 'object' ? null : foldText(String(value));

const PLAIN_TEXT: Layout = { columns: [TEXT], cells: (value) => [folded(value)] };

export const LAYOUTS: Record<Attribute['type'], Layout> = {
  text: PLAIN_TEXT,
  image: PLAIN_TEXT,
  phone: { columns: [TEXT], cells: (value) => [typeof value === 'string' ? value.replace(/\D/g, '') : null] },
  term: {
    columns: [TEXT],
    cells: (value) => [typeof value === 'string' ? foldName(value) : null],
  },
  number: { columns: [NUMBER], cells: (value) => [typeof value === 'number' ? value : null] },
  quantity: {
    columns: [NUMBER],
    cells: (value, attribute, ontology) => [quantityInterval(value as Quantity, attribute, ontology)?.low],
  },
  money: {
    columns: [NUMBER, HIGH, { ...NUMBER, part: 'recurs' }],
    cells(value, attribute, ontology) {
      const interval = moneyInterval(value as Money, attribute, ontology);
      return [interval?.low, interval?.high, (value as Money).period ? 1 : 0];
    },
  },
  date: {
    columns: [NUMBER, HIGH],
    cells(value) {
      const interval = dateInterval(String(value));
      return [interval?.low, interval?.high];
    },
  },
  place: {
    columns: [TEXT, { ...TEXT, part: 'city' }, { ...TEXT, part: 'region' }],
    cells: (value, _attribute, _ontology, place) => [
      folded(value),
      folded(place?.city ?? value),
      folded(place?.region),
    ],
  },
};

export const hasPart = (attribute: Attribute, part: Part): boolean =>
  LAYOUTS[attribute.type].columns.some((column) => column.part === part);

/** A listing, with at least what is to be written of it. */
export type Indexed = Pick<Listing, 'id' | 'domain' | 'fields'> & Partial<Listing>;

export function valuesOf(listing: Indexed, attribute: Attribute): Value[] {
  if (attribute === LISTING_ATTRIBUTES.status) return [listing.goneAt ? 'gone' : 'active'];
  const name = attribute.name as Exclude<keyof typeof LISTING_ATTRIBUTES, 'status'>;
  const value = LISTING_ATTRIBUTES[name] === attribute ? listing[name] : listing.fields[name];
  return value === undefined ? [] : Array.isArray(value) ? value : [value];
}

const GENERAL = new Set<Attribute>(Object.values(LISTING_ATTRIBUTES));

/** A listing's own attribute has a column even where the domain has one of its name. */
export const columnName = (attribute: Attribute, part: Part): string =>
  `${GENERAL.has(attribute) ? ':' : ''}${attribute.name}:${part}`;

/** Capitals are marked, since SQLite would take the tables of `Cars` for those of `cars`. */
export const searchTable = ({ name }: Pick<Domain, 'name'>): string => `search:${name.replace(/[A-Z]/g, '^$&')}`;

export const isSearchTableOf = (domain: Domain, name: string): boolean =>
  `${name}:`.startsWith(`${searchTable(domain)}:`);

export const valuesTable = (domain: Domain, attribute: Attribute): string => `${searchTable(domain)}:${attribute.name}`;

/** For tables whose names or columns are known only at run time. */
export const untyped = <Row = SearchRow>(db: Database): Kysely<Record<string, Row>> =>
  db as unknown as Kysely<Record<string, Row>>;
