import { CompiledQuery, Kysely, PostgresAdapter, type RawBuilder, sql } from 'kysely';
import { Batch, type Engine, type Waits } from '../engine.ts';
import { readPostgresLocation } from '../location.ts';
import { noStore, StoreError } from '../store-error.ts';
import type { Database } from '../tables.ts';
import { Compiler } from './compiler.ts';
import { Driver } from './driver.ts';
import { Introspector } from './introspector.ts';
import { turnsOf } from './turns.ts';

/** A migration is a write, and so already has its turn. */
class Adapter extends PostgresAdapter {
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

const sequenceOf = (table: string, column: string): RawBuilder<string> =>
  sql`pg_get_serial_sequence(quote_ident(${table}), ${column})::regclass`;

export async function openPostgres(address: string, create: boolean, waits: Waits): Promise<Engine> {
  const location = readPostgresLocation(address);
  const db: Database = new Kysely({
    dialect: {
      createDriver: () => new Driver(location, waits),
      createAdapter: () => new Adapter(),
      createQueryCompiler: () => new Compiler(),
      createIntrospector: (db) => new Introspector(db),
    },
  });
  try {
    await checkDatabase(db, location.name, create);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return {
    db,
    schema: location.schema,
    prepareForWriting: async () => {},
    writeShared: (sites, work) =>
      db
        .transaction()
        .setIsolationLevel('read committed')
        .execute(async (db) => {
          // In one order for all, so that no two wait for each other.
          const names = [...new Set(sites)].sort().map((site) => [site]);
          await db.executeQuery(CompiledQuery.raw(turnsOf(location.schema).site, [new Batch(names)]));
          return work(db);
        }),
    explain: (error) => error,
    async lastId(db, table, column) {
      const { rows } = await sql<{ id: number | null }>`
        select pg_sequence_last_value(${sequenceOf(table, column)}) as id`.execute(db);
      return rows[0]!.id ?? 0;
    },
    async setLastId(db, table, column, id) {
      await sql`select setval(${sequenceOf(table, column)}, ${id})`.execute(db);
    },
    close: () => db.destroy(),
  };
}

async function checkDatabase(db: Database, name: string, create: boolean): Promise<void> {
  const { rows } = await sql<{ encoding: string; schema: string | null }>`
    select current_setting('server_encoding') as encoding, current_schema() as schema`.execute(db);
  const { encoding, schema } = rows[0]!;
  if (encoding !== 'UTF8') {
    throw new StoreError(
      `${name} keeps its text in ${encoding}. Make a database with "createdb -E UTF8 -T template0".`,
    );
  }
  if (!create && schema === null) throw noStore(name);
}
