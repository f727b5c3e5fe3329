/** Answers a query with SQL, which needs nothing loaded first. A program that asks many uses a `Searcher`. */
import type { SelectQueryBuilder } from 'kysely';
import type { Query } from '../query/syntax.ts';
import { Lineage } from './lineage.ts';
import { type Listing, listingFromRow } from './listing.ts';
import { allOf, planQuery } from './query-plan.ts';
import { orderingSql, planSql } from './query-sql.ts';
import { type SearchRow, searchTable, untyped } from './search-columns.ts';
import { SearchIndex } from './search-index.ts';
import { type Database, statementSized } from './tables.ts';

export interface Paging {
  limit?: number;
  offset?: number;
}

/** What searching needs of a store. */
export interface Access {
  read<Result>(work: (db: Database) => Promise<Result>): Promise<Result>;
  write<Result>(work: (db: Database) => Promise<Result>): Promise<Result>;
}

/** Builds the domain's search tables where they are out of date, and gives their revision. */
export async function currentRevision(
  store: Access,
  { domain, ontology }: Pick<Query, 'domain' | 'ontology'>,
): Promise<number> {
  const index = SearchIndex.of(domain, ontology);
  const rebuild = async (db: Database): Promise<number> => {
    // Another caller may have built them while this one waited to write.
    if ((await index.revision(db)) === undefined)
      await index.rebuild(db, (await Lineage.read(db, ontology.domains)).family(domain.name));
    return (await index.revision(db))!;
  };
  return (await store.read((db) => index.revision(db))) ?? store.write(rebuild);
}

/** Call `currentRevision` first. */
export function matches(db: Database, query: Query): SelectQueryBuilder<Record<string, SearchRow>, string, object> {
  const plan = allOf(planQuery(query).map((requirement) => requirement.plan));
  return untyped(db)
    .selectFrom(`${searchTable(query.domain)} as found`)
    .where(planSql(plan, query.domain));
}

export async function countMatches(store: Access, query: Query): Promise<number> {
  await currentRevision(store, query);
  const { count } = await store.read((db) =>
    matches(db, query)
      .select(({ fn }) => fn.countAll().as('count'))
      .executeTakeFirstOrThrow(),
  );
  return Number(count);
}

export async function* findListings(store: Access, query: Query, { limit, offset }: Paging): AsyncGenerator<Listing> {
  await currentRevision(store, query);
  const ids = await store.read(async (db) => {
    const rows = await query.order
      .reduce((select, ordering) => select.orderBy(orderingSql(ordering, query.domain)), matches(db, query))
      .select('id')
      .orderBy('id')
      .limit(limit ?? Number.MAX_SAFE_INTEGER)
      .offset(offset ?? 0)
      .execute();
    return rows.map(({ id }) => Number(id));
  });
  for (const some of statementSized(ids)) yield* await readListings(store, some);
}

/** In the order of the ids, without those that were deleted meanwhile. */
export async function readListings(store: Access, ids: number[]): Promise<Listing[]> {
  const byId = new Map<number, Listing>();
  for (const some of statementSized(ids)) {
    const rows = await store.read((db) => db.selectFrom('listings').selectAll().where('id', 'in', some).execute());
    for (const row of rows) byId.set(row.id, listingFromRow(row));
  }
  return ids.flatMap((id) => byId.get(id) ?? []);
}
