/** Checks what an extraction service answers, before any of it reaches the store. */

import { z } from 'zod';
import { httpUrl } from '../common/http-url.ts';
import type { Fields, PageInput, PageResult } from '../extract/types.ts';
import { type Attribute, PERIODS } from '../ontology/types.ts';
import { siteName } from '../page/site-name.ts';

const absent = <Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema> | undefined> =>
  schema.nullish().transform((value) => value ?? undefined);

const isWebAddress = (text: unknown): boolean => httpUrl(String(text)) !== undefined;

function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length === 1;
  } catch {
    return false;
  }
}

const LINK = absent(z.url().transform((url) => (isWebAddress(url) ? url : undefined)));
const COUNTRY = z.string().regex(/^[A-Z]{2}$/);

const PAGE = z.object({
  url: LINK,
  encoding: z.string().default('utf-8'),
  language: z.string().refine(isLanguageTag, 'not a language tag'),
  country: absent(COUNTRY),
  domain: z.string().nullable(),
  confidence: z.number().min(0).max(1).default(1),
  kind: absent(z.enum(['list', 'detail', 'other'])),
  next: LINK,
  records: z.array(
    z.object({
      url: LINK,
      fields: z.record(z.string(), z.unknown()),
      evidence: z
        .record(
          z.string(),
          z.looseObject({
            confidence: z.number().min(0).max(1),
            source: z.string(),
            text: z.string(),
            span: z.tuple([z.number(), z.number()]).optional(),
          }),
        )
        .default({}),
    }),
  ),
});

const VALUES: Partial<Record<Attribute['type'], z.ZodType>> = {
  number: z.number(),
  money: z.looseObject({
    amount: z.number(),
    max: z.number().optional(),
    currency: z
      .string()
      .regex(/^[A-Z]{3}$/)
      .optional(),
    period: z.enum(PERIODS).optional(),
    assumed: z.array(z.enum(['currency', 'period'])).optional(),
  }),
  quantity: z.object({ value: z.number(), unit: z.string() }),
};

const PLACE = z.looseObject({
  country: COUNTRY,
  city: z.string().optional(),
  region: z.string().optional(),
  latitude: z.number().min(-90).max(90).optional(),
  longitude: z.number().min(-180).max(180).optional(),
});

const wrongAt = (place: string, reason: string): Error =>
  new Error(`The extractor's answer is wrong at ${place}: ${reason}`);

function checked<Value>(schema: z.ZodType<Value>, value: unknown, name: string): Value {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [{ path, message }] = error.issues as [z.core.$ZodIssue];
  throw wrongAt([name, ...path].join('.'), message);
}

/** The page's address decides whose listings these are, so a service cannot move it to another site. */
export function checkedPage(answer: string, { source, url: asked }: PageInput): PageResult {
  let json: unknown;
  try {
    json = JSON.parse(answer);
  } catch {
    throw wrongAt('page', 'not JSON');
  }
  const { kind, url, ...page } = checked(PAGE, json, 'page');
  const siteOf = (address: string): string => siteName(new URL(address).host);
  const isSameSite = url !== undefined && (asked === undefined || siteOf(url) === siteOf(asked));
  const guess = page.records.length === 0 ? 'other' : page.records.length === 1 ? 'detail' : 'list';
  return { ...page, source, url: isSameSite ? url : asked, kind: kind ?? guess } as PageResult;
}

/** Only the domain's attributes are kept, and only images that are on the web. A value of the wrong shape is refused. */
export function checkedFields(fields: Fields, attributes: Attribute[]): Fields {
  const stated = Object.entries(fields).flatMap(([name, value]) => {
    const attribute = attributes.find((one) => one.name === name);
    const single = attribute ? (VALUES[attribute.type] ?? z.string()) : name === 'place' ? PLACE : undefined;
    if (value === null || !single) return [];
    checked(attribute?.many ? z.array(single) : single, value, name);
    const kept = [value].flat().filter((one) => attribute?.type !== 'image' || isWebAddress(one));
    return kept.length === 0 ? [] : [[name, attribute?.many ? kept : kept[0]]];
  });
  return Object.fromEntries(stated);
}
