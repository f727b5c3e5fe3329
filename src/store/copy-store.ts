import { existsSync, rmSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { TableMetadata } from 'kysely';
import { MIGRATION_TABLE } from './migrate.ts';
import { untyped } from './search-columns.ts';
import { statement } from './statement.ts';
import { Store, type StoreOptions } from './store.ts';
import { StoreError } from './store-error.ts';
import type { Database } from './tables.ts';

type Row = Record<string, unknown>;

interface CopyOptions extends Pick<StoreOptions, 'onWait'> {
  signal?: AbortSignal;
}

/** Kept pages are large, so few rows are held at a time. */
const BATCH_ROWS = 200;

class NotEmptyError extends StoreError {}

/** As `copyStore`. A failure leaves no new file, since an empty store would pass for the backup. */
export async function copyStoreTo(
  from: Store,
  location: string,
  { signal, ...options }: CopyOptions = {},
): Promise<Record<string, number>> {
  const isNew = !existsSync(location);
  try {
    const to = await Store.open(location, options);
    return await copyStore(from, to, signal).finally(() => to.close());
  } catch (error) {
    if (isNew && existsSync(location) && !(error instanceof NotEmptyError))
      for (const ending of ['', '-wal', '-shm']) rmSync(location + ending, { force: true });
    throw error;
  }
}

/**
 * Copies a store, as it is at one moment, into an empty one of either kind: all of it or, on failure, nothing.
 * Gives the number of rows of each table. Search tables are built again by the first query.
 */
export function copyStore(from: Store, to: Store, signal?: AbortSignal): Promise<Record<string, number>> {
  return to.write(async (target) => {
    const tables = await lastingTables(target);
    for (const { name } of tables) {
      if (await untyped<Row>(target).selectFrom(name).selectAll().limit(1).executeTakeFirst()) {
        throw new NotEmptyError(`${to.name} is not empty. Copy into a new store.`);
      }
    }
    const counts: Record<string, number> = {};
    await from.snapshot(async (source) => {
      for (const table of tables) {
        counts[table.name] = await copyTable(source, target, table, signal);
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

async function copyTable(
  source: Database,
  target: Database,
  { name, columns }: TableMetadata,
  signal?: AbortSignal,
): Promise<number> {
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
    if (batch.push(row) < BATCH_ROWS) continue;
    await insert(target, batch.splice(0));
    await setImmediate();
    signal?.throwIfAborted();
  }
  await insert(target, batch);
  return count;
}
