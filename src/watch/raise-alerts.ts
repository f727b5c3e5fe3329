/** Runs each saved search on the listings that changed since it last ran. So new exchange rates alone alert nobody. */

import { hash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { type Selectable, sql } from 'kysely';
import { DAY_MS, today } from '../common/days.ts';
import type { Ontology } from '../ontology/types.ts';
import { defaultsFor } from '../output/localize.ts';
import { recordOf } from '../output/printed-record.ts';
import { parseQuery } from '../query/parse-query.ts';
import { QueryError } from '../query/query-error.ts';
import type { Query } from '../query/syntax.ts';
import type { SearchesTable } from '../store/alert-tables.ts';
import { currentRevision } from '../store/current-revision.ts';
import { matches } from '../store/find-listings.ts';
import { listingFromRow } from '../store/listing.ts';
import { noteRevisions, revisionsAfter } from '../store/revisions.ts';
import type { Store } from '../store/store.ts';
import type { Database } from '../store/tables.ts';
import { inDoubt, type News, newsOf } from './news.ts';
import type { Alert } from './types.ts';

type Search = Selectable<SearchesTable>;

export interface AlertCounts {
  matches: number;
  cuts: number;
}

const STEP = 1000;
const KEPT_MS = 90 * DAY_MS;

export function queryOf(
  search: Pick<Search, 'domain' | 'query' | 'language' | 'currency'>,
  ontology: Ontology,
  now: Date,
): Query {
  const { domain, query, language, currency } = search;
  const { units } = defaultsFor(language, ontology);
  return parseQuery(ontology, domain, query, { language, currency, units, today: today(now) });
}

/** Notes that the search knows its matches as they are now: all of them, or those among `ids`. Counts them. */
export async function noteMatches(db: Database, search: number, query: Query, ids?: number[]): Promise<number> {
  const last = await db.selectFrom('changes').select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
  const change = last?.id ?? 0;
  const found = ids ? matches(db, query).where('id', 'in', ids) : matches(db, query);
  const { numInsertedOrUpdatedRows: count } = await db
    .insertInto('search_matches')
    .columns(['listing', 'search', 'change'])
    .expression(found.select(['id', sql.lit(search).as('search'), sql.lit(change).as('change')]))
    .onConflict((conflict) => conflict.columns(['listing', 'search']).doUpdateSet({ change }))
    .executeTakeFirstOrThrow();
  return Number(count);
}

async function storeAlerts(db: Database, search: Search, news: News[], now: Date): Promise<void> {
  const at = now.toISOString();
  const rows = news.map(({ listing, cut }) => {
    const key = `msg_${hash('sha256', `${search.feed} ${search.revision} ${listing.id}`).slice(0, 32)}`;
    const data = { search: { id: search.id, name: search.name }, listing: recordOf(listing), cut };
    const alert: Alert = { id: key, type: cut ? 'listing.price_cut' : 'listing.matched', timestamp: at, data };
    const sending = search.webhook ? { delivery: 'waiting' as const, due_at: at } : {};
    return { key, search: search.id, at, body: JSON.stringify(alert), attempts: 0, ...sending };
  });
  await db.insertInto('alerts').values(rows).execute();
}

/** The alerts and the search's progress are written together, so none is lost or raised twice. */
async function step(db: Database, id: number, query: Query, upTo: number, now: Date): Promise<News[] | undefined> {
  const search = await db.selectFrom('searches').selectAll().where('id', '=', id).executeTakeFirst();
  if (!search || search.revision >= upTo) return undefined;
  const revised = (await revisionsAfter(db, search.revision, STEP)).filter((revision) => revision.id <= upTo);
  const revision = revised.length === STEP ? revised[STEP - 1].id : upTo;
  await db.updateTable('searches').set({ revision }).where('id', '=', id).execute();
  if (revised.length === 0) return [];
  const changed = revised.map(({ listing }) => listing);
  const ids = (await matches(db, query).select('id').where('id', 'in', changed).execute()).map((row) => Number(row.id));
  if (ids.length === 0) return [];
  const rows = await db.selectFrom('listings').selectAll().where('id', 'in', ids).orderBy('id').execute();
  const listings = rows.map(listingFromRow);
  const putOff = new Set((await inDoubt(db, query.domain, listings, now)).map((listing) => listing.id));
  await noteRevisions(db, [...putOff]);
  const settled = listings.filter((listing) => !putOff.has(listing.id));
  if (settled.length === 0) return [];
  const news = await newsOf(db, search, query, settled);
  await noteMatches(
    db,
    id,
    query,
    settled.map((listing) => listing.id),
  );
  if (news.length > 0) await storeAlerts(db, search, news, now);
  return news;
}

async function readableQuery(store: Store, search: Search, ontology: Ontology, now: Date): Promise<Query | undefined> {
  let [query, problem]: [Query | undefined, string | null] = [undefined, null];
  try {
    query = queryOf(search, ontology, now);
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
    problem = error.message;
  }
  if (problem !== search.problem)
    await store.write((db) => db.updateTable('searches').set({ problem }).where('id', '=', search.id).execute());
  return query;
}

async function dropOldAlerts(db: Database, search: number, now: Date): Promise<void> {
  await db
    .deleteFrom('alerts')
    .where('search', '=', search)
    .where('at', '<', new Date(now.getTime() - KEPT_MS).toISOString())
    .where((row) => row.or([row('delivery', 'is', null), row('delivery', '!=', 'waiting')]))
    .execute();
}

/** Looks at the revisions up to `upTo`, which must have been grouped. */
export async function raiseAlerts(
  store: Store,
  ontology: Ontology,
  upTo: number,
  now: Date,
  signal?: AbortSignal,
): Promise<AlertCounts> {
  const counts = { matches: 0, cuts: 0 };
  const behind = await store.read((db) =>
    db.selectFrom('searches').selectAll().where('revision', '<', upTo).orderBy('id').execute(),
  );
  for (const search of behind) {
    const query = await readableQuery(store, search, ontology, now);
    if (!query) continue;
    await currentRevision(store, query);
    while (!signal?.aborted) {
      const news = await store.write((db) => step(db, search.id, query, upTo, now));
      if (!news) break;
      for (const { cut } of news) counts[cut ? 'cuts' : 'matches']++;
      await setImmediate();
    }
    await store.write((db) => dropOldAlerts(db, search.id, now));
  }
  return counts;
}
