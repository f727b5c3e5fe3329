/** Lays records out flat, one plain value to a cell, for spreadsheets and Parquet. */
import type { Money, Place, Quantity, Value } from '../extract/types.ts';
import type { Attribute, Domain } from '../ontology/types.ts';
import type { PrintedRecord } from './printed-record.ts';
import { valueText } from './value-text.ts';

export interface Column {
  name: string;
  /** A date and a time are ISO 8601 text; a date may be only a year or a month. */
  type: 'text' | 'number' | 'id' | 'date' | 'time';
  cell(record: PrintedRecord): string | number | undefined;
}

type Part = [suffix: string, type: Column['type'], read: (value: Value, record: PrintedRecord) => unknown];

const whole = (type: Column['type']): Part[] => [['', type, (value) => value]];
const placePart = (key: keyof Place, type: Column['type']): Part => [
  `_${key}`,
  type,
  (_, { fields }) => (fields.place as Place | undefined)?.[key],
];

function partsOf({ type, many, recurs }: Attribute): Part[] {
  if (many) return [['', 'text', (value) => valueText(value, '; ')]];
  switch (type) {
    case 'number':
    case 'date':
      return whole(type);
    case 'quantity':
      return [
        ['', 'number', (value) => (value as Quantity).value],
        ['_unit', 'text', (value) => (value as Quantity).unit],
      ];
    case 'money': {
      const period: Part = ['_period', 'text', (value) => (value as Money).period];
      return [
        ['', 'number', (value) => (value as Money).amount],
        ['_max', 'number', (value) => (value as Money).max],
        ['_currency', 'text', (value) => (value as Money).currency],
        ...(recurs ? [period] : []),
        ['_assumed', 'text', (value) => (value as Money).assumed?.join('; ')],
      ];
    }
    case 'place':
      return [
        ...whole('text'),
        ...(['city', 'region', 'country'] as const).map((key) => placePart(key, 'text')),
        ...(['latitude', 'longitude'] as const).map((key) => placePart(key, 'number')),
      ];
    default:
      return whole('text');
  }
}

/** A value stored under an older definition of its attribute may not fit the column. */
function fitted(value: unknown, type: Column['type']): string | number | undefined {
  if (type === 'number' || type === 'id') return typeof value === 'number' ? value : undefined;
  return value === undefined ? undefined : valueText(value as Value);
}

const GENERAL = { domain: 'text', language: 'text', url: 'text', country: 'text' } as const;
const FRESH = { source: 'text' } as const;
const STORED = {
  site: 'text',
  id: 'id',
  firstSeen: 'time',
  lastSeen: 'time',
  goneAt: 'time',
  group: 'id',
} as const;

/** The same for any records of these domains, filled or not, so that one export lines up with the next. */
export function columnsOf(domains: Domain[], stored: boolean): Column[] {
  const general = Object.entries({ ...GENERAL, ...(stored ? STORED : FRESH) }).map(
    ([name, type]): Column => ({ name, type, cell: (record) => fitted(record[name as keyof PrintedRecord], type) }),
  );
  const columns = new Map<string, Column>();
  for (const domain of domains) {
    const isAttribute = (name: string): boolean => domain.attributes.some((attribute) => attribute.name === name);
    for (const attribute of domain.attributes) {
      for (const [suffix, type, read] of partsOf(attribute)) {
        // An attribute that is itself called `price_max` keeps that name.
        const plain = attribute.name + (suffix && isAttribute(attribute.name + suffix) ? `_${suffix}` : suffix);
        // Domains share a column unless they mean different types by its name.
        const clashes = general.some(({ name }) => name === plain) || (columns.get(plain)?.type ?? type) !== type;
        const name = clashes ? `${domain.name}_${plain}` : plain;
        const others = columns.get(name)?.cell;
        const cell: Column['cell'] = (record) => {
          if (domains.length > 1 && record.domain !== domain.name) return others?.(record);
          const value = record.fields[attribute.name];
          return value === undefined ? undefined : fitted(read(value as Value, record), type);
        };
        columns.set(name, { name, type, cell });
      }
    }
  }
  return [...columns.values(), ...general];
}
