import type { TableMetadata } from 'kysely';
import { MIGRATION_TABLE } from './migrate.ts';
import { untyped } from './search-columns.ts';
import { statement } from './statement.ts';
import type { Store } from './store.ts';
import { StoreError } from './store-error.ts';
import type { Database } from './tables.ts';

type Row = Record<string, unknown>;

/** Kept pages are large, so few rows are held at a time. */
const BATCH_ROWS = 200;

/**
 * Copies a store, as it is at one moment, into an empty one of either kind: all of it or, on failure, nothing.
 * Gives the number of rows of each table. Search tables are built again by the first query.
 */
export async function copyStore(from: Store, to: Store): Promise<Record<string, number>> {
  return to.write(async (target) => {
    const tables = await lastingTables(target);
    for (const { name } of tables) {
      if (await untyped<Row>(target).selectFrom(name).selectAll().limit(1).executeTakeFirst()) {
        throw new StoreError(`${to.name} is not empty. Copy into a new store.`);
      }
    }
    const counts: Record<string, number> = {};
    await from.snapshot(async (source) => {
      for (const table of tables) {
        counts[table.name] = await copyTable(source, target, table);
        for (const { name } of table.columns.filter(({ isAutoIncrementing }) => isAutoIncrementing)) {
          const id = await from.engine.lastId(source, table.name, name);
          if (id > 0) await to.engine.setLastId(target, table.name, name, id);
        }
      }
    });
    await target.updateTable('domains').set({ fingerprint: null }).execute();
    return counts;
  });
}

async function lastingTables(db: Database): Promise<TableMetadata[]> {
  const tables = await db.introspection.getTables();
  return tables.filter(({ name }) => !name.startsWith(MIGRATION_TABLE) && !name.startsWith('search:'));
}

async function copyTable(source: Database, target: Database, { name, columns }: TableMetadata): Promise<number> {
  const names = columns.map((column) => column.name);
  const insert = statement<Row>()((db, row) =>
    untyped<Row>(db)
      .insertInto(name)
      .values(Object.fromEntries(names.map((column) => [column, row[column]]))),
  );
  const batch: Row[] = [];
  let count = 0;
  for await (const row of untyped<Row>(source).selectFrom(name).select(names).stream(BATCH_ROWS)) {
    count++;
    if (batch.push(row) === BATCH_ROWS) await insert(target, batch.splice(0));
  }
  await insert(target, batch);
  return count;
}
