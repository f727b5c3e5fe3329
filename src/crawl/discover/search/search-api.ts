import type { ZodType } from 'zod';
import { FetchError } from '../../../input/fetch-error.ts';
import { HttpClient, type HttpOptions, type HttpResponse } from '../../fetch/http-client.ts';
import { Pacer, type SharedPace } from '../../fetch/pacer.ts';
import { DiscoveryError } from '../discovery-error.ts';

export interface SearchApiOptions extends Pick<HttpOptions, 'timeoutMs' | 'env' | 'signal'> {
  /** The pause between two calls. */
  delayMs?: number;
  /** The pause before the first retry. It doubles with each. */
  retryDelayMs?: number;
  /** @internal */
  pace?: SharedPace;
}

const RETRIES = 2;
const PASSING_FAULTS = new Set([500, 502, 503, 504]);

/** The JSON API at an address that the user named. robots.txt binds crawlers, and does not apply to it. */
export class SearchApi {
  readonly #name: string;
  readonly #url: URL;
  readonly #client: HttpClient;
  readonly #pacer: Pacer;
  readonly #delayMs: number;
  readonly #retryDelayMs: number;

  constructor(name: string, url: URL, { delayMs = 0, retryDelayMs = 1000, ...options }: SearchApiOptions) {
    this.#name = `${name} at ${url.origin}`;
    this.#url = url;
    this.#client = new HttpClient({ ...options, allowHosts: [url.origin] });
    this.#pacer = new Pacer(options.signal, options.pace);
    this.#delayMs = delayMs;
    this.#retryDelayMs = retryDelayMs;
  }

  /** Redirects are refused, since they would carry the key elsewhere. */
  async get(parameters: Record<string, string | undefined>, headers: Record<string, string>): Promise<HttpResponse> {
    const url = new URL(this.#url);
    for (const [name, value] of Object.entries(parameters)) if (value !== undefined) url.searchParams.set(name, value);
    const request = (): Promise<HttpResponse> =>
      this.#client.request(url, { headers: { accept: 'application/json', ...headers } });
    for (let attempt = 0; ; attempt++) {
      try {
        const response = await this.#pacer.inTurn(this.#name, this.#delayMs, request);
        const target = response.status >= 300 && response.status < 400 && response.headers.get('location');
        if (target) throw this.refusal(`redirects to ${target.split('?')[0]}. Give that address instead.`);
        if (attempt === RETRIES || !PASSING_FAULTS.has(response.status)) return response;
      } catch (error) {
        if (!(error instanceof FetchError)) throw error;
        if (attempt === RETRIES) throw this.refusal(`cannot be reached: ${error.message}`);
      }
      this.pause(this.#retryDelayMs * 2 ** attempt);
    }
  }

  read<Reply>({ body }: HttpResponse, shape: ZodType<Reply>): Reply {
    try {
      return shape.parse(JSON.parse(body.toString()));
    } catch {
      throw this.refusal('does not answer with search results in JSON. Is the address right?');
    }
  }

  /** Holds the next call back. */
  pause(durationMs: number): void {
    this.#pacer.pause(this.#name, durationMs);
  }

  /** An error after which no query is worth sending. */
  refusal(predicate: string): DiscoveryError {
    return new DiscoveryError(`${this.#name} ${predicate}`, { isLasting: true });
  }

  /** An error of this query alone. */
  failure(predicate: string): DiscoveryError {
    return new DiscoveryError(`${this.#name} ${predicate}`);
  }

  close(): Promise<void> {
    return this.#client.close();
  }
}
