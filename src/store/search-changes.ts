/** A log of which rows of a domain's search tables changed, from which copies in memory catch up. */
import { type RawBuilder, sql } from 'kysely';
import { memoize } from '../common/memoize.ts';
import type { Domain } from '../ontology/types.ts';
import { searchTable, type TableBuilder, untyped } from './search-columns.ts';
import { type Statement, statement } from './statement.ts';
import type { Database } from './tables.ts';

/** A copy that is further behind loads as fast as it would catch up. */
const KEPT_CHANGES = 1_000_000;

/** Entries are made in the order of commits, and the revision rises by one for each id: a gap shows that an entry is missing. */
interface Entry {
  revision: number;
  ids: string;
}

const changesTable = (domain: Domain): string => `${searchTable(domain)}::changes`;

type Noted = { name: string; count: number; ids: string };

/** They return nothing, so that they can wait for the commit. */
const writersOf = memoize((log): Record<'raise' | 'add' | 'prune', Statement<Noted, unknown>> => {
  const revision = (name: string): RawBuilder<number> => sql`(select revision from domains where name = ${name})`;
  return {
    raise: statement<Noted>({ log })((db, { name, count }) =>
      db
        .updateTable('domains')
        .set({ revision: sql`revision + ${count}` })
        .where('name', '=', name),
    ),
    add: statement<Noted>({ log })((db, { name, ids }) =>
      untyped(db)
        .insertInto(log)
        .values({ revision: revision(name), ids }),
    ),
    // With both ends given, PostgreSQL uses the index although it cannot know their values.
    prune: statement<Noted>({ log })((db, { name, count }) =>
      untyped(db)
        .deleteFrom(log)
        .where('revision', '<', sql<number>`${revision(name)} - ${sql.lit(KEPT_CHANGES)}`)
        .where('revision', '>=', sql<number>`${revision(name)} - ${sql.lit(KEPT_CHANGES)} - ${count}`),
    ),
  };
});

export async function createChanges(table: (name: string) => TableBuilder, domain: Domain): Promise<void> {
  await table(changesTable(domain))
    .addColumn('revision', 'integer', (column) => column.primaryKey())
    .addColumn('ids', 'text')
    .execute();
}

/** Begins the log of tables that were just built. The gap that it leaves makes every copy load again. */
export async function startChanges(db: Database, domain: Domain): Promise<void> {
  await writersOf(changesTable(domain)).raise(db, [{ name: domain.name, count: 1, ids: '' }]);
}

export async function noteChanges(db: Database, domain: Domain, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const { raise, add, prune } = writersOf(changesTable(domain));
  const noted = [{ name: domain.name, count: ids.length, ids: JSON.stringify(ids) }];
  for (const write of [raise, add, prune]) await write(db, noted);
}

/** The listings that changed after a revision, in rising order. Undefined where the log does not reach back to it. */
export async function changesSince(
  db: Database,
  domain: Domain,
  since: number,
): Promise<{ revision: number; ids: number[] } | undefined> {
  const log = untyped(db).selectFrom(changesTable(domain)).selectAll();
  const entries = await log.where('revision', '>', since).orderBy('revision').$castTo<Entry>().execute();
  const ids = entries.flatMap((entry): number[] => JSON.parse(entry.ids));
  const revision = entries.at(-1)?.revision;
  if (revision !== since + ids.length) return undefined;
  return { revision, ids: [...new Set(ids)].sort((a, b) => a - b) };
}
