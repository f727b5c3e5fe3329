/** Kysely's SQLite, made to wait for its turn, to keep prepared statements and to take batches. */
import { setTimeout } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import {
  type DatabaseConnection,
  type Dialect,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type SqliteStatement,
  type TransactionSettings,
} from 'kysely';
import QuickLRU from 'quick-lru';
import { runsOf } from './engine.ts';
import { sqliteCode } from './sqlite-driver.ts';

/** SQLite's own waiting blocks the thread: this long for any statement, and for each try at a turn. */
const BUSY_MS = { statement: 30_000, turn: 100 };

export const isBusy = (error: unknown): boolean => sqliteCode(error).startsWith('SQLITE_BUSY');

class WaitingDriver extends SqliteDriver {
  readonly #database: Sqlite.Database;
  readonly #waitMs: number;

  constructor(database: Sqlite.Database, waitMs: number) {
    super({ database: keepingStatements(database) });
    this.#database = database;
    this.#waitMs = waitMs;
  }

  /** Even reading waits for a program that holds the file for itself. */
  override async init(): Promise<void> {
    await super.init();
    try {
      await this.#whenFree('select 1 from sqlite_master limit 1');
    } catch (error) {
      await this.destroy();
      throw error;
    }
  }

  /** A plain `begin` that reads first fails at once when another process writes. This one waits its turn. */
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    if (settings?.accessMode === 'read only') return super.beginTransaction(connection);
    await this.#whenFree('begin immediate');
  }

  async #whenFree(statement: string): Promise<void> {
    const deadline = performance.now() + this.#waitMs;
    for (;;) {
      this.#blockAtMost(BUSY_MS.turn);
      try {
        this.#database.exec(statement);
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
    all(values): unknown[] {
      const found: unknown[] = [];
      for (const run of runsOf(values)) for (const row of prepared.all(...run)) found.push(row);
      return found;
    },
    iterate: (values) => prepared.iterate(values),
    run(values): Sqlite.RunResult {
      const result: Sqlite.RunResult = { changes: 0, lastInsertRowid: 0 };
      for (const run of runsOf(values)) {
        const { changes, lastInsertRowid } = prepared.run(...run);
        result.changes += changes;
        result.lastInsertRowid = lastInsertRowid;
      }
      return result;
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

export const sqliteDialect = (database: Sqlite.Database, waitMs: number): Dialect => ({
  createDriver: () => new WaitingDriver(database, waitMs),
  createAdapter: () => new TransactionalAdapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  createIntrospector: (db) => new SqliteIntrospector(db),
});
