import type { Request, Route } from 'playwright-core';
import type QuickLRU from 'quick-lru';
import { FetchError } from '../../input/fetch-error.ts';
import type { Fetcher } from '../fetch/fetcher.ts';
import type { HttpResponse } from '../fetch/http-client.ts';
import { webAddress } from '../links/address.ts';
import type { SkipReason } from '../skip-reasons.ts';

/** Pictures, fonts and media add no text. */
const CODE = new Set(['script', 'stylesheet']);
const DATA = new Set(['xhr', 'fetch']);
const OUR_HEADERS = /^(:|sec-|proxy-|if-)|^(host|user-agent|accept-encoding|content-length|connection|range)$/;
const SPENT_HEADERS = /^(content-encoding|content-length|link|refresh|alt-svc)$/;
const MAX_REQUESTS = 2000;
const MAX_CACHED_BYTES = 4 * 2 ** 20;

/** Makes one tab's requests through the fetcher, so that robots.txt, delays and the address guard hold for them all. */
export class Relay {
  readonly refusals = new Set<SkipReason>();
  requests = 0;
  pending = 0;
  readonly #fetcher: Fetcher;
  readonly #code: QuickLRU<string, HttpResponse>;
  readonly #mayVisit: (url: URL) => boolean;
  #document: HttpResponse | undefined;
  #isClosed = false;

  /** `code` keeps scripts and style sheets from page to page. */
  constructor(
    fetcher: Fetcher,
    document: HttpResponse,
    code: QuickLRU<string, HttpResponse>,
    mayVisit: (url: URL) => boolean,
  ) {
    this.#fetcher = fetcher;
    this.#document = document;
    this.#code = code;
    this.#mayVisit = mayVisit;
  }

  async handle(route: Route): Promise<void> {
    this.pending++;
    try {
      const response = await this.#answer(route.request());
      if (!response) return await route.abort('aborted');
      const headers = Object.fromEntries([...response.headers].filter(([name]) => !SPENT_HEADERS.test(name)));
      // Playwright would otherwise let any origin read the answer.
      headers['access-control-allow-origin'] ??= 'about:none';
      await route.fulfill({ status: response.status, headers, body: response.body });
    } catch (error) {
      if (error instanceof FetchError) this.refusals.add(error.reason);
      // The tab may have closed meanwhile.
      await route.abort('aborted').catch(() => {});
    } finally {
      this.pending--;
    }
  }

  close(): void {
    this.#isClosed = true;
  }

  async #answer(request: Request): Promise<HttpResponse | undefined> {
    const url = webAddress(request.url());
    const type = request.resourceType();
    const isPage = request.isNavigationRequest() && !request.frame().parentFrame();
    if (isPage && this.#document) {
      const document = this.#document;
      this.#document = undefined;
      return document;
    }
    if (!url || this.#isClosed || !(isPage ? this.#mayVisit(url) : CODE.has(type) || DATA.has(type))) return undefined;
    const cached = CODE.has(type) ? this.#code.get(url.href) : undefined;
    if (cached) return cached;
    if (++this.requests > MAX_REQUESTS) return undefined;
    const response = await this.#fetcher.fetch(url, {
      method: request.method(),
      headers: Object.fromEntries(
        Object.entries(await request.allHeaders()).filter(([name]) => !OUR_HEADERS.test(name)),
      ),
      body: request.postDataBuffer() ?? undefined,
      follow: isPage ? this.#mayVisit : undefined,
    });
    // The browser would follow a redirect by itself, past this relay.
    if (response.status >= 300 && response.status < 400) return undefined;
    if (CODE.has(type) && response.status === 200 && response.body.length <= MAX_CACHED_BYTES)
      this.#code.set(url.href, response);
    return response;
  }
}
