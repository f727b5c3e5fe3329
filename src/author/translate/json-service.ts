import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { httpUrl } from '../../common/http-url.ts';
import { HttpClient, type HttpResponse } from '../../crawl/fetch/http-client.ts';
import { FetchError } from '../../input/fetch-error.ts';
import { AuthorError, TranslatorError } from '../errors.ts';

export interface ServiceOptions {
  url: string;
  key?: string;
  /** For one request. */
  timeoutMs?: number;
  /** The pause before the first retry, where the service names none. It doubles with each. */
  retryDelayMs?: number;
}

const RETRIES = 3;
const PASSING_FAULTS = new Set([429, 500, 502, 503, 504]);
const MAX_PAUSE_MS = 60_000;
const MAX_ANSWER_BYTES = 4 * 2 ** 20;
/** A model on a CPU takes minutes for a batch. */
const DEFAULT_TIMEOUT_MS = 300_000;

const faultShape = z.object({
  error: z.union([z.string(), z.object({ message: z.string() }).transform(({ message }) => message)]),
});

/** A translation service at an address that the user named. No message of it shows the key. */
export class JsonService {
  readonly #name: string;
  readonly #base: URL;
  readonly #options: ServiceOptions;

  constructor(name: string, options: ServiceOptions) {
    const base = httpUrl(options.url);
    if (!base || base.username || base.password)
      throw new AuthorError(`The address of ${name} must start with http:// or https://, and hold no password.`);
    if (options.key && !/^[!-~]+$/.test(options.key))
      throw new AuthorError(`The key of ${name} has a space, a line break or a character outside ASCII.`);
    this.#name = `${name} at ${base.origin}`;
    this.#base = base;
    this.#options = options;
  }

  /** Posts a body, or else gets. Redirects are refused, since they would carry the key elsewhere. */
  async ask<Reply>(path: string, shape: z.ZodType<Reply>, body?: object, headers = {}): Promise<Reply> {
    for (let attempt = 0; ; attempt++) {
      const { status, headers: answered, body: bytes } = await this.#send(path, body, headers);
      const answer = parseJson(bytes.toString());
      if (status === 200)
        return shape.safeParse(answer).data ?? this.fail('does not answer as its API says. Is the address right?');
      if (attempt === RETRIES || !PASSING_FAULTS.has(status))
        this.fail(`answered ${status}: ${faultShape.safeParse(answer).data?.error ?? 'is the address right?'}`);
      const pauseMs = Number(answered.get('retry-after')) * 1000 || (this.#options.retryDelayMs ?? 2000) * 2 ** attempt;
      await setTimeout(Math.min(pauseMs, MAX_PAUSE_MS));
    }
  }

  fail(predicate: string): never {
    const { key } = this.#options;
    throw new TranslatorError(`${this.#name} ${(key ? predicate.replaceAll(key, '…') : predicate).slice(0, 300)}`);
  }

  async #send(path: string, body: object | undefined, headers: Record<string, string>): Promise<HttpResponse> {
    const url = new URL(this.#base);
    url.pathname = `${url.pathname.replace(/\/+$/, '')}/${path}`;
    const client = new HttpClient({
      allowHosts: [url.origin],
      timeoutMs: this.#options.timeoutMs ?? DEFAULT_TIMEOUT_MS,
    });
    try {
      return await client.request(url, {
        method: body ? 'POST' : 'GET',
        headers: { accept: 'application/json', ...(body && { 'content-type': 'application/json' }), ...headers },
        body: body && Buffer.from(JSON.stringify(body)),
        maxBytes: MAX_ANSWER_BYTES,
      });
    } catch (error) {
      if (error instanceof FetchError) this.fail(`cannot be reached: ${error.message}`);
      throw error;
    } finally {
      await client.close();
    }
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export async function inBatches<Item>(
  items: Item[],
  size: number,
  translate: (batch: Item[]) => Promise<string[][]>,
): Promise<string[][]> {
  const all: string[][] = [];
  for (let at = 0; at < items.length; at += size) all.push(...(await translate(items.slice(at, at + size))));
  return all;
}
