/** The API's answers about domains, searches and listings. Each `text` and `label` is in the reader's language. */
import { z } from '@hono/zod-openapi';
import { ATTRIBUTE_TYPES } from '../../ontology/types.ts';
import type { Condition } from '../../query/syntax.ts';

export const preferenceSchema = z
  .object({
    attribute: z.string(),
    weight: z.number().describe('From 1 to 5. A negative one shuns a value'),
    value: z.string().min(1).max(200).optional().describe("A term's id, a name or a place"),
    direction: z.enum(['low', 'high']).optional(),
    target: z.number().optional().describe("In the attribute's first unit, or in euros"),
  })
  .openapi('Preference');

export const preferenceViewSchema = preferenceSchema.extend({
  label: z.string().describe('Of the attribute'),
  text: z.string().optional().describe('Of the value or the target'),
});

export const domainSummarySchema = z.object({
  name: z.string(),
  label: z.string(),
  builtIn: z.boolean(),
  count: z.number().describe('Listings that are not gone, with duplicates counted once'),
});

const unitSchema = z.object({
  label: z.string(),
  typed: z.string().describe('As it stands after a number in a query'),
  factor: z.number().describe("How many of these make the attribute's first unit, or a euro"),
});

const attributeViewSchema = z.object({
  name: z.string(),
  label: z.string(),
  typed: z.string().describe('As it stands in a query'),
  type: z.enum(ATTRIBUTE_TYPES),
  many: z.boolean(),
  role: z.enum(['title', 'description']).optional(),
  general: z.boolean().describe('Every listing has it, whatever its domain'),
  prominence: z.number().describe('How often a record states it, from 0 to 1'),
  keywords: z.array(z.string()).describe('What pages call it'),
  unit: unitSchema.optional().describe("The reader's unit or currency for it"),
  within: z.string().optional().describe('The attribute whose value narrows its terms, as a make does models'),
  terms: z
    .array(z.object({ id: z.string(), label: z.string() }))
    .optional()
    .describe('Unless they are proper names'),
  preference: preferenceViewSchema.optional().describe("The top one of the profile's stereotype"),
});

const settingsSchema = z.object({ language: z.string(), currency: z.string(), units: z.array(z.string()) });

export const readerViewSchema = settingsSchema.extend({
  currencies: z.array(z.string()).describe('All that have an exchange rate'),
});

export const domainViewSchema = z
  .object({
    name: z.string(),
    label: z.string(),
    attributes: z.array(attributeViewSchema),
    operators: z.record(z.string(), z.string()).describe('Their words in a query'),
    stereotype: z.object({ id: z.string(), label: z.string() }).optional().describe("The profile's"),
    reader: settingsSchema,
    ratesDate: z.string().describe('The day of the exchange rates that amounts are converted at'),
  })
  .openapi('Domain');

/** A test in a tree also has itself as `printed`, and its values as `typed`, in order. */
export type PrintedCondition =
  | (Exclude<Condition, { kind: 'not' } | { operands: unknown }> & { printed: string; typed: string[] })
  | { kind: 'not'; operand: PrintedCondition }
  | { kind: 'and' | 'or' | 'xor'; operands: PrintedCondition[] };

export const queryViewSchema = z.object({
  text: z.string().describe("The query in infix form, in the reader's language"),
  tree: z.custom<PrintedCondition>().optional().openapi({ type: 'object', description: 'Its syntax tree' }),
  notes: z.array(z.string()).describe('What was assumed'),
});

const fieldViewSchema = z.object({
  attribute: z.string(),
  label: z.string(),
  text: z.string().describe("In the reader's currency or unit, after ≈ where it was converted"),
  converted: z.boolean(),
  stated: z.string().describe("In the ad's own currency or unit"),
  value: z.unknown(),
  original: z.string().optional().describe("The page's own words"),
  sighting: z.number().optional().describe('The index of the sighting that it rests on'),
});

export const listingViewSchema = z
  .object({
    id: z.number(),
    domain: z.string(),
    language: z.string(),
    url: z.string().optional().describe('Always http or https'),
    image: z.string().optional().describe('Always http or https'),
    site: z.string().optional(),
    country: z.string().optional(),
    firstSeen: z.string(),
    lastSeen: z.string(),
    goneAt: z.string().optional(),
    group: z.number().optional(),
    offers: z.number().optional().describe('In results: how many listings its group of duplicates has'),
    fields: z.array(fieldViewSchema),
    reasons: z
      .array(preferenceViewSchema.extend({ source: z.enum(['stated', 'learned', 'stereotype']) }))
      .optional()
      .describe('With sort=best: the preferences that it meets, weightiest first'),
  })
  .openapi('Listing');

export const resultsSchema = z.object({
  query: queryViewSchema,
  count: z.number(),
  listings: z.array(listingViewSchema),
});

/** A number in the reader's currency or unit. A date is in milliseconds since 1970. */
const figure = z.object({ value: z.number(), text: z.string() });

export const valueCountSchema = z.object({
  value: z.union([z.string(), z.number()]),
  label: z.string(),
  typed: z.string().describe('As it stands in a query'),
  count: z.number(),
});

export const facetSchema = z.object({ attribute: z.string(), label: z.string(), values: z.array(valueCountSchema) });

const axisSchema = z.object({
  attribute: z.string(),
  label: z.string(),
  unit: z.string().optional(),
  recurring: z.boolean().optional().describe('For money: amounts for a month, or amounts paid once'),
  otherKind: z.number().describe('Matches left out for being of the other kind'),
});

export const histogramSchema = axisSchema.extend({
  bins: z.array(z.object({ from: figure, to: figure, count: z.number() })),
  below: z.number(),
  above: z.number(),
});

export const scatterSchema = z.object({
  x: axisSchema,
  y: axisSchema,
  count: z.number(),
  points: z.array(z.object({ id: z.number(), x: z.number(), y: z.number() })),
});

const summarySchema = z.object({ count: z.number(), lowerQuartile: figure, median: figure, upperQuartile: figure });

export const marketSchema = axisSchema.extend({
  overall: summarySchema.optional(),
  rows: z.array(summarySchema.extend({ label: z.string() })),
  rest: summarySchema.optional().describe('The matches that are in no row'),
});

const standingSchema = summarySchema.extend({
  attribute: z.string(),
  recurring: z.boolean(),
  own: figure,
  rank: z.number().describe('The share of comparable listings that ask less'),
  alike: z.array(z.object({ attribute: z.string(), label: z.string(), text: z.string() })),
});

const changeViewSchema = z.object({
  at: z.string(),
  kind: z.enum(['added', 'changed', 'gone', 'back']),
  attribute: z.string().optional(),
  label: z.string().optional(),
  from: z.string().optional(),
  to: z.string().optional(),
});

export const listingPageSchema = listingViewSchema.extend({
  sightings: z.array(
    z.object({ url: z.string().optional(), kind: z.string(), seenAt: z.string(), stored: z.boolean() }),
  ),
  history: z.array(changeViewSchema).describe('Oldest first'),
  prices: z.array(figure.extend({ at: z.string() })).describe('Each price that it has had, oldest first'),
  others: z.array(listingViewSchema).describe('The other offers of its group'),
  standing: standingSchema.optional(),
});

export type PreferenceView = z.infer<typeof preferenceViewSchema>;
export type DomainSummary = z.infer<typeof domainSummarySchema>;
export type AttributeView = z.infer<typeof attributeViewSchema>;
export type ReaderView = z.infer<typeof readerViewSchema>;
export type DomainView = z.infer<typeof domainViewSchema>;
export type QueryView = z.infer<typeof queryViewSchema>;
export type FieldView = z.infer<typeof fieldViewSchema>;
export type ListingView = z.infer<typeof listingViewSchema>;
export type Results = z.infer<typeof resultsSchema>;
export type Figure = z.infer<typeof figure>;
export type ValueCountView = z.infer<typeof valueCountSchema>;
export type FacetView = z.infer<typeof facetSchema>;
export type AxisView = z.infer<typeof axisSchema>;
export type SummaryView = z.infer<typeof summarySchema>;
export type HistogramView = z.infer<typeof histogramSchema>;
export type ScatterView = z.infer<typeof scatterSchema>;
export type MarketView = z.infer<typeof marketSchema>;
export type StandingView = z.infer<typeof standingSchema>;
export type ChangeView = z.infer<typeof changeViewSchema>;
export type ListingPage = z.infer<typeof listingPageSchema>;
