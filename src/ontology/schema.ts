/** The shapes of the YAML files. Every scalar arrives as text, so that `007` and `1.10` keep their spelling. */
import { z } from 'zod';
import { OPERATORS, QUERY_MESSAGES } from './query-words.ts';
import { ATTRIBUTE_TYPES, CUES, PERIODS } from './types.ts';

const isBlank = (value: unknown): boolean => value === '' || value === null;
const asList = (value: unknown): unknown => (isBlank(value) ? [] : typeof value === 'string' ? [value] : value);
const asMap = (value: unknown): unknown => (isBlank(value) ? {} : value);

const asKeyword = (value: unknown): unknown =>
  typeof value === 'string' ? value.normalize('NFKC').toLowerCase() : value;

const FLAGS = new Map([
  ['true', true],
  ['yes', true],
  ['false', false],
  ['no', false],
]);
const asFlag = (value: unknown): unknown =>
  typeof value === 'string' ? (FLAGS.get(value.toLowerCase()) ?? value) : value;
const asNumber = (value: unknown): unknown =>
  typeof value === 'string' && value !== '' && Number.isFinite(Number(value)) ? Number(value) : value;

const text = z.string().min(1, 'is empty');
const flag = z.preprocess(asFlag, z.boolean('expected true or false'));
const number = z.preprocess(asNumber, z.number('expected a number, such as 1200 or 0.5'));
const count = z.preprocess(asNumber, z.number('expected a number, such as 1 or 0.5').min(0, 'cannot be negative'));
const word = z.string('expected a word; put quotes around text that holds ": " or brackets').trim().min(1, 'is empty');
const words = z.preprocess(asList, z.array(word, 'expected a word or a list of words'));
const identifier = z
  .string()
  .regex(/^\p{L}[\p{L}\p{N}_-]*$/u, 'must start with a letter and hold only letters, digits, "-" and "_"');

function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape, z.core.$strict>>> {
  const error = (issue: z.core.$ZodRawIssue): string | undefined =>
    issue.code === 'unrecognized_keys' ? `the keys here are ${Object.keys(shape).join(', ')}` : undefined;
  return z.preprocess(asMap, z.strictObject(shape, { error }));
}

function mapOf<Value>(value: z.ZodType<Value>, key: z.ZodString = z.string()): z.ZodType<Record<string, Value>> {
  return z.preprocess(asMap, z.record(key, value));
}

function wordsBy<Key extends string>(keys: readonly Key[]): z.ZodType<Partial<Record<Key, string[]>>> {
  return section(Object.fromEntries(keys.map((key) => [key, words.optional()]))) as z.ZodType<
    Partial<Record<Key, string[]>>
  >;
}

export type TermTree = string | TermTree[] | { [broader: string]: TermTree };

export const termTreeSchema: z.ZodType<TermTree> = z.lazy(() =>
  z.union([z.string(), z.array(termTreeSchema), z.record(z.string(), termTreeSchema)]),
);

export const spellingsSchema = mapOf(words);

const attributeSchema = section({
  // Any other name may be a plug-in's. Editors offer the listed ones.
  type: z
    .preprocess(asKeyword, z.union([z.enum(ATTRIBUTE_TYPES), z.string()], 'expected the name of a type'))
    .optional(),
  like: z
    .string()
    .regex(/^.+\.[^./\\]+$/, 'expected domain.attribute, such as common.price')
    .optional(),
  cardinality: section({
    min: count.optional(),
    average: count.optional(),
    max: z.union([z.literal('*'), count], 'expected a number or "*"').optional(),
  }).optional(),
  many: flag.optional(),
  role: z.preprocess(asKeyword, z.enum(['title', 'description'])).optional(),
  units: words.optional(),
  range: z.tuple([number, number], 'expected [lowest, highest]').optional(),
  step: z.preprocess(asNumber, z.number('expected a number').positive('must be above 0')).optional(),
  recurs: z
    .union([flag, section({ attribute: text, value: text })], 'expected true, false or {attribute, value}')
    .optional(),
  usualPeriod: z
    .record(z.string().regex(/^([A-Z]{2}|default)$/, 'expected a country code or "default"'), z.enum(PERIODS))
    .optional(),
  terms: termTreeSchema.optional(),
  names: flag.optional(),
  within: text.optional(),
  shared: flag.optional(),
  past: flag.optional(),
  identifies: flag.optional(),
  markup: words.optional(),
  markupRivals: words.optional(),
});

export const domainSchema = section({
  name: identifier,
  extends: text.optional(),
  abstract: flag.optional(),
  schemaTypes: words.optional(),
  schemaRivals: words.optional(),
  attributes: mapOf(attributeSchema, identifier).optional(),
});

export const MAX_REWRITE_LENGTH = 200;

const frameSchema = section({
  extract: text,
  context: text.optional(),
  substitute: mapOf(
    z.string().max(MAX_REWRITE_LENGTH, `is longer than the limit of ${MAX_REWRITE_LENGTH} characters`),
  ).optional(),
  ignoreCase: flag.optional(),
});

const attributeWordsSchema = section({
  name: word.optional(),
  keywords: words.optional(),
  rivals: words.optional(),
  counters: words.optional(),
  markers: words.optional(),
  terms: z
    .union([z.string(), spellingsSchema], 'expected spellings by term, or the name of a file that holds them')
    .optional(),
  labels: mapOf(word).optional(),
  frames: z.preprocess(asList, z.array(frameSchema)).optional(),
});

export const lexiconSchema = section({
  name: word.optional(),
  keywords: words.optional(),
  actions: words.optional(),
  against: words.optional(),
  attributes: mapOf(attributeWordsSchema).optional(),
});

const queryWordsSchema = section({
  operators: wordsBy(OPERATORS),
  afterValue: wordsBy(OPERATORS).optional(),
  particles: words.optional(),
  linkers: words.optional(),
  placeWords: words.optional(),
  timeWords: words.optional(),
  plainWords: words.optional(),
  attributes: spellingsSchema,
  terms: spellingsSchema,
  units: spellingsSchema.optional(),
  multipliers: spellingsSchema.optional(),
  messages: z.record(z.enum(QUERY_MESSAGES), word),
});

export const languageSchema = section({
  name: word,
  borrows: words.optional(),
  numbers: spellingsSchema.optional(),
  multipliers: spellingsSchema.optional(),
  currencies: spellingsSchema.optional(),
  units: spellingsSchema.optional(),
  periods: wordsBy(PERIODS).optional(),
  durations: wordsBy(['minute', ...PERIODS]).optional(),
  cues: wordsBy(CUES).optional(),
  query: queryWordsSchema.optional(),
});

export const unitsSchema = mapOf(mapOf(number));

export const countriesSchema = mapOf(
  section({
    currency: text,
    former: words.optional(),
    languages: words,
    encoding: text.optional(),
    units: words.optional(),
    dates: z.enum(['dmy', 'mdy', 'ymd']).optional(),
  }),
);

export type WrittenDomain = z.output<typeof domainSchema>;
export type WrittenFrame = z.output<typeof frameSchema>;
export type WrittenLexicon = z.output<typeof lexiconSchema>;

const preferenceSchema = section({
  attribute: identifier,
  weight: number.default(1),
  value: word.optional(),
  direction: z.preprocess(asKeyword, z.enum(['low', 'high'])).optional(),
  target: number.optional(),
});

export const stereotypesSchema = mapOf(
  section({
    name: z.union([word, mapOf(word)]).optional(),
    preferences: z.preprocess(asList, z.array(preferenceSchema, 'expected a list of preferences')),
  }),
  identifier,
);
