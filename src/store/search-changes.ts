/** A log of which rows of a domain's search tables changed, from which copies in memory catch up. */
import { sql } from 'kysely';
import { memoize } from '../ontology/memoize.ts';
import type { Domain } from '../ontology/types.ts';
import { searchTable, untyped } from './search-columns.ts';
import { type Statement, statement } from './statement.ts';
import type { Database } from './tables.ts';

/** A copy that is further behind loads as fast as it would catch up. */
const KEPT_CHANGES = 1_000_000;

/** Writers take turns, and the revision rises by one for each id: a gap shows that an entry is missing. */
interface Entry {
  revision: number;
  ids: string;
}

const changesTable = (domain: Domain): string => `${searchTable(domain)}::changes`;

const raiseRevision = statement<{ name: string; by: number }>()((db, { name, by }) =>
  db
    .updateTable('domains')
    .set({ revision: sql`revision + ${by}` })
    .where('name', '=', name)
    .returning('revision'),
);

const writersOf = memoize((table): { add: Statement<Entry, unknown>; prune: Statement<number[], unknown> } => ({
  add: statement<Entry>()((db, { revision, ids }) => untyped(db).insertInto(table).values({ revision, ids })),
  prune: statement<number[]>()((db, oldest) => untyped(db).deleteFrom(table).where('revision', '<', oldest[0])),
}));

/** Begins an empty log for tables that were just built. The gap that it leaves makes every copy load again. */
export async function startChanges(db: Database, domain: Domain): Promise<void> {
  await db.schema
    .createTable(changesTable(domain))
    .addColumn('revision', 'integer', (column) => column.primaryKey())
    .addColumn('ids', 'text')
    .execute();
  await raiseRevision(db, [{ name: domain.name, by: 1 }]);
}

export async function noteChanges(db: Database, domain: Domain, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const { revision } = (await raiseRevision(db, [{ name: domain.name, by: ids.length }])).rows[0]!;
  const { add, prune } = writersOf(changesTable(domain));
  await add(db, [{ revision, ids: JSON.stringify(ids) }]);
  await prune(db, [[revision - KEPT_CHANGES]]);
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
