import { setTimeout as sleep } from 'node:timers/promises';
import { Hono } from 'hono';
import { sql } from 'kysely';
import { collectDefaultMetrics, Registry } from 'prom-client';
import type { Store } from '../../store/store.ts';

const ANSWER_MS = 2000;

/** The store waits for a database that is away. A probe must not. */
export function promptly<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return Promise.race([work.catch(() => undefined), sleep(ANSWER_MS, undefined, { ref: false })]);
}

/** `/live`, `/health` and Prometheus's `/metrics`, to which the process's own are added. */
export function operationsRoutes(store: Store, registry: Registry = new Registry(), draining?: AbortSignal): Hono {
  collectDefaultMetrics({ register: registry });
  return new Hono()
    .get('/live', (c) => c.json({ status: 'ok' }))
    .get('/health', async (c) => {
      if (draining?.aborted) return c.json({ status: 'draining' }, 503);
      const answer = await promptly(store.read((db) => sql`select 1`.execute(db)));
      return answer ? c.json({ status: 'ok' }) : c.json({ status: 'store-unreachable' }, 503);
    })
    .get('/metrics', async (c) => c.body(await registry.metrics(), 200, { 'content-type': registry.contentType }));
}
