import type { Value } from '../types.ts';

/** A tag, a word, a mark or a recognized entity. */
export interface Token {
  /** Empty for a tag. */
  text: string;
  /** All that it counts as, such as `"km"`, `Word`, `@money`, `@label.price`, `<td>` and `in span.price`. */
  forms: string[];
}

/** Tokens that could fill one attribute. */
export interface Entity {
  value: Value;
  /** The indexes of its first and last token. Both are -1 where only the page's markup or address states it. */
  first: number;
  last: number;
  /** The confidence with which the default extractor takes it, or 0 where that takes another or none. */
  weighed: number;
}

/** One record as fact extractors see it. */
export interface RecognizedRecord {
  tokens: Token[];
  /** By attribute, in the order of the text. */
  entities: Record<string, Entity[]>;
}

export interface Fact {
  /** One of the record's own. */
  entity: Entity;
  confidence: number;
}

/** By attribute. One that is left out is not stated. */
export type Facts = Record<string, Fact | undefined>;

/** Gives recognized entities their roles. */
export interface FactExtractor {
  readonly name: string;
  /** The facts of each record of one page. */
  extract(records: RecognizedRecord[], domain: string): Facts[];
}
