/** Domains and languages as the rest of the program sees them: validated, with inheritance resolved. */

import type { OwnType } from '../plugins/own-type.ts';
import type { Plugins } from '../plugins/plugins.ts';
import type { Gazetteer } from './place-table.ts';
import type { QueryWords } from './query-words.ts';

export const ATTRIBUTE_TYPES = [
  'text',
  'term',
  'number',
  'money',
  'quantity',
  'date',
  'phone',
  'place',
  'image',
] as const;
export type AttributeType = (typeof ATTRIBUTE_TYPES)[number];

/** An attribute's keys that mean something only on some types. */
export const TYPES_BY_KEY: Record<string, AttributeType[]> = {
  role: ['text'],
  units: ['quantity'],
  range: ['number', 'money', 'quantity'],
  step: ['number', 'money', 'quantity'],
  past: ['date'],
  recurs: ['money'],
  usualPeriod: ['money'],
  terms: ['term'],
  names: ['term'],
  within: ['term'],
};

export const PERIODS = ['hour', 'day', 'week', 'month', 'year'] as const;
export type Period = (typeof PERIODS)[number];

/** Kinds of wording that mean the same on any page, whatever its domain. `docs/domains.md` explains each. */
export const CUES = [
  'next',
  'previous',
  'results',
  'related',
  'sponsored',
  'article',
  'chrome',
  'more',
  'range',
  'from',
  'upTo',
  'per',
  'negation',
  'today',
  'yesterday',
  'ago',
] as const;
export type Cue = (typeof CUES)[number];

/** The language of words that hold on every page: signs, unit symbols, proper names. */
export const NEUTRAL_LANGUAGE = 'mul';

/** How often one record states an attribute. `max` is null where there is no bound. */
export interface Cardinality {
  min: number;
  average?: number;
  max: number | null;
}

export interface Term {
  id: string;
  /** The broader term of the same attribute or, where the attribute has `within`, the term of that attribute. */
  parent?: string;
}

export interface Attribute {
  name: string;
  type: AttributeType;
  /** A plug-in's type, whose values are stored as `type`. */
  ownType?: OwnType;
  cardinality: Cardinality;
  many: boolean;
  role?: 'title' | 'description';
  /** The units that a quantity may have. */
  units: string[];
  /** Plausible values: of a number, of a quantity in its first unit, of money in euros. */
  range?: [number, number];
  /** Numbers are multiples of this. */
  step?: number;
  /** A date that is over when a page states it. */
  past?: boolean;
  /** Money that may be paid by the period: always, or where another attribute has a value. */
  recurs?: true | { attribute: string; value: string };
  /** The period of a recurring amount that states none: by country, and under `default` elsewhere. */
  usualPeriod?: Record<string, Period>;
  /** In written order. With `within`, one id may stand under several parents. */
  terms: Term[];
  /** Terms are proper names: each id is also a spelling, and a value outside the list is accepted. */
  names: boolean;
  /** The term attribute that this one's terms belong to, as models belong to a make. */
  within?: string;
  /** A page may state it once for all its records. */
  shared: boolean;
  /** For duplicates. True: a code that names the thing on every site. False: it differs between offers of one thing. */
  identifies?: boolean;
  /** Words in class names, `itemprop`s and JSON keys that name this attribute, and that name a look-alike. */
  markup: string[];
  markupRivals: string[];
}

/** DatAQs's data frame: `extract` is searched in each match of `context`, then rewritten by `substitute`. */
export interface Frame {
  extract: string;
  context?: string;
  substitute: { pattern: string; replacement: string }[];
  ignoreCase: boolean;
}

export interface AttributeWords {
  name?: string;
  keywords: string[];
  rivals: string[];
  counters: string[];
  markers: string[];
  /** Spellings by term id or, for a number, by value. The first is the one to display. */
  terms: Record<string, string[]>;
  /** Display names by term id, where the first spelling is none. Queries accept them; extraction does not look for them. */
  labels?: Record<string, string>;
  frames: Frame[];
}

export interface Lexicon {
  name?: string;
  keywords: string[];
  actions: string[];
  against: string[];
  attributes: Record<string, AttributeWords>;
}

export interface Domain {
  name: string;
  /** The domain that this one narrows. */
  parent?: string;
  folder: string;
  /** Shipped with Polyglean, so its patterns are known to run in linear time. */
  builtIn: boolean;
  /** schema.org types of a record, and those of near misses. */
  schemaTypes: string[];
  schemaRivals: string[];
  attributes: Attribute[];
  languages: string[];
  lexicon(language: string): Lexicon | undefined;
}

export interface Language {
  tag: string;
  name: string;
  /** Other languages whose words its pages also use. */
  borrows: string[];
  /** Each of these maps a meaning to its spellings. */
  numbers: Record<string, string[]>;
  multipliers: Record<string, string[]>;
  currencies: Record<string, string[]>;
  units: Record<string, string[]>;
  periods: Partial<Record<Period, string[]>>;
  durations: Partial<Record<Period | 'minute', string[]>>;
  cues: Partial<Record<Cue, string[]>>;
  query?: QueryWords;
}

export interface Unit {
  id: string;
  /** Units of one dimension convert into each other. */
  dimension: string;
  /** Its size in the dimension's base unit. */
  factor: number;
}

export interface Country {
  /** ISO 3166-1 alpha-2. */
  code: string;
  currency: string;
  /** Currencies that it used before, whose signs older pages still show. */
  formerCurrencies: string[];
  /** Most used first. */
  languages: string[];
  /** What its pages were written in before UTF-8. */
  encoding: string;
  /** Units that a bare number has here, where they are not the attribute's first. */
  units: string[];
  dateOrder: 'dmy' | 'mdy' | 'ymd';
}

export interface Ontology {
  domains: Domain[];
  /** The tags of all language files. */
  languages: string[];
  language(tag: string): Language | undefined;
  units: Record<string, Unit>;
  countries: Record<string, Country>;
  /** Units of each currency for one euro: the bundled snapshot, or newer ones that `polyglean rates` saved, or a store's. */
  rates: Record<string, number>;
  /** The day of the rates, in ISO 8601. */
  ratesDate: string;
  gazetteer(): Gazetteer;
  /** Those that it was loaded with. They serve all that uses it. */
  plugins: Plugins;
}
