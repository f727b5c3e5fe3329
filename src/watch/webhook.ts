/** One request to a webhook, by the Standard Webhooks specification. */

import { createHmac, randomBytes } from 'node:crypto';
import { fetch } from 'undici';
import packageJson from '../../package.json' with { type: 'json' };
import { httpUrl } from '../common/http-url.ts';
import { FetchError } from '../input/fetch-error.ts';
import { AddressGuard } from '../input/guard.ts';
import type { GuardedAgent } from '../input/guarded-agent.ts';
import { retryAfterMs } from '../input/retry-after.ts';
import { WatchError } from './types.ts';

const SECRET_PREFIX = 'whsec_';
const MAX_URL_LENGTH = 2000;

export const newSecret = (): string => SECRET_PREFIX + randomBytes(32).toString('base64');

function signature(secret: string, id: string, seconds: number, body: string): string {
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
  return `v1,${createHmac('sha256', key).update(`${id}.${seconds}.${body}`).digest('base64')}`;
}

/** Refuses now what could never be delivered. Each delivery passes the guard again. */
export async function checkWebhook(
  text: string,
  allowHosts: string[] = [],
): Promise<{ url: string; mayBePrivate: boolean }> {
  const url = httpUrl(text);
  if (!url) throw new WatchError('A webhook is an http or https address.');
  if (url.username || url.password) throw new WatchError('A webhook cannot have a user name or password.');
  if (url.href.length > MAX_URL_LENGTH)
    throw new WatchError(`A webhook may have ${MAX_URL_LENGTH} characters at most.`);
  const guard = new AddressGuard();
  try {
    for (const host of allowHosts) guard.allow(host);
    await guard.addressesOf(url);
  } catch (error) {
    const isRefused =
      error instanceof RangeError || (error instanceof FetchError && error.reason === 'private-address');
    // A name that does not resolve now may do so later.
    if (isRefused) throw new WatchError(`The webhook on ${url.host} is refused: ${error.message}.`);
  }
  return { url: url.href, mayBePrivate: guard.isAllowed(url) };
}

export interface Message {
  url: string;
  secret: string;
  id: string;
  body: string;
  at: Date;
}

export interface Outcome {
  /** Missing where nothing answered. */
  status?: number;
  /** Missing where it arrived. */
  error?: string;
  retryAfterMs?: number;
}

export async function post(
  agent: GuardedAgent,
  { url, secret, id, body, at }: Message,
  signal: AbortSignal,
): Promise<Outcome> {
  const seconds = Math.floor(at.getTime() / 1000);
  const headers = {
    'content-type': 'application/json',
    'user-agent': `Polyglean/${packageJson.version}`,
    'webhook-id': id,
    'webhook-timestamp': String(seconds),
    'webhook-signature': signature(secret, id, seconds, body),
  };
  try {
    const dispatcher = await agent.dispatcherFor(new URL(url));
    const response = await fetch(url, { method: 'POST', headers, body, dispatcher, redirect: 'manual', signal });
    await response.body?.cancel();
    const { ok, status } = response;
    if (ok) return { status };
    const advice = status < 400 ? ', and redirects are not followed' : '';
    return { status, error: `it answered ${status}${advice}`, retryAfterMs: retryAfterMs(response.headers) };
  } catch (error) {
    // fetch says only "fetch failed", and puts the reason in `cause`.
    const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    return { error: signal.aborted ? 'it did not answer in time' : message || code || 'it could not be reached' };
  }
}
