/** Answers a query with SQL, which needs nothing loaded first. A program that asks many uses a `Searcher`. */

import type { SelectQueryBuilder } from 'kysely';
import type { Query } from '../query/syntax.ts';
import { currentRevision } from './current-revision.ts';
import { Lineage } from './lineage.ts';
import { bareListingFromRow, type Listing, listingFromRow } from './listing.ts';
import { allOf, planQuery } from './query-plan.ts';
import { orderingSql, planSql } from './query-sql.ts';
import { type SearchRow, searchTable, untyped } from './search-columns.ts';
import { type Database, statementSized } from './tables.ts';

export interface Paging {
  limit?: number;
  offset?: number;
  /** False leaves each listing's sightings empty, which reads faster. */
  sightings?: boolean;
}

/** Few enough that the listings of a long export are collected young, and memory stays low. */
const READ_AT_ONCE = 200;
const IDS_AT_ONCE = 10_000;

/** What searching needs of a store. */
export interface Access {
  readonly isReadOnly?: boolean;
  read<Result>(work: (db: Database) => Promise<Result>): Promise<Result>;
  snapshot<Result>(work: (db: Database) => Promise<Result>): Promise<Result>;
  write<Result>(work: (db: Database) => Promise<Result>): Promise<Result>;
}

/** Call `currentRevision` first. */
export function matches(db: Database, query: Query): SelectQueryBuilder<Record<string, SearchRow>, string, object> {
  const plan = allOf(planQuery(query).map((requirement) => requirement.plan));
  return untyped(db)
    .selectFrom(`${searchTable(query.domain)} as found`)
    .where(planSql(plan, query.domain));
}

/** A domain without listings needs no tables, so it is answered without a write. */
async function mayHaveMatches(store: Access, query: Query): Promise<boolean> {
  const some = await store.read(async (db) => {
    const family = (await Lineage.read(db, query.ontology.domains)).family(query.domain.name);
    return db.selectFrom('listings').select('id').where('domain', 'in', family).limit(1).executeTakeFirst();
  });
  if (some) await currentRevision(store, query);
  return some !== undefined;
}

export async function countMatches(store: Access, query: Query): Promise<number> {
  if (!(await mayHaveMatches(store, query))) return 0;
  const { count } = await store.read((db) =>
    matches(db, query)
      .select(({ fn }) => fn.countAll().as('count'))
      .executeTakeFirstOrThrow(),
  );
  return Number(count);
}

export async function* findListings(store: Access, query: Query, paging: Paging): AsyncGenerator<Listing> {
  if (!(await mayHaveMatches(store, query))) return;
  const ids: number[] = [];
  await store.snapshot(async (db) => {
    const select = query.order
      .reduce((sorted, ordering) => sorted.orderBy(orderingSql(ordering, query.domain)), matches(db, query))
      .select('id')
      .orderBy('id')
      .limit(paging.limit ?? Number.MAX_SAFE_INTEGER)
      .offset(paging.offset ?? 0);
    for await (const { id } of select.stream(IDS_AT_ONCE)) ids.push(Number(id));
  });
  for (let done = 0; done < ids.length; done += READ_AT_ONCE)
    yield* await readListings(store, ids.slice(done, done + READ_AT_ONCE), paging.sightings);
}

/** In the order of the ids, without those that were deleted meanwhile. */
export async function readListings(store: Access, ids: number[], sightings = true): Promise<Listing[]> {
  const byId = new Map<number, Listing>();
  await store.read(async (db) => {
    for (const some of statementSized(ids)) {
      const rows = await db.selectFrom('listings').selectAll().where('id', 'in', some).execute();
      for (const row of rows) byId.set(row.id, sightings ? listingFromRow(row) : bareListingFromRow(row));
    }
  });
  return ids.flatMap((id) => byId.get(id) ?? []);
}
