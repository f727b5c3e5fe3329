import type { Period } from '../ontology/types.ts';
import type { LearnedWrapper, Wrapper } from './wrappers/types.ts';

export interface Money {
  amount: number;
  /** The upper end of a range. */
  max?: number;
  /** ISO 4217. Missing only where neither the page nor its country tells. */
  currency?: string;
  period?: Period;
  /** What the page did not state and its country's custom supplied. */
  assumed?: ('currency' | 'period')[];
}

export interface Quantity {
  value: number;
  unit: string;
}

export interface Place {
  city?: string;
  region?: string;
  /** ISO 3166-1 alpha-2. */
  country: string;
  latitude?: number;
  longitude?: number;
}

export type Value = string | number | Money | Quantity | Place;
export type Fields = Record<string, Value | Value[]>;

/** Where a value came from, and how sure it is. */
export interface Evidence {
  /** The estimated chance that the value is right. */
  confidence: number;
  source: 'text' | 'attribute' | 'markup' | 'address';
  /** The page's own words. */
  text: string;
  /** Start and end in the decoded HTML, in UTF-16 code units. Missing for a value read from the address. */
  span?: [number, number];
  /** With `explain`: what spoke for the value, strongest first. */
  reasons?: string[];
}

export interface ExtractedRecord {
  url?: string;
  fields: Fields;
  evidence: Record<string, Evidence>;
}

/** Something recognized in the page's text, in a record or not. */
export interface AnnotatedMention {
  kind: 'entity' | 'number' | 'time' | 'term';
  text: string;
  span: [number, number];
  value: Value;
  /** The attribute that it fills, and the index of that record. */
  role?: string;
  record?: number;
}

export interface Explanation {
  encoding: string;
  language: string;
  country: string;
  /** Best first. `similarity` is DatAQs's cosine. */
  domains: { domain: string; kind: PageKind; confidence: number; similarity: number; reasons: string[] }[];
}

export type PageKind = 'list' | 'detail';

export interface PageResult {
  source: string;
  url?: string;
  encoding: string;
  language: string;
  country?: string;
  domain: string | null;
  confidence: number;
  kind: PageKind | 'other';
  next?: string;
  records: ExtractedRecord[];
  mentions?: AnnotatedMention[];
  explanation?: Explanation;
  /** Where wrappers were given: what the page adds to them, if anything. See `absorb`. */
  wrapper?: LearnedWrapper;
}

export interface PageFailure {
  source: string;
  error: string;
}

export interface PageInput {
  source: string;
  bytes: Uint8Array;
  url?: string;
  /** The charset of the HTTP `Content-Type`. */
  declaredEncoding?: string;
  /** The user's choice, which overrides every cue. */
  encoding?: string;
  /** When the page was fetched, in ISO 8601. Dates such as "yesterday" are read only where it is known. */
  fetchedAt?: string;
  /** What is known of the page's site, in place of the extractor's own `wrappers`. */
  wrappers?: Wrapper[];
}

export interface ExtractOptions {
  /** Skip categorization: every page belongs to this domain of the ontology. */
  as?: string;
  explain?: boolean;
  mentions?: boolean;
  /** What is known of any sites. Even an empty list makes each result tell what its page adds. */
  wrappers?: Wrapper[];
}
