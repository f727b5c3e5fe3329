import { fetch, type Response } from 'undici';
import packageJson from '../../package.json' with { type: 'json' };
import { FetchError } from './fetch-error.ts';
import { GuardedAgent, type NetworkOptions } from './guarded-agent.ts';
import { charsetOf } from './headers.ts';
import { InputError } from './input-error.ts';
import { readStream } from './read-stream.ts';
import { MAX_REDIRECTS, redirectTarget, tooManyRedirects } from './redirects.ts';
import type { ReadResult } from './source-page.ts';

/** For the answer to begin, and between its chunks: a large archive may take longer in all. */
const TIMEOUT_MS = 30_000;

const HEADERS = {
  'user-agent': `Polyglean/${packageJson.version}`,
  accept: 'text/html,application/xhtml+xml;q=0.9,*/*;q=0.5',
};

async function follow(agent: GuardedAgent, start: URL, signal?: AbortSignal): Promise<Response> {
  let url = start;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    let response: Response;
    try {
      response = await fetch(url, {
        dispatcher: await agent.dispatcherFor(url),
        headers: HEADERS,
        redirect: 'manual',
        signal,
      });
    } catch (error) {
      const { cause = error } = error as Error;
      if (!(cause instanceof FetchError)) throw error;
      throw new InputError(hops === 0 ? cause.message : `it redirects to ${url.origin}: ${cause.message}`);
    }
    const target = redirectTarget(response);
    if (!target) return response;
    await response.body?.cancel();
    url = target;
  }
  throw tooManyRedirects();
}

export interface UrlOptions extends NetworkOptions {
  /** The user gave the address, so its own host may be private. True unless given. */
  isTrusted?: boolean;
  signal?: AbortSignal;
}

/** Fetches one address, and yields what `read` makes of its answer. It follows redirects, and no links. */
export async function* fetchAndRead<Result>(
  address: string,
  options: UrlOptions,
  read: (body: AsyncIterable<Uint8Array>, response: Response) => AsyncIterable<Result>,
): AsyncGenerator<Result> {
  const url = URL.parse(address);
  if (!url) throw new InputError('it is not a valid address');
  if (url.username || url.password) throw new InputError('an address with a user name or password is not supported');
  const agent = new GuardedAgent(options, TIMEOUT_MS);
  if (options.isTrusted !== false) agent.guard.allow(url.origin);
  try {
    const response = await follow(agent, url, options.signal);
    if (!response.ok || !response.body) {
      throw new InputError(`the server answered ${response.status} ${response.statusText}`.trim());
    }
    yield* read(response.body, response);
  } catch (error) {
    // fetch says only "fetch failed", and puts the reason in `cause`.
    const { cause } = error as { cause?: NodeJS.ErrnoException };
    if (/^UND_ERR_\w+_TIMEOUT$/.test(cause?.code ?? ''))
      throw new InputError(`the server was silent for ${TIMEOUT_MS / 1000} s`);
    throw cause ? new InputError(`it could not be fetched: ${cause.message || cause.code}`) : error;
  } finally {
    await agent.close();
  }
}

export const readUrl = (address: string, options: UrlOptions): AsyncGenerator<ReadResult> =>
  fetchAndRead(address, options, (body, { url, headers }) =>
    readStream(body, {
      source: address,
      url,
      declaredEncoding: charsetOf(headers.get('content-type') ?? undefined),
      fetchedAt: new Date().toISOString(),
    }),
  );
