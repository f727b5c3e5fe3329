/** Tells grouping and saved searches which listings to look at again. Each remembers the last revision that it saw. */
import { statement } from './statement.ts';
import { type Database, statementSized } from './tables.ts';

type Row = { listing: number };

const LOG = { log: 'revisions' };

const deleteRevision = statement<Row>(LOG)((db, { listing }) =>
  db.deleteFrom('revisions').where('listing', '=', listing),
);
const insertRevision = statement<Row>(LOG)((db, { listing }) => db.insertInto('revisions').values({ listing }));

/** Call it in the transaction that changes listings' fields, or marks them gone or back. */
export async function noteRevisions(db: Database, ids: readonly number[]): Promise<void> {
  const rows = [...new Set(ids)].map((listing) => ({ listing }));
  await deleteRevision(db, rows);
  await insertRevision(db, rows);
}

/** The same for listings that have just been inserted. */
export async function noteFirstRevisions(db: Database, ids: readonly number[]): Promise<void> {
  await insertRevision(
    db,
    ids.map((listing) => ({ listing })),
  );
}

export async function lastRevision(db: Database): Promise<number> {
  const last = await db.selectFrom('revisions').select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
  return last?.id ?? 0;
}

/** The next revisions after one, of any domain. */
export function revisionsAfter(
  db: Database,
  revision: number,
  limit: number,
): Promise<{ id: number; listing: number }[]> {
  return db.selectFrom('revisions').selectAll().where('id', '>', revision).orderBy('id').limit(limit).execute();
}

/** Drops what grouping and saved searches knew of deleted listings. Their duplicates are grouped anew. */
export async function forgetListings(db: Database, ids: readonly number[]): Promise<void> {
  for (const some of statementSized(ids)) {
    for (const table of ['duplicate_links', 'separations'] as const) {
      const pairs = await db.deleteFrom(table).where('a', 'in', some).returning('b').execute();
      const others = [...new Set(pairs.map(({ b }) => b))];
      for (const part of statementSized(others))
        await db.deleteFrom(table).where('a', 'in', part).where('b', 'in', some).execute();
      await noteRevisions(db, others);
    }
    for (const table of ['revisions', 'duplicate_keys', 'search_matches'] as const)
      await db.deleteFrom(table).where('listing', 'in', some).execute();
  }
}
