import { unescape as percentDecode } from 'node:querystring';
import { z } from 'zod';
import { SearchApi, type SearchApiOptions } from './search-api.ts';
import type { SearchPage, SearchProvider, SearchQuery } from './search-provider.ts';

const REPLY = z.object({
  results: z.array(z.object({ url: z.string().nullish() })),
  unresponsive_engines: z.array(z.array(z.unknown())).default([]),
});
/** It takes a region where our tags have a script. */
const LANGUAGES: Record<string, string> = { 'zh-Hans': 'zh-CN', 'zh-Hant': 'zh-TW' };
/** At the start of a word these choose an engine, a language or a timeout, or redirect. */
const COMMAND_SIGNS = /(?<=^|\s)[!?:<]+/g;
/** It passes each query on to public engines, which block an instance that hurries. */
const DEFAULT_DELAY_MS = 1000;

export class Searxng implements SearchProvider {
  readonly name = 'SearXNG';
  readonly #api: SearchApi;
  readonly #headers: Record<string, string> = {};

  /** `address` is the instance's, with or without `/search`. It may hold a user name and a password. */
  constructor(address: string, options: SearchApiOptions = {}) {
    const { origin, pathname, username, password } = new URL(address);
    const url = new URL(origin + pathname.replace(/(\/search)?\/?$/, '/search'));
    this.#api = new SearchApi(this.name, url, { ...options, delayMs: options.delayMs ?? DEFAULT_DELAY_MS });
    if (username)
      this.#headers.authorization = `Basic ${Buffer.from(percentDecode(`${username}:${password}`)).toString('base64')}`;
  }

  async search({ text, language = 'all', page }: SearchQuery): Promise<SearchPage> {
    const api = this.#api;
    const response = await api.get(
      {
        q: text.replace(COMMAND_SIGNS, ''),
        format: 'json',
        pageno: String(page),
        language: LANGUAGES[language] ?? language.split('-')[0],
      },
      this.#headers,
    );
    const { status } = response;
    if (status === 403) throw api.refusal('refuses JSON (403). Add "json" to search.formats in its settings.yml.');
    if (status === 429)
      throw api.refusal('limits API calls (429). Use an instance of your own, with server.limiter off.');
    if (status === 401 || status === 404)
      throw api.refusal(`answers ${status}. Are the address and any password right?`);
    if (status !== 200) throw api.failure(`answers ${status}.`);
    const { results, unresponsive_engines: silent } = api.read(response, REPLY);
    const urls = results.flatMap(({ url }) => url ?? []);
    const engines = silent.map(([name, cause]) => `${name} (${cause})`).join(', ');
    if (engines && urls.length === 0 && page === 1)
      throw api.failure(`found nothing, and got no answer from ${engines}.`);
    // It gives no total, so only an empty page tells the end.
    return {
      urls,
      hasMore: urls.length > 0,
      warning: engines ? `${this.name} got no answer from ${engines}.` : undefined,
    };
  }

  close(): Promise<void> {
    return this.#api.close();
  }
}
