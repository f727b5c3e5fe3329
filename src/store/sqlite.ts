/** All that is particular to SQLite. */
import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  SqliteAdapter,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
} from 'kysely';
import { StoreError } from './store-error.ts';
import type { Database } from './tables.ts';

class WaitingDriver extends SqliteDriver {
  /** A plain `begin` that reads first fails at once when another process writes. This one waits its turn. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

class TransactionalAdapter extends SqliteAdapter {
  /** Makes Kysely migrate inside a transaction, so that a crash or a second process finds no half-made schema. */
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function openSqlite(file: string, create: boolean, waitMs: number): Database {
  if (!create && !existsSync(file)) {
    throw new StoreError(`There is no store at ${file}. Fill one with "polyglean import", or name yours with --db.`);
  }
  let database: Sqlite.Database;
  try {
    mkdirSync(dirname(file), { recursive: true });
    database = new Sqlite(file, { timeout: waitMs });
  } catch (error) {
    throw new StoreError(`${file} cannot be opened: ${(error as Error).message}`, { cause: error });
  }
  return new Kysely({
    dialect: {
      createDriver: () => new WaitingDriver({ database }),
      createAdapter: () => new TransactionalAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}

/** Lets readers go on while another process writes. It changes the file, so it runs only before a write. */
export async function prepareForWriting(db: Database): Promise<void> {
  await sql`pragma journal_mode = wal`.execute(db);
  await sql`pragma synchronous = normal`.execute(db);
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
export function explainSqliteError(error: unknown, file: string): unknown {
  const advice = error instanceof Sqlite.SqliteError && ADVICE[error.code.split('_')[1] ?? ''];
  return advice ? new StoreError(`${file} ${advice}`, { cause: error }) : error;
}
