import { EnvHttpProxyAgent, fetch } from 'undici';
import packageJson from '../../package.json' with { type: 'json' };
import { charsetOf } from './headers.ts';
import { InputError } from './input-error.ts';
import { readStream } from './read-stream.ts';
import type { ReadResult } from './source-page.ts';

/** For the answer to begin, and between its chunks: a large archive may take longer in all. */
const TIMEOUT_MS = 30_000;

const HEADERS = {
  'user-agent': `Polyglean/${packageJson.version}`,
  accept: 'text/html,application/xhtml+xml;q=0.9,*/*;q=0.5',
};

/** Fetches one address that the user gave. It follows redirects, and no links. */
export async function* readUrl(address: string): AsyncGenerator<ReadResult> {
  const url = URL.parse(address);
  if (!url) throw new InputError('it is not a valid address');
  if (url.username || url.password) throw new InputError('an address with a user name or password is not supported');
  const isLocal = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
  const dispatcher = new EnvHttpProxyAgent({
    headersTimeout: TIMEOUT_MS,
    bodyTimeout: TIMEOUT_MS,
    noProxy: isLocal ? '*' : undefined,
  });
  try {
    const response = await fetch(url, { dispatcher, headers: HEADERS });
    if (!response.ok || !response.body) {
      throw new InputError(`the server answered ${response.status} ${response.statusText}`.trim());
    }
    yield* readStream(response.body, {
      source: address,
      url: response.url,
      declaredEncoding: charsetOf(response.headers.get('content-type') ?? undefined),
      fetchedAt: new Date().toISOString(),
    });
  } catch (error) {
    // fetch says only "fetch failed", and puts the reason in `cause`.
    const { cause } = error as { cause?: NodeJS.ErrnoException };
    throw cause ? new InputError(`it could not be fetched: ${cause.message || cause.code}`) : error;
  } finally {
    await dispatcher.destroy();
  }
}
