/** Sends stored alerts, at least once each. All of its state is in the store, so any process can go on with it. */

import type { Selectable, Updateable } from 'kysely';
import { sideBySide } from '../common/side-by-side.ts';
import { GuardedAgent } from '../input/guarded-agent.ts';
import type { AlertsTable, SearchesTable } from '../store/alert-tables.ts';
import type { Store } from '../store/store.ts';
import type { Database } from '../store/tables.ts';
import { type Outcome, post } from './webhook.ts';

export interface DeliveryOptions {
  signal?: AbortSignal;
  /** The limit for one request. 15 s unless given. */
  timeoutMs?: number;
  clock?: () => Date;
}

export interface DeliveryReport {
  delivered: number;
  /** Attempts that failed. `again` is false where it was the last. */
  failures: { search: string; error: string; again: boolean }[];
}

/** As a search's `send_after`. */
export const STOPPED = '9999';

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];
/** The specification's schedule, of about three days. */
const RETRY_DELAYS_MS = [
  5 * SECOND,
  5 * MINUTE,
  30 * MINUTE,
  2 * HOUR,
  5 * HOUR,
  10 * HOUR,
  14 * HOUR,
  20 * HOUR,
  24 * HOUR,
];
const JITTER = 0.1;
/** A receiver that is down gets no other alert for so long, at most. */
const LONGEST_REST_MS = 5 * MINUTE;
const DEFAULT_TIMEOUT_MS = 15 * SECOND;
const SIDE_BY_SIDE = 8;

interface Claim {
  search: Selectable<SearchesTable>;
  alert: Selectable<AlertsTable>;
}

const after = (now: Date, ms: number): string => new Date(now.getTime() + ms).toISOString();

async function nextDue(db: Database, id: number, now: Date): Promise<Claim | undefined> {
  const search = await db.selectFrom('searches').selectAll().where('id', '=', id).executeTakeFirst();
  if (!search?.webhook || (search.send_after ?? '') > now.toISOString()) return undefined;
  const alert = await db
    .selectFrom('alerts')
    .selectAll()
    .where('search', '=', id)
    .where('delivery', '=', 'waiting')
    .where('due_at', '<=', now.toISOString())
    .orderBy('due_at')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  return alert && { search, alert };
}

async function holdUntil(db: Database, { id, webhook }: Claim['search'], time: string | null): Promise<void> {
  // What one receiver answered says nothing of another that has taken its place meanwhile.
  await db
    .updateTable('searches')
    .set({ send_after: time })
    .where('id', '=', id)
    .where('webhook', '=', webhook)
    .execute();
}

/** Tells whether the alert will be tried again. */
async function record(db: Database, { search, alert }: Claim, outcome: Outcome, now: Date): Promise<boolean> {
  const { status = 503, error = null, retryAfterMs = 0 } = outcome;
  const delayMs: number | undefined = RETRY_DELAYS_MS[alert.attempts];
  const again = error !== null && delayMs !== undefined;
  const state: Updateable<AlertsTable> = {
    delivery: again ? 'waiting' : error ? 'failed' : 'delivered',
    attempts: alert.attempts + 1,
    due_at: again ? after(now, Math.max(retryAfterMs, delayMs * (1 + JITTER * Math.random()))) : null,
    error,
  };
  await db.updateTable('alerts').set(state).where('id', '=', alert.id).execute();
  // Any other refusal concerns this one alert, and holds up no other.
  const isDown = status === 429 || status >= 500;
  const rest = after(now, Math.max(retryAfterMs, Math.min(delayMs ?? Infinity, LONGEST_REST_MS)));
  await holdUntil(db, search, status === 410 ? STOPPED : isDown ? rest : null);
  return again;
}

async function deliverFor(store: Store, id: number, report: DeliveryReport, options: DeliveryOptions): Promise<void> {
  const { signal, timeoutMs = DEFAULT_TIMEOUT_MS, clock = (): Date => new Date() } = options;
  const claimNext = async (db: Database): Promise<Claim | undefined> => {
    const claim = await nextDue(db, id, clock());
    // Should this process die, another takes over then.
    if (claim) await holdUntil(db, claim.search, after(clock(), 2 * timeoutMs));
    return claim;
  };
  while (!signal?.aborted && (await store.read((db) => nextDue(db, id, clock())))) {
    const claim = await store.write(claimNext);
    if (!claim) return;
    const { search, alert } = claim;
    const message = { url: search.webhook!, secret: search.secret, id: alert.key, body: alert.body, at: clock() };
    const agent = new GuardedAgent({ allowHosts: search.may_be_private ? [message.url] : [] }, timeoutMs);
    const limit = new AbortController();
    const giveUp = (): void => limit.abort();
    const timer = setTimeout(giveUp, timeoutMs);
    signal?.addEventListener('abort', giveUp);
    const outcome = await post(agent, message, limit.signal);
    clearTimeout(timer);
    signal?.removeEventListener('abort', giveUp);
    await agent.close();
    if (outcome.error && signal?.aborted) return store.write((db) => holdUntil(db, search, null));
    const again = await store.write((db) => record(db, claim, outcome, clock()));
    if (outcome.error) report.failures.push({ search: search.name, error: outcome.error, again });
    else report.delivered++;
  }
}

/** Sends what is due, one alert at a time to each webhook. It waits for no retry. */
export async function deliverAlerts(store: Store, options: DeliveryOptions = {}): Promise<DeliveryReport> {
  const report: DeliveryReport = { delivered: 0, failures: [] };
  const searches = await store.read((db) =>
    db.selectFrom('searches').select('id').where('webhook', 'is not', null).orderBy('id').execute(),
  );
  await sideBySide(searches, SIDE_BY_SIDE, ({ id }) => deliverFor(store, id, report, options));
  return report;
}
