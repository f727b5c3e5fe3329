import { type Migration, Migrator, sql } from 'kysely';
import type { Engine } from './engine.ts';
import * as listings from './migrations/001-listings.ts';
import * as crawls from './migrations/002-crawls.ts';
import * as history from './migrations/003-history.ts';
import * as duplicates from './migrations/004-duplicates.ts';
import * as alerts from './migrations/005-alerts.ts';
import * as profiles from './migrations/006-profiles.ts';
import * as wrappers from './migrations/007-wrappers.ts';
import * as cluster from './migrations/008-cluster.ts';
import * as rates from './migrations/009-rates.ts';
import { noStore, StoreError } from './store-error.ts';

/** Applied in the order of their names. A released migration never changes. */
const MIGRATIONS: Record<string, Migration> = {
  '001-listings': listings,
  '002-crawls': crawls,
  '003-history': history,
  '004-duplicates': duplicates,
  '005-alerts': alerts,
  '006-profiles': profiles,
  '007-wrappers': wrappers,
  '008-cluster': cluster,
  '009-rates': rates,
};

export const MIGRATION_TABLE = 'polyglean_migrations';

/** Brings the schema up to date. It writes nothing where it already is, so a read-only store opens. */
export async function migrate({ db, schema }: Engine, name: string, create: boolean): Promise<void> {
  const tables = await db.introspection.getTables();
  if (tables.some((table) => table.name === MIGRATION_TABLE)) {
    const { rows } = await sql<{ name: string }>`select name from ${sql.table(MIGRATION_TABLE)}`.execute(db);
    if (rows.some((row) => !(row.name in MIGRATIONS))) {
      throw new StoreError(`${name} was written by a newer Polyglean. Update Polyglean to open it.`);
    }
    if (rows.length === Object.keys(MIGRATIONS).length) return;
  } else if (tables.length > 0) {
    throw new StoreError(
      `${name} is another program's database. Choose a new ${schema ? 'schema with ?schema=NAME' : 'file with --db'}.`,
    );
  } else if (!create) throw noStore(name);
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => MIGRATIONS },
    migrationTableSchema: schema,
    migrationTableName: MIGRATION_TABLE,
    migrationLockTableName: `${MIGRATION_TABLE}_lock`,
  }).migrateToLatest();
  if (error) throw error;
}
