/** All that is particular to SQLite. */

import { chmodSync, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type SqliteStatement,
  sql,
  type TransactionSettings,
} from 'kysely';
import QuickLRU from 'quick-lru';
import { causeOf } from '../input/input-error.ts';
import { type Engine, runsOf } from './engine.ts';
import { openDatabase, sqliteCode } from './sqlite-driver.ts';
import { noStore, StoreError } from './store-error.ts';
import type { Database } from './tables.ts';

/** SQLite's own waiting blocks the thread: this long for any statement, and for each try at a turn. */
const BUSY_MS = { statement: 30_000, turn: 100 };

const isBusy = (error: unknown): boolean => sqliteCode(error).startsWith('SQLITE_BUSY');

class WaitingDriver extends SqliteDriver {
  readonly #database: Sqlite.Database;
  readonly #waitMs: number;

  constructor(database: Sqlite.Database, waitMs: number) {
    super({ database: keepingStatements(database) });
    this.#database = database;
    this.#waitMs = waitMs;
  }

  /** A plain `begin` that reads first fails at once when another process writes. This one waits its turn. */
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    if (settings?.accessMode === 'read only') return super.beginTransaction(connection);
    const deadline = performance.now() + this.#waitMs;
    for (;;) {
      this.#blockAtMost(BUSY_MS.turn);
      try {
        await connection.executeQuery(CompiledQuery.raw('begin immediate'));
        return;
      } catch (error) {
        if (!isBusy(error) || performance.now() > deadline) throw error;
      } finally {
        this.#blockAtMost(BUSY_MS.statement);
      }
      await setTimeout();
    }
  }

  #blockAtMost(ms: number): void {
    this.#database.exec(`pragma busy_timeout = ${Math.min(ms, this.#waitMs)}`);
  }
}

class TransactionalAdapter extends SqliteAdapter {
  /** Makes Kysely migrate inside a transaction, so that a crash or a second process finds no half-made schema. */
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function takingBatches(prepared: Sqlite.Statement): SqliteStatement {
  return {
    reader: prepared.reader,
    all: (values) => runsOf(values).flatMap((row) => prepared.all(...row)),
    iterate: (values) => prepared.iterate(values),
    run(values): Sqlite.RunResult {
      const results = runsOf(values).map((row) => prepared.run(...row));
      return { ...results.at(-1)!, changes: results.reduce((sum, { changes }) => sum + changes, 0) };
    },
  };
}

const KEPT_STATEMENTS = 100;
/** A pragma may do its work while it is prepared, so it cannot be kept. */
const REPEATABLE = /^(select|insert|update|delete|begin|commit)\b/;

function keepingStatements(database: Sqlite.Database): SqliteDatabase {
  const kept = new QuickLRU<string, SqliteStatement>({ maxSize: KEPT_STATEMENTS });
  return {
    close: () => database.close(),
    get inTransaction(): boolean {
      return database.inTransaction;
    },
    prepare(text): SqliteStatement {
      let prepared = kept.get(text);
      if (!prepared) {
        prepared = takingBatches(database.prepare(text));
        if (REPEATABLE.test(text)) kept.set(text, prepared);
      }
      return prepared;
    },
  };
}

export function openSqlite(file: string, create: boolean, waitMs: number): Engine {
  if (!create && !existsSync(file)) throw noStore(file);
  let database: Sqlite.Database;
  try {
    mkdirSync(dirname(file), { recursive: true });
    const isNew = !existsSync(file);
    database = openDatabase(file, { timeout: Math.min(waitMs, BUSY_MS.statement) });
    // It will hold webhooks' secrets, and what its user searched for. SQLite gives its other files the same mode.
    if (isNew && !database.memory) chmodSync(file, 0o600);
  } catch (error) {
    if (error instanceof StoreError) throw error;
    const isFolder = existsSync(file) && statSync(file).isDirectory();
    const cause = isFolder ? 'it is a folder, and a store is a file' : causeOf(error);
    throw new StoreError(`${file} cannot be opened: ${cause}`, { cause: error });
  }
  const db: Database = new Kysely({
    dialect: {
      createDriver: () => new WaitingDriver(database, waitMs),
      createAdapter: () => new TransactionalAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
  let isPrepared = false;
  return {
    db,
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
export function explainSqliteError(error: unknown, file: string): unknown {
  const advice = ADVICE[sqliteCode(error).split('_')[1] ?? ''];
  return advice ? new StoreError(`${file} ${advice}`, { cause: error }) : error;
}
