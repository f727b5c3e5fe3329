/** A client of any service that speaks `POST /api/extract`. */
import { z } from 'zod';
import { weighForced } from '../crawl/load-as.ts';
import type { Fields, PageInput, PageResult } from '../extract/types.ts';
import type { Attribute, Ontology } from '../ontology/types.ts';
import { PageError } from '../page/page-error.ts';
import { ClusterError } from './cluster-error.ts';
import type { Recipe } from './requests.ts';

/** The service is down or refuses us, whatever the page. */
export class ServiceDownError extends Error {}

const TIMEOUT_MS = 60_000;
const MAX_ANSWER_BYTES = 64 * 2 ** 20;
const BAD_PAGE = [413, 415, 422];
const MAY_BE_THE_PAGE = [400, 500];

const absent = <Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema> | undefined> =>
  schema.nullish().transform((value) => value ?? undefined);

const PAGE = z.object({
  url: absent(z.url()),
  encoding: z.string().default('utf-8'),
  language: z.string(),
  country: absent(z.string()),
  domain: z.string().nullable(),
  confidence: z.number().min(0).max(1).default(1),
  kind: absent(z.enum(['list', 'detail', 'other'])),
  next: absent(z.url()),
  records: z.array(
    z.object({
      url: absent(z.url()),
      fields: z.record(z.string(), z.unknown()),
      evidence: z
        .record(z.string(), z.looseObject({ confidence: z.number(), source: z.string(), text: z.string() }))
        .default({}),
    }),
  ),
});

const VALUES: Partial<Record<Attribute['type'], z.ZodType>> = {
  number: z.number(),
  money: z.looseObject({ amount: z.number(), max: z.number().optional(), currency: z.string().optional() }),
  quantity: z.object({ value: z.number(), unit: z.string() }),
};
const PLACE = z.looseObject({ country: z.string(), city: z.string().optional(), region: z.string().optional() });

export class ExtractionService {
  readonly #url: URL;
  readonly #headers: Record<string, string>;

  /** `address` is the service's, with or without `/api/extract`. */
  constructor(address: string, token?: string) {
    const url = URL.parse(address);
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
      throw new ClusterError(
        'An extractor is an http or https address with no password. A token goes in POLYGLEAN_EXTRACTOR_TOKEN.',
      );
    }
    url.pathname = url.pathname.replace(/(\/api\/extract)?\/?$/, '/api/extract');
    this.#url = url;
    this.#headers = token?.trim() ? { authorization: `Bearer ${token.trim()}` } : {};
  }

  async extract(input: PageInput, { domains, isForced }: Recipe, ontology: Ontology): Promise<PageResult> {
    let page = await this.#ask(
      input,
      domains.map((name) => [isForced ? 'as' : 'domain', name]),
    );
    if (isForced) {
      const judged = page.records.length > 0 ? await this.#ask(input, []) : page;
      page = weighForced(page, () => judged);
    }
    const domain = ontology.domains.find(({ name }) => name === page.domain);
    if (!domain) return { ...page, domain: null, kind: 'other', records: [] };
    for (const record of page.records) record.fields = checkedFields(record.fields, domain.attributes);
    return page;
  }

  async #ask(input: PageInput, choice: [string, string][]): Promise<PageResult> {
    const { source, url, fetchedAt, declaredEncoding } = input;
    const address = new URL(this.#url);
    for (const [name, value] of [['url', url], ['fetchedAt', fetchedAt], ...choice]) {
      if (value !== undefined) address.searchParams.append(name!, value);
    }
    const charset = /^[\w.:-]+$/.test(declaredEncoding ?? '') ? `; charset=${declaredEncoding}` : '';
    const { status, text } = await this.#post(address, input.bytes, `text/html${charset}`);
    const refusal = `${this.#url.host} answered ${status}: ${text.slice(0, 200).replace(/\s+/g, ' ')}`;
    if (BAD_PAGE.includes(status)) throw new PageError(refusal);
    if (MAY_BE_THE_PAGE.includes(status)) throw new Error(refusal);
    if (status !== 200) throw new ServiceDownError(refusal);
    const { kind, ...page } = checked(PAGE, JSON.parse(text), 'page');
    const guess = page.records.length === 0 ? 'other' : page.records.length === 1 ? 'detail' : 'list';
    return { ...page, source, url: page.url ?? url, kind: kind ?? guess } as PageResult;
  }

  async #post(address: URL, bytes: Uint8Array, type: string): Promise<{ status: number; text: string }> {
    const headers = { ...this.#headers, 'content-type': type };
    const chunks: Uint8Array[] = [];
    let [size, status] = [0, 0];
    try {
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const response = await fetch(address, {
        method: 'POST',
        headers,
        body: Buffer.from(bytes),
        signal,
        redirect: 'manual',
      });
      status = response.status;
      for await (const chunk of response.body ?? []) {
        size += chunk.length;
        if (size > MAX_ANSWER_BYTES) break;
        chunks.push(chunk);
      }
    } catch (error) {
      const { message } = ((error as Error).cause ?? error) as Error;
      throw new ServiceDownError(`${this.#url.host} cannot be reached: ${message}`);
    }
    if (size > MAX_ANSWER_BYTES)
      throw new Error(`${this.#url.host} answered with more than ${MAX_ANSWER_BYTES / 2 ** 20} MB`);
    return { status, text: Buffer.concat(chunks).toString() };
  }
}

function checked<Value>(schema: z.ZodType<Value>, value: unknown, name: string): Value {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [{ path, message }] = error.issues as [z.core.$ZodIssue];
  throw new Error(`The extractor's answer is wrong at ${[name, ...path].join('.')}: ${message}`);
}

/** Only the domain's attributes are kept, and a value of the wrong shape never reaches the store. */
function checkedFields(fields: Fields, attributes: Attribute[]): Fields {
  const stated = Object.entries(fields).filter(([name, value]) => {
    if (value === null) return false;
    const attribute = attributes.find((one) => one.name === name);
    const single = attribute ? (VALUES[attribute.type] ?? z.string()) : name === 'place' ? PLACE : undefined;
    if (single) checked(attribute?.many ? z.array(single) : single, value, name);
    return single !== undefined;
  });
  return Object.fromEntries(stated);
}
