import type { Failure } from '../../src/server/route.ts';
import { t } from './messages.ts';
import { sharedState } from './shared-state.ts';

/** The server refused, or (with status 0) did not answer. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly status: number;
  readonly failure: Failure;

  constructor(status: number, failure: Failure) {
    super(failure.error);
    this.status = status;
    this.failure = failure;
  }
}

export const needsToken = sharedState(false);

export interface ApiRequest {
  /** GET, or POST where there is a body. */
  method?: string;
  /** Sent as JSON. */
  body?: unknown;
  signal?: AbortSignal;
}

export async function api<T = void>(path: string, { method, body, signal }: ApiRequest = {}): Promise<T> {
  const sent =
    body === undefined
      ? {}
      : { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(path, { ...sent, ...(method && { method }), signal }).catch(() => {
    throw new ApiError(0, { error: t('errors.offline') });
  });
  const answer = response.headers.get('content-type')?.includes('json') ? await response.json() : undefined;
  if (response.ok) return answer;
  if (response.status === 401) needsToken.set(true);
  throw new ApiError(response.status, answer ?? { error: `${response.status} ${response.statusText}` });
}
