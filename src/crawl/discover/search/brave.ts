import { z } from 'zod';
import type { HttpResponse } from '../../fetch/http-client.ts';
import { SearchApi, type SearchApiOptions } from './search-api.ts';
import type { SearchPage, SearchProvider, SearchQuery } from './search-provider.ts';

export interface BraveOptions extends SearchApiOptions {
  key: string;
  url?: string;
}

const DEFAULT_URL = 'https://api.search.brave.com/res/v1/web/search';
const RESULTS_PER_PAGE = 20;
const MAX_PAGES = 10;
const MAX_QUERY_LENGTH = 400;
const MAX_QUERY_WORDS = 50;
const RATE_RETRIES = 3;
const MAX_WAIT_SECONDS = 60;

/** `search_lang` is a closed list. Any other language is left to the query's own words. */
const SAME_CODES =
  'ar bg bn ca cs da de el en es et eu fi fr gl gu he hi hr hu is it kn ko lt lv ml mr ms nb nl pa pl ro ru sk sl sr sv ta te th tr uk vi';
const LANGUAGES = new Map([
  ...SAME_CODES.split(' ').map((code): [string, string] => [code, code]),
  ...Object.entries({ ja: 'jp', pt: 'pt-br', 'zh-Hans': 'zh-hans', 'zh-Hant': 'zh-hant' }),
]);

const REPLY = z.object({
  query: z.object({ more_results_available: z.boolean().nullish() }),
  web: z.object({ results: z.array(z.object({ url: z.string() })) }).nullish(),
});

export class Brave implements SearchProvider {
  readonly name = 'Brave';
  readonly #api: SearchApi;
  readonly #key: string;
  /** Set once the month's calls are spent. */
  #quotaResetSeconds: number | undefined;

  constructor({ key, url = DEFAULT_URL, ...options }: BraveOptions) {
    this.#api = new SearchApi(this.name, new URL(url), options);
    this.#key = key.trim();
  }

  async search({ text, language = '', page }: SearchQuery): Promise<SearchPage> {
    if (page > MAX_PAGES) return { urls: [], hasMore: false };
    const words = text.trim().split(/\s+/).slice(0, MAX_QUERY_WORDS).join(' ');
    const response = await this.#call({
      q: [...words].slice(0, MAX_QUERY_LENGTH).join(''),
      count: String(RESULTS_PER_PAGE),
      // It counts pages, not results.
      offset: String(page - 1),
      search_lang: LANGUAGES.get(language),
    });
    const { status, body } = response;
    if (status === 401 || status === 403 || (status === 422 && /token/i.test(body.toString()))) {
      throw this.#api.refusal(`does not accept the API key (${status}).`);
    }
    if (status !== 200) throw this.#api.failure(`answers ${status}.`);
    const { query, web } = this.#api.read(response, REPLY);
    return {
      urls: web?.results.map(({ url }) => url) ?? [],
      hasMore: page < MAX_PAGES && query.more_results_available === true,
    };
  }

  close(): Promise<void> {
    return this.#api.close();
  }

  async #call(parameters: Record<string, string | undefined>): Promise<HttpResponse> {
    for (let attempt = 0; this.#quotaResetSeconds === undefined; attempt++) {
      if (attempt > RATE_RETRIES) throw this.#api.refusal('keeps answering 429: too many requests.');
      const response = await this.#api.get(parameters, { 'x-subscription-token': this.#key });
      this.#heedLimits(response);
      if (response.status !== 429) return response;
    }
    const hours = Math.ceil(this.#quotaResetSeconds / 3600);
    throw this.#api.refusal(`allows no more calls this month. The quota returns in ${hours} h.`);
  }

  /** Each header holds a value for the second and one for the month. */
  #heedLimits({ status, headers }: HttpResponse): void {
    const [limit, remaining, reset] = ['limit', 'remaining', 'reset'].map(
      (name) => headers.get(`x-ratelimit-${name}`)?.split(',').map(Number) ?? [],
    );
    // A plan without a monthly limit states 0 for it.
    if (limit[1] > 0 && remaining[1] === 0) this.#quotaResetSeconds = reset[1] || 0;
    else if (status === 429 || remaining[0] === 0) this.#api.pause(Math.min(reset[0] || 1, MAX_WAIT_SECONDS) * 1000);
  }
}
