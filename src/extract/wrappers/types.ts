import type { Period } from '../../ontology/types.ts';
import type { LandmarkRule } from '../facts/landmarks.ts';
import type { PageKind, Value } from '../types.ts';

/** What is known of one template of one site. It is plain JSON. */
export type Wrapper = LearnedWrapper | TaughtWrapper;

export interface Template {
  kind: PageKind;
  /** The name of the element that is a record or, on a detail page, of its heading. */
  root: string;
  /** The names of the elements that hold a record's text, sorted. */
  layout: string[];
  /** For a list: stands for the names of the elements above its records. */
  anchor?: number;
  /** For a list: its records run on from one root to the next. */
  runsOn?: boolean;
}

interface Known extends Template {
  /** The host without "www.", or nothing for pages with no address. */
  site: string;
  domain: string;
  /** Tells it from the site's other templates. */
  template: string;
  /** Addresses of its pages and of their next ones, without page numbers. */
  addresses: string[];
}

/** Learned with no examples, from what the extractor was sure of. */
export interface LearnedWrapper extends Known {
  origin: 'learned';
  pages: number;
  /** How many pages of its kind have had another template since it last fitted one. */
  misses: number;
  /** By attribute and place in the template: in how many records it held the value, and in how many it was there. */
  slots: Record<string, Record<string, [won: number, seen: number]>>;
}

/** Induced from records that a user corrected. */
export interface TaughtWrapper extends Known {
  origin: 'taught';
  /** The shape of the address of a record's own page. */
  linkShape?: string;
  fields: Record<string, TaughtField>;
}

export interface TaughtField {
  /** One for each layout among the examples. */
  disjuncts: Disjunct[];
  notation: Notation;
  /** How far the default extractor's answer counts, from 0 to 1. */
  trust: number;
  /** The places at which its answers were wrong. */
  traps: string[];
  /** Where the corrected records were exceptions: the confidence above which the default's answers stand. */
  yieldsAbove?: number;
  /** A value that all examples had though none showed it. It holds only for the list at that address. */
  constant?: { value: Value; address: string };
}

export interface Disjunct {
  /** They vote on where the value starts. Their weights add up to 1. */
  rules: (LandmarkRule & { weight: number })[];
  ending?: Ending;
}

/** Where words end: with the element of this name, unless a token of a form or a count is reached first. */
export interface Ending {
  holder: string;
  until?: string;
  words?: number;
  tokens?: number;
}

/** What a site leaves unsaid, or says in words that the lexicon lacks. */
export interface Notation {
  /** Its numbers have no sign or unit that is known to be the attribute's. */
  isBare?: boolean;
  currency?: string;
  period?: Period;
  unit?: string;
  factor?: number;
  /** Values by their words, in lower case. */
  spellings?: [words: string, value: Value][];
}
