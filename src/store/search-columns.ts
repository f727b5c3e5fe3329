/** How each type of attribute is laid out for searching. */
import type { Money, Place, Quantity, Value } from '../extract/types.ts';
import type { Attribute, Domain, Ontology } from '../ontology/types.ts';
import { dateInterval, foldName, foldText, moneyInterval, quantityInterval } from '../query/comparable.ts';

export type Cell = string | number | null;

export interface SearchColumn {
  /** `value` is the lower end where there is a `high`. `recurs` is 1 for money with a period, else 0. */
  part: 'value' | 'high' | 'recurs' | 'city' | 'region';
  type: 'double precision' | 'integer' | 'text';
  indexed?: true;
}

interface Layout {
  columns: SearchColumn[];
  /** In the order of `columns`. A value stored under an older definition may have any shape, and then gives nothing. */
  cells(value: Value, attribute: Attribute, ontology: Ontology, place?: Place): (Cell | undefined)[];
}

const NUMBER: SearchColumn = { part: 'value', type: 'double precision', indexed: true };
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
    columns: [{ ...TEXT, indexed: true }],
    cells: (value) => [typeof value === 'string' ? foldName(value) : null],
  },
  number: { columns: [NUMBER], cells: (value) => [typeof value === 'number' ? value : null] },
  quantity: {
    columns: [NUMBER],
    cells: (value, attribute, ontology) => [quantityInterval(value as Quantity, attribute, ontology)?.low],
  },
  money: {
    columns: [NUMBER, HIGH, { part: 'recurs', type: 'integer' }],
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
    cells: (value, _attribute, _ontology, place) => [folded(value), folded(place?.city), folded(place?.region)],
  },
};

export const hasPart = (attribute: Attribute, part: SearchColumn['part']): boolean =>
  LAYOUTS[attribute.type].columns.some((column) => column.part === part);

/** `count` stands in a domain's main table for a many-valued attribute, whose values have a table of their own. */
export const columnName = (attribute: Attribute, part: SearchColumn['part'] | 'count'): string =>
  `${attribute.name}:${part}`;

export const searchTable = (domain: Pick<Domain, 'name'>): string => `search:${domain.name}`;

export const valuesTable = (domain: Domain, attribute: Attribute): string => `${searchTable(domain)}:${attribute.name}`;
