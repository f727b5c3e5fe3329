/** What the listening thread does: it guards, serves the app's files, and hands the rest to a lane. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { type Handler, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { Histogram, Registry } from 'prom-client';
import { operationsRoutes } from '../cluster/operations/routes.ts';
import { PACKAGE_ROOT } from '../ontology/package-root.ts';
import type { Store } from '../store/store.ts';
import { accessControl } from './access.ts';
import { type Lane, type LaneRunner, laneOf, maxBodyBytes } from './lanes.ts';

const APP_FOLDER = join(PACKAGE_ROOT, 'dist', 'web');

/** An answer keeps a header that it has set itself. */
const SAFE_HEADERS = {
  'content-security-policy':
    "default-src 'self'; img-src 'self' data: http: https:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

const safeHeaders: MiddlewareHandler = async (c, next) => {
  await next();
  // The name of a built file changes with its content.
  const caching = c.res.ok && c.req.path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache';
  for (const [name, value] of Object.entries({ ...SAFE_HEADERS, 'cache-control': caching })) {
    if (!c.res.headers.has(name)) c.header(name, value);
  }
};

/** A refusal leaves the body unread, and the client that still sends it would lose the answer or its next request. */
const drainedBody: MiddlewareHandler = async (c, next) => {
  await next();
  if (!c.req.raw.bodyUsed) c.req.raw.body?.pipeTo(new WritableStream()).catch(() => {});
};

const limitedBody: MiddlewareHandler = (c, next) => {
  const maxSize = maxBodyBytes(laneOf(c.req.path));
  const error = `This request may have ${maxSize / 2 ** 20} MB at most.`;
  return bodyLimit({ maxSize, onError: () => c.json({ error }, 413) })(c, next);
};

export function createFront(lanes: Record<Lane, LaneRunner>, store: Store, token: string | undefined): Hono {
  const registry = new Registry();
  const seconds = new Histogram({
    name: 'polyglean_request_seconds',
    help: 'Time until the API began to answer',
    labelNames: ['lane', 'status'],
    registers: [registry],
  });
  const forward: Handler = async (c) => {
    const [lane, stop] = [laneOf(c.req.path), seconds.startTimer()];
    const response = await lanes[lane].fetch(c.req.raw);
    stop({ lane, status: response.status });
    return response;
  };
  const front = new Hono()
    .use(safeHeaders, drainedBody)
    .route('/', accessControl(token))
    .route('/', operationsRoutes(store, registry))
    .all('/api/*', limitedBody, forward)
    .get('/feeds/*', forward);
  if (!existsSync(APP_FOLDER)) return front.get('*', (c) => c.text('Build the app with "npm run build".', 404));
  return front
    .get('*', serveStatic({ root: APP_FOLDER }))
    .get('/assets/*', (c) => c.notFound())
    .get('*', serveStatic({ root: APP_FOLDER, path: 'index.html' }));
}
