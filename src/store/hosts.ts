/** When each host may next be asked, by PostgreSQL's clock, which all workers share. */

import { sql } from 'kysely';
import { DAY_MS } from '../common/days.ts';
import { statement } from './statement.ts';
import type { Database } from './tables.ts';

/** Rounded up where it is stored and down where it is compared, so that no pause is short. */
const CLOCK = sql`extract(epoch from clock_timestamp()) * 1000`;
const [NOW, SOON] = [sql<number>`floor(${CLOCK})::bigint`, sql<number>`ceil(${CLOCK})::bigint`];

interface Request {
  name: string;
  delayMs: number;
  timeoutMs: number;
}

const begin = statement<Request>()((db, { name, delayMs, timeoutMs }) => {
  const times = {
    ended_at: sql<number>`${SOON} + ${timeoutMs}`,
    free_at: sql<number>`${SOON} + ${timeoutMs} + ${delayMs}`,
  };
  const isFree = sql<boolean>`greatest(hosts.free_at, hosts.ended_at + ${delayMs}) <= ${NOW}`;
  return db
    .insertInto('hosts')
    .values({ name, ...times })
    .onConflict((conflict) => conflict.column('name').doUpdateSet(times).where(isFree));
});

const selectWait = statement<Request>()((db, { name, delayMs }) =>
  db
    .selectFrom('hosts')
    .select(sql<number>`greatest(free_at, ended_at + ${delayMs}) - ${NOW}`.as('waitMs'))
    .select(sql<boolean>`ended_at > ${SOON}`.as('isBusy'))
    .where('name', '=', name),
);

const end = statement<{ name: string; pauseMs: number }>()((db, { name, pauseMs }) =>
  db
    .updateTable('hosts')
    .set({ ended_at: SOON, free_at: sql`${SOON} + ${pauseMs}` })
    .where('name', '=', name),
);

/** A request is noted before it is made, as if it will last until its timeout: a worker may die in the middle. */
export async function beginRequest(db: Database, request: Request): Promise<{ waitMs: number; isBusy: boolean }> {
  if ((await begin(db, [request])).numAffectedRows === 1n) return { waitMs: 0, isBusy: false };
  const [wait] = (await selectWait(db, [request])).rows;
  return { waitMs: Math.max(1, wait?.waitMs ?? 0), isBusy: wait?.isBusy ?? false };
}

export async function endRequest(db: Database, name: string, pauseMs: number): Promise<void> {
  await end(db, [{ name, pauseMs }]);
}

export async function forgetIdleHosts(db: Database): Promise<void> {
  await db.deleteFrom('hosts').where('free_at', '<', sql<number>`${NOW} - ${DAY_MS}`).execute();
}
