import type { CookieJar } from 'tough-cookie';
import packageJson from '../../../package.json' with { type: 'json' };
import { FetchError } from '../../input/fetch-error.ts';
import { GuardedAgent, type NetworkOptions } from '../../input/guarded-agent.ts';
import { isHtmlType } from '../../input/headers.ts';
import { type Compressed, decodeBody } from '../../input/http-body.ts';
import { TooLargeError } from '../../input/too-large.ts';
import { MAX_PAGE_BYTES } from '../../page/decode.ts';
import { siteName } from '../../page/site-name.ts';
import { type Answer, NO_BODY, receive } from './receive.ts';

export const PRODUCT_TOKEN = 'Polyglean';

export interface HttpOptions extends NetworkOptions {
  /** Sent to the hosts that the user named. Others get only `User-Agent`, `From` and `Accept-Language`. */
  headers?: Record<string, string>;
  /** For one whole request, body included. */
  timeoutMs?: number;
  /** Sees each answer as it came over the wire. */
  onExchange?: (exchange: Exchange) => Promise<void>;
  signal?: AbortSignal;
}

export interface HttpRequest {
  method?: string;
  headers?: Record<string, string>;
  body?: Buffer;
  /** Leave the body of a successful answer unread, and empty, unless it may be HTML. */
  pagesOnly?: boolean;
  /** Leave the body compressed. */
  raw?: boolean;
  maxBytes?: number;
}

export interface HttpResponse extends Answer {
  url: string;
  fetchedAt: string;
  /** The body as it came, where that differs. */
  compressed?: Compressed;
}

export interface Exchange {
  request: { method: string; headers: Record<string, string> };
  /** With its body still compressed. */
  response: HttpResponse;
}

export const DEFAULT_TIMEOUT_MS = 30_000;
const HARMLESS_HEADERS = new Set(['user-agent', 'from', 'accept-language']);
const DEFAULT_HEADERS = {
  'user-agent': `${PRODUCT_TOKEN}/${packageJson.version}`,
  accept: 'text/html,application/xhtml+xml;q=0.9,*/*;q=0.5',
  'accept-encoding': 'gzip, br',
};

const mayBePage = (type: string | undefined): boolean => !type || isHtmlType(type);

/** One guarded, bounded request at a time. It knows nothing of redirects or politeness: see `Fetcher`. */
export class HttpClient {
  readonly #agent: GuardedAgent;
  readonly #options: HttpOptions;
  readonly #ownHeaders: Record<string, string>;
  readonly #publicHeaders: Record<string, string>;
  readonly #inFlight = new Set<AbortController>();
  #cookies?: Promise<CookieJar>;

  constructor(options: HttpOptions = {}) {
    this.#options = options;
    // The limit for the whole request comes first, and is reported as that.
    this.#agent = new GuardedAgent(options, (options.timeoutMs ?? DEFAULT_TIMEOUT_MS) + 1000);
    const custom = Object.entries(options.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]);
    this.#ownHeaders = { ...DEFAULT_HEADERS, ...Object.fromEntries(custom) };
    this.#publicHeaders = {
      ...DEFAULT_HEADERS,
      ...Object.fromEntries(custom.filter(([name]) => HARMLESS_HEADERS.has(name!))),
    };
    options.signal?.addEventListener('abort', () => {
      for (const request of this.#inFlight) request.abort();
    });
  }

  async request(url: URL, request: HttpRequest = {}): Promise<HttpResponse> {
    const { signal, timeoutMs = DEFAULT_TIMEOUT_MS, onExchange } = this.#options;
    signal?.throwIfAborted();
    const sent = { method: request.method ?? 'GET', headers: await this.#headersFor(url, request) };
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), timeoutMs);
    this.#inFlight.add(abort);
    let response: HttpResponse;
    try {
      response = await this.#send(url, { ...request, ...sent }, abort.signal);
    } catch (error) {
      signal?.throwIfAborted();
      if (abort.signal.aborted) throw new FetchError('timeout', `no whole answer came within ${timeoutMs / 1000} s`);
      const { message, code } = error as NodeJS.ErrnoException;
      throw error instanceof FetchError ? error : new FetchError('unreachable', message || String(code));
    } finally {
      clearTimeout(timer);
      this.#inFlight.delete(abort);
    }
    await onExchange?.({ request: sent, response });
    if (!request.raw) decompress(response);
    return response;
  }

  close(): Promise<void> {
    return this.#agent.close();
  }

  async #send(url: URL, request: HttpRequest, signal: AbortSignal): Promise<HttpResponse> {
    const dispatcher = await this.#agent.dispatcherFor(url);
    const { method = 'GET', headers, body, pagesOnly, maxBytes = MAX_PAGE_BYTES } = request;
    const answer = await receive(
      dispatcher,
      { origin: url.origin, path: url.pathname + url.search, method, headers, body },
      {
        signal,
        maxBytes,
        wantsBody: (status, got) => !pagesOnly || status !== 200 || mayBePage(got.get('content-type')),
      },
    );
    const cookies = answer.headers.get('set-cookie');
    if (cookies) await this.#keepCookies(url, cookies.split('\n'));
    return Object.assign(answer, { url: url.href, fetchedAt: new Date().toISOString() });
  }

  async #headersFor(url: URL, request: HttpRequest): Promise<Record<string, string>> {
    const site = siteName(url.hostname);
    const spellings = [url.hostname, site, `www.${site}`];
    // A site given as http may move to https, but its secrets never go the other way.
    const protocols = url.port ? [url.protocol] : [url.protocol, 'http:'];
    const isOwn = spellings.some((hostname) =>
      protocols.some((protocol) => this.#agent.guard.isAllowed({ protocol, hostname, port: url.port })),
    );
    const own = isOwn ? this.#ownHeaders : this.#publicHeaders;
    const headers = { ...own, ...request.headers };
    const kept = (await this.#cookies)?.getCookieStringSync(url.href);
    const pairs = [own.cookie, kept, request.headers?.cookie].flatMap((list) => (list ? list.split(/; */) : []));
    if (pairs.length > 0) headers.cookie = [...new Set(pairs)].join('; ');
    return headers;
  }

  async #keepCookies(url: URL, cookies: string[]): Promise<void> {
    this.#cookies ??= import('tough-cookie').then(({ CookieJar }) => new CookieJar(undefined, { looseMode: true }));
    const jar = await this.#cookies;
    for (const cookie of cookies) jar.setCookieSync(cookie, url.href, { ignoreError: true });
  }
}

/**
 * Promises that waited for the network are on the old heap, where they hold their answer until a full collection.
 * So an answer is one object all the way, and this frees its bytes once they have been handed on.
 */
export function release(response: HttpResponse): void {
  response.body = NO_BODY;
  response.compressed = undefined;
}

function decompress(response: HttpResponse): void {
  const { body: sent, headers } = response;
  try {
    if (sent.length > 0) response.body = decodeBody(sent, headers);
    if (response.body !== sent)
      response.compressed = { body: sent, coding: headers.get('content-encoding')!.toLowerCase() };
  } catch (error) {
    throw new FetchError(error instanceof TooLargeError ? 'too-large' : 'damaged', (error as Error).message);
  }
}
