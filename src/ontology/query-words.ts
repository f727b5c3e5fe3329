/** What a language file says under `query:`. Extraction looks for none of it. */

export const OPERATORS = [
  'and',
  'or',
  'xor',
  'not',
  '=',
  '!=',
  '<',
  '<=',
  '>',
  '>=',
  'between',
  'in',
  'contains',
  'has',
] as const;
export type Operator = (typeof OPERATORS)[number];

/** Spellings of one or more words each. The first is the one to display. */
export type OperatorWords = Partial<Record<Operator, string[]>>;

export const QUERY_MESSAGES = [
  'noDomain',
  'noAttribute',
  'noValue',
  'unknownName',
  'didYouMean',
  'chooseFrom',
  'noRate',
  'tooLong',
  'tooDeep',
  'tooMany',
  'notClosed',
  'notOpened',
  'misplaced',
  'missingCondition',
  'missingAttribute',
  'missingValue',
  'missingWord',
  'wrongOperator',
  'expected',
  'ambiguous',
  'listOrNumber',
  'backwardRange',
  'assumed',
  'matches',
  'converted',
  'otherFormats',
] as const;
export type QueryMessage = (typeof QUERY_MESSAGES)[number];

export interface QueryWords {
  operators: OperatorWords;
  /** Comparisons that follow their value, as 以上 does. */
  afterValue?: OperatorWords;
  /** Endings that tie a name to what follows it, as は and 는 do. */
  particles?: string[];
  /** Words between terms that free text leaves out, as "with" and の are. */
  linkers?: string[];
  /** Words before a place's name, as "in" is. */
  placeWords?: string[];
  /** Those of the comparisons that only times take, as "since". */
  timeWords?: string[];
  /** English operators that are ordinary words here, and so count only in capitals or before a comparison. */
  plainWords?: string[];
  /** Names of what every listing has, and of the terms of its status. */
  attributes: Record<string, string[]>;
  terms: Record<string, string[]>;
  /** Units whose international symbol this language does not use. */
  units?: Record<string, string[]>;
  /** Those that only people type, and pages do not show. */
  multipliers?: Record<string, string[]>;
  /** With places for values in braces. */
  messages: Record<QueryMessage, string>;
}
