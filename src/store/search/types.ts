/**
 * What a `Searcher` takes and gives. Numbers are on the scale of `query/comparable.ts`: euros (by the month where
 * money recurs), base units, and dates as YYYYMMDD.
 */
import type { Listing } from '../listing.ts';

export interface SearchOptions {
  signal?: AbortSignal;
  /** Take each group of duplicates once. */
  collapse?: boolean;
}

/** One thing that a user prefers. A negative weight shuns it. */
export type Wish = { attribute: string; weight: number } & (
  | { value: string }
  | { direction: 'low' | 'high' }
  | { target: number }
);

export interface PageOptions extends SearchOptions {
  limit?: number;
  offset?: number;
  /** Puts first what meets these best. The query's own order then settles ties. */
  preferences?: Wish[];
}

export interface FoundListing extends Listing {
  /** How well it meets each of the preferences, from 0 to 1. */
  scores?: number[];
}

export interface ResultPage {
  count: number;
  listings: FoundListing[];
}

export interface FacetOptions extends SearchOptions {
  /** Values for each attribute. 20 unless given. */
  limit?: number;
}

export interface MenuOptions extends FacetOptions {
  /** Only values with a word that starts so. */
  prefix?: string;
}

export interface ValueCount {
  /** A term's id, a number, or a text as some listing spells it. A place is its city. */
  value: string | number;
  /** How many listings `attribute = value` leaves. A broader term counts its narrower ones. */
  count: number;
}

export interface Facet {
  attribute: string;
  /** Commonest first. */
  values: ValueCount[];
}

/** Rents and sale prices never share an axis. */
export interface Axis {
  attribute: string;
  /** For money: whether the figures are amounts for a month, or amounts paid once. */
  recurring?: boolean;
  /** How many matches are left out for being of the other kind. */
  otherKind: number;
}

export interface AxisOptions extends SearchOptions {
  /** Which kind of money to show. Unless given, the one that most matches have. */
  recurring?: boolean;
}

export interface HistogramOptions extends AxisOptions {
  /** The user's units in one of the scale's, such as dollars in a euro. Edges are round once multiplied by it. */
  factor?: number;
  /** About how many. 24 unless given. */
  bins?: number;
}

export interface Histogram extends Axis {
  /** Each holds `from` and what lies below `to`. */
  bins: { from: number; to: number; count: number }[];
  /** Outliers before the first bin, and after the last. */
  below: number;
  above: number;
}

export interface Scatter {
  x: Axis;
  y: Axis;
  /** The matches that have both values, of which the points are an even sample. */
  count: number;
  points: { id: number; x: number; y: number }[];
}

export interface Summary {
  count: number;
  lowerQuartile: number;
  median: number;
  upperQuartile: number;
}

export interface MarketOptions extends Omit<AxisOptions, 'collapse'> {
  /** An attribute with numbers. Unless given, the domain's first that is money. */
  of?: string;
  by?: string;
  /** As for a histogram, for the bands of `by`. */
  factor?: number;
  /** Rows. 50 unless given. */
  limit?: number;
}

/** One value of an attribute, or a band of its numbers, which holds `from` and what lies below `to`. */
export type Segment = { value: string | number } | { from?: number; to?: number };

export interface Market extends Axis {
  /** Missing where no match has the attribute. */
  overall?: Summary;
  by?: string;
  /** Numbers in rising order, other values commonest first. */
  rows: (Segment & Summary)[];
  /** Those in no row: they do not state `by`, or their value is beyond the limit. */
  rest?: Summary;
}

/** A way in which listings are alike: they have this value, or one within these ends. */
export type Likeness = { attribute: string } & ({ value: string | number } | { from: number; to: number });

/** How a listing's price stands against those of comparable listings, which the summary describes. */
export interface Standing extends Summary {
  attribute: string;
  recurring: boolean;
  value: number;
  /** The share of the comparable listings that ask less, from 0 to 1. Equal prices count half. */
  rank: number;
  alike: Likeness[];
}
