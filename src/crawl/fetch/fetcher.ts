import QuickLRU from 'quick-lru';
import { DAY_MS } from '../../common/days.ts';
import type { PageInput } from '../../extract/types.ts';
import { FetchError } from '../../input/fetch-error.ts';
import { charsetOf } from '../../input/headers.ts';
import { MAX_REDIRECTS, redirectTarget, tooManyRedirects } from '../../input/redirects.ts';
import { retryAfterMs } from '../../input/retry-after.ts';
import { siteName } from '../../page/site-name.ts';
import { isChallenge } from './block-page.ts';
import { HttpClient, type HttpOptions, type HttpRequest, type HttpResponse } from './http-client.ts';
import { Pacer, type SharedPace } from './pacer.ts';
import { Robots } from './robots.ts';

export interface FetcherOptions extends HttpOptions {
  /** The pause between two requests to one host. A longer Crawl-delay wins. */
  delayMs?: number;
  /** How often a failed request is made again. */
  retries?: number;
  /** The pause before the first retry. It doubles with each. */
  retryDelayMs?: number;
  /** @internal Makes the delays hold across processes. */
  pace?: SharedPace;
}

export interface FetchRequest extends HttpRequest {
  /** Asked before each redirect. On false the redirect itself is the answer. */
  follow?: (target: URL) => boolean | Promise<boolean>;
}

export const DEFAULT_DELAY_MS = 1000;
const ROBOTS_AGE_MS = DAY_MS;
const SLOW_DOWN = new Set([429, 503]);
const TRY_AGAIN = new Set([408, 429, 500, 502, 503, 504]);

/**
 * Fetches politely and safely: robots.txt, each host's delay and the address guard apply to every step of a redirect.
 * Any number of calls may run at once. An answer of any status is returned; all else is a `FetchError`.
 */
export class Fetcher {
  readonly #client: HttpClient;
  readonly #pacer: Pacer;
  readonly #robots = new QuickLRU<string, Promise<Robots>>({ maxSize: 1000, maxAge: ROBOTS_AGE_MS });
  readonly #delayMs: number;
  readonly #retries: number;
  readonly #retryDelayMs: number;

  constructor({ delayMs = DEFAULT_DELAY_MS, retries = 2, retryDelayMs = 1000, ...options }: FetcherOptions = {}) {
    this.#client = new HttpClient(options);
    this.#pacer = new Pacer(options.signal, options.pace);
    this.#delayMs = delayMs;
    this.#retries = retries;
    this.#retryDelayMs = retryDelayMs;
  }

  /** The answer's `url` is where the redirects ended. */
  async fetch(address: string | URL, request: FetchRequest = {}): Promise<HttpResponse> {
    const response = await this.#follow(new URL(address), request, async (url) => {
      const robots = await this.robots(url);
      if (!robots.allows(url)) throw new FetchError('robots', 'robots.txt forbids it');
      return robots.delayMs;
    });
    if (isChallenge(response)) throw new FetchError('blocked', `the site shows a captcha (status ${response.status})`);
    return response;
  }

  robots({ origin }: URL): Promise<Robots> {
    let robots = this.#robots.get(origin);
    if (!robots) {
      robots = this.#readRobots(origin);
      this.#robots.set(origin, robots);
      robots.catch(() => this.#robots.delete(origin));
    }
    return robots;
  }

  close(): Promise<void> {
    return this.#client.close();
  }

  async #readRobots(origin: string): Promise<Robots> {
    let response: HttpResponse;
    try {
      response = await this.#follow(new URL('/robots.txt', origin), {}, async () => 0);
    } catch (error) {
      if (!(error instanceof FetchError) || ['private-address', 'throttled'].includes(error.reason)) throw error;
      // RFC 9309 counts endless redirects as a missing file.
      if (error.reason === 'redirects') return new Robots(origin);
      throw new FetchError('robots-unreachable', `robots.txt cannot be read: ${error.message}`);
    }
    const { status, body } = response;
    if (status < 500 && status !== 429) return new Robots(origin, status < 300 ? body : undefined);
    if (isChallenge(response)) throw new FetchError('blocked', `the site shows a captcha (status ${status})`);
    throw new FetchError('robots-unreachable', `robots.txt cannot be read: the server answered ${status}`);
  }

  /** `admit` refuses an address or gives its Crawl-delay. */
  async #follow(start: URL, first: FetchRequest, admit: (url: URL) => Promise<number>): Promise<HttpResponse> {
    let [url, request] = [start, first];
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      const response = await this.#insist(url, request, Math.max(this.#delayMs, await admit(url)));
      const target = redirectTarget(response);
      if (!target || (request.follow && !(await request.follow(target)))) return response;
      // Validators and credentials belong to the first address.
      const repeats = response.status >= 307 && request.body !== undefined && target.origin === url.origin;
      if (!repeats) request = { ...request, method: 'GET', body: undefined, headers: undefined };
      url = target;
    }
    throw tooManyRedirects();
  }

  async #insist(url: URL, request: HttpRequest, delayMs: number): Promise<HttpResponse> {
    const host = siteName(url.host);
    for (let attempt = 0; ; attempt++) {
      const isLast = attempt >= this.#retries;
      try {
        const response = await this.#pacer.inTurn(host, delayMs, async () => {
          const answer = await this.#client.request(url, request);
          this.#adapt(host, answer, delayMs);
          return answer;
        });
        if (isLast || !TRY_AGAIN.has(response.status) || isChallenge(response)) return response;
      } catch (error) {
        const mayPass = error instanceof FetchError && ['unreachable', 'timeout'].includes(error.reason);
        if (isLast || !mayPass) throw error;
      }
      this.#pacer.pause(host, this.#retryDelayMs * 2 ** attempt);
    }
  }

  #adapt(host: string, response: HttpResponse, delayMs: number): void {
    if (SLOW_DOWN.has(response.status)) {
      this.#pacer.slowDown(host, Math.max(2 * delayMs, this.#retryDelayMs));
      this.#pacer.pause(host, retryAfterMs(response.headers));
    } else this.#pacer.recover(host);
  }
}

/** An answer as the extractor takes it. */
export function toPageInput({ url, body, headers, fetchedAt }: HttpResponse): PageInput {
  return { source: url, url, bytes: body, declaredEncoding: charsetOf(headers.get('content-type')), fetchedAt };
}
