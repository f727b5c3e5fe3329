import type { Attribute, Domain, Ontology, Period } from '../ontology/types.ts';

/** A value in a query, as its writer gave it. Terms are the ontology's ids, so a tree belongs to no language. */
export type Literal =
  | { kind: 'number'; value: number }
  | { kind: 'quantity'; value: number; unit: string }
  | { kind: 'money'; amount: number; currency: string; period?: Period }
  /** A year, a month or a day, in ISO 8601. */
  | { kind: 'date'; value: string }
  | { kind: 'term'; value: string }
  | { kind: 'text'; value: string };

export type Comparison = '<' | '<=' | '>' | '>=';
export type Connective = 'and' | 'or' | 'xor';

/** A test of one attribute. It is unknown where the listing lacks the attribute. */
export type Test =
  | { kind: 'compare'; attribute: string; operator: Comparison; value: Literal }
  | { kind: 'between'; attribute: string; from: Literal; to: Literal }
  /** Equal to any of the values. */
  | { kind: 'equals'; attribute: string; values: Literal[] }
  | { kind: 'contains'; attribute: string; text: string };

export type Condition =
  | Test
  | { kind: 'has'; attribute: string }
  | { kind: 'search'; text: string }
  | { kind: 'not'; operand: Condition }
  | { kind: Connective; operands: Condition[] };

export interface Ordering {
  attribute: string;
  descending: boolean;
}

export interface Query {
  ontology: Ontology;
  domain: Domain;
  /** Without one, every listing matches. */
  condition?: Condition;
  order: Ordering[];
  /** Of messages about it. English unless given. */
  locale?: string;
}

const listingAttribute = (name: string, type: Attribute['type']): Attribute => ({
  name,
  type,
  cardinality: { min: 0, max: 1 },
  many: false,
  units: [],
  terms: [],
  names: false,
  shared: false,
  markup: [],
  markupRivals: [],
});

/** What every listing has, whatever its domain. */
export const LISTING_ATTRIBUTES = {
  site: listingAttribute('site', 'text'),
  url: listingAttribute('url', 'text'),
  country: listingAttribute('country', 'term'),
  language: {
    ...listingAttribute('language', 'term'),
    terms: ['zh-Hans', 'zh-Hant'].map((id) => ({ id, parent: 'zh' })),
  },
  firstSeen: listingAttribute('firstSeen', 'date'),
  lastSeen: listingAttribute('lastSeen', 'date'),
  /** A query that does not test it finds only what is active. */
  status: { ...listingAttribute('status', 'term'), terms: [{ id: 'active' }, { id: 'gone' }] },
  group: listingAttribute('group', 'number'),
};

/** What a query may name. A domain's own attribute hides a listing's of the same name. */
export function searchableAttributes(domain: Domain): Attribute[] {
  const own = new Set(domain.attributes.map(({ name }) => name.toLowerCase()));
  const general = Object.values(LISTING_ATTRIBUTES).filter(({ name }) => !own.has(name.toLowerCase()));
  return [...domain.attributes, ...general];
}
