/** A client of any service that speaks `POST /api/extract`. */
import { httpUrl } from '../common/http-url.ts';
import { weighForced } from '../crawl/load-as.ts';
import type { PageInput, PageResult } from '../extract/types.ts';
import type { Ontology } from '../ontology/types.ts';
import { PageError } from '../page/page-error.ts';
import { ClusterError } from './cluster-error.ts';
import type { Recipe } from './requests.ts';
import { checkedFields, checkedPage } from './service-answer.ts';

/** The service is down or refuses us, whatever the page. */
export class ServiceDownError extends Error {}

const TIMEOUT_MS = 60_000;
const MAX_ANSWER_BYTES = 64 * 2 ** 20;
const BAD_PAGE = [413, 415, 422];
const MAY_BE_THE_PAGE = [400, 500];

export class ExtractionService {
  readonly #url: URL;
  readonly #token?: string;

  /** `address` is the service's, with or without `/api/extract`. */
  constructor(address: string, token?: string) {
    const url = httpUrl(address);
    if (!url || url.username || url.password) {
      throw new ClusterError(
        'An extractor is an http or https address with no password. A token goes in POLYGLEAN_EXTRACTOR_TOKEN.',
      );
    }
    url.pathname = url.pathname.replace(/(\/api\/extract)?\/?$/, '/api/extract');
    this.#url = url;
    this.#token = token?.trim() || undefined;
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
    const { url, fetchedAt, declaredEncoding } = input;
    const address = new URL(this.#url);
    for (const [name, value] of [['url', url], ['fetchedAt', fetchedAt], ...choice]) {
      if (value !== undefined) address.searchParams.append(name!, value);
    }
    const charset = /^[\w.:-]+$/.test(declaredEncoding ?? '') ? `; charset=${declaredEncoding}` : '';
    const { status, text } = await this.#post(address, input.bytes, `text/html${charset}`);
    const refusal = `${this.#url.host} answered ${status}: ${this.#withoutToken(text).slice(0, 200).replace(/\s+/g, ' ')}`;
    if (BAD_PAGE.includes(status)) throw new PageError(refusal);
    if (MAY_BE_THE_PAGE.includes(status)) throw new Error(refusal);
    if (status !== 200) throw new ServiceDownError(refusal);
    return checkedPage(text, input);
  }

  /** A refusal may quote the request, and is kept in the store for all who see a crawl's state. */
  #withoutToken(text: string): string {
    return this.#token ? text.replaceAll(this.#token, '***') : text;
  }

  async #post(address: URL, bytes: Uint8Array, type: string): Promise<{ status: number; text: string }> {
    const headers = { ...(this.#token && { authorization: `Bearer ${this.#token}` }), 'content-type': type };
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
      throw new ServiceDownError(`${this.#url.host} cannot be reached: ${this.#withoutToken(message)}`);
    }
    if (size > MAX_ANSWER_BYTES)
      throw new Error(`${this.#url.host} answered with more than ${MAX_ANSWER_BYTES / 2 ** 20} MB`);
    return { status, text: Buffer.concat(chunks).toString() };
  }
}
