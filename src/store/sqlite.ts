/** Opens and closes a SQLite file, and explains its failures. */

import { accessSync, chmodSync, constants, existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { Kysely, sql } from 'kysely';
import { causeOf } from '../input/input-error.ts';
import type { Engine } from './engine.ts';
import { isBusy, sqliteDialect } from './sqlite-dialect.ts';
import { openDatabase, sqliteCode } from './sqlite-driver.ts';
import { noStore, StoreError } from './store-error.ts';
import type { Database } from './tables.ts';

function mayWrite(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

export function openSqlite(file: string, create: boolean, waitMs: number): Engine {
  if (!create && !existsSync(file)) throw noStore(file);
  let database: Sqlite.Database;
  try {
    mkdirSync(dirname(file), { recursive: true });
    const isNew = !existsSync(file);
    database = openDatabase(file, { readonly: !isNew && !(mayWrite(file) && mayWrite(dirname(realpathSync(file)))) });
    // It will hold webhooks' secrets, and what its user searched for. SQLite gives its other files the same mode.
    if (isNew && !database.memory) chmodSync(file, 0o600);
  } catch (error) {
    if (error instanceof StoreError) throw error;
    const isFolder = existsSync(file) && statSync(file).isDirectory();
    const cause = isFolder
      ? 'it is a folder, and a store is a file'
      : mayWrite(dirname(file))
        ? causeOf(error)
        : `${dirname(file)} cannot be written`;
    throw new StoreError(`${file} cannot be opened: ${cause}`, { cause: error });
  }
  const db: Database = new Kysely({ dialect: sqliteDialect(database, waitMs) });
  let isPrepared = false;
  return {
    db,
    isReadOnly: database.readonly,
    async prepareForWriting() {
      if (!isPrepared) isPrepared = await prepareForWriting(db);
    },
    explain: (error) => explainSqliteError(error, file),
    async lastId(db, table, column) {
      const { rows } = await sql<{ id: number }>`select max(
        coalesce((select seq from sqlite_sequence where name = ${table}), 0),
        coalesce((select max(${sql.id(column)}) from ${sql.id(table)}), 0)) as id`.execute(db);
      return rows[0]!.id;
    },
    async setLastId(db, table, _column, id) {
      await sql`delete from sqlite_sequence where name = ${table}`.execute(db);
      await sql`insert into sqlite_sequence values (${table}, ${id})`.execute(db);
    },
    async close() {
      await prepareForClosing(db);
      await db.destroy();
    },
  };
}

/**
 * Turns on the write-ahead log, which lets readers go on while this process writes. Returns false where another
 * process holds the file just now: writing is as safe without it.
 */
async function prepareForWriting(db: Database): Promise<boolean> {
  try {
    await sql`pragma journal_mode = wal`.execute(db);
  } catch (error) {
    if (isBusy(error)) return false;
    throw error;
  }
  await sql`pragma synchronous = normal`.execute(db);
  // A batch touches pages all over the indexes. Copying them out of the log after each one would write most again.
  await sql`pragma wal_autocheckpoint = 16000`.execute(db);
  return true;
}

/** The last to leave turns the log off again, since a file that expects one cannot be read in a read-only folder. */
async function prepareForClosing(db: Database): Promise<void> {
  try {
    await sql`pragma busy_timeout = 0`.execute(db);
    await sql`pragma journal_mode = delete`.execute(db);
  } catch {
    // Another process still uses the store, or this one may not write to it.
  }
}

const ADVICE: Record<string, string> = {
  BUSY: 'is locked by another program. Try again when that has finished.',
  READONLY: 'is read-only. Allow writing to it and its folder, or work on a copy.',
  CANTOPEN: 'cannot be opened. Check that you may write to it and its folder.',
  NOTADB: 'is not a SQLite database. Choose another file with --db.',
  CORRUPT: 'is damaged. Restore a backup, or save what is left with the ".recover" command of sqlite3.',
  FULL: 'cannot grow because the disk is full. What was stored before is safe.',
  IOERR: 'could not be read or written. Check the disk and its free space.',
};

/** Turns a failure that the user can mend into a `StoreError`. */
function explainSqliteError(error: unknown, file: string): unknown {
  // SQLite has no checksums, so damage inside a row shows only when its JSON is read.
  if (error instanceof SyntaxError && error.message.includes('JSON'))
    return new StoreError(`${file} is damaged inside a row. Restore a backup.`, { cause: error });
  const advice = ADVICE[sqliteCode(error).split('_')[1] ?? ''];
  return advice ? new StoreError(`${file} ${advice}`, { cause: error }) : error;
}
