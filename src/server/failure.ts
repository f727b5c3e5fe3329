import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { ZodError } from 'zod';
import type { Failure } from './route.ts';

/** By name, so that the modules that throw them need not be loaded. */
const STATUSES: Record<string, ContentfulStatusCode> = {
  QueryError: 400,
  CrawlError: 400,
  DatasetError: 404,
  DiscoveryError: 400,
  OutputError: 400,
  ProfileError: 400,
  WatchError: 400,
  NoSearchError: 404,
  NoListingError: 404,
  DomainError: 422,
  WeightsError: 422,
  PageError: 422,
  PluginError: 422,
  CorpusError: 422,
  SlowPatternError: 422,
  AuthorError: 400,
  TranslatorError: 502,
  ChangedOnDiskError: 409,
  WriteError: 503,
  StoreError: 503,
  AbortError: 503,
  TimeoutError: 503,
};

/** The API's one error boundary. Only a fault of ours is logged, and its details stay out of the answer. */
export function answerFailure(error: Error, c: Context): Response {
  if (error instanceof ZodError) {
    const faults = error.issues.slice(0, 5).map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);
    return c.json({ error: faults.join('; ') }, 400);
  }
  const status = error instanceof HTTPException ? error.status : STATUSES[error.name];
  if (!status) {
    console.error(error);
    return c.json({ error: "A fault in Polyglean stopped this request. The server's log tells more." }, 500);
  }
  const { start = -1, end, suggestion, problems } = error as Partial<Failure>;
  return c.json({ error: error.message, ...(start >= 0 && { start, end }), suggestion, problems }, status);
}
