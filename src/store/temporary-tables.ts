/** A read-only SQLite store whose search tables are out of date gets temporary ones, which hide its own. */
import { sql } from 'kysely';
import type { Query } from '../query/syntax.ts';
import type { Access } from './find-listings.ts';
import { Lineage } from './lineage.ts';
import { isSearchTableOf } from './search-columns.ts';
import { SearchIndex } from './search-index.ts';

/** What each domain's temporary tables were built from. */
const BUILT = new WeakMap<Access, Map<string, string | undefined>>();

/** The revision of the store's own tables. That of temporary ones is negative, and changes with any write to the file. */
export function readOnlyRevision(
  store: Access,
  { domain, ontology }: Pick<Query, 'domain' | 'ontology'>,
): Promise<number> {
  const built = BUILT.get(store) ?? new Map<string, string | undefined>();
  BUILT.set(store, built);
  const index = SearchIndex.of(domain, ontology);
  return store.snapshot(async (db) => {
    const own = await index.revision(db);
    const version = (await sql<{ data_version: number }>`pragma data_version`.execute(db)).rows[0]!.data_version;
    const wanted = own === undefined ? `${index.fingerprint} ${version}` : undefined;
    if (built.get(domain.name) !== wanted) {
      const tables = await sql<{ name: string }>`select name from sqlite_temp_master where type = 'table'`.execute(db);
      for (const { name } of tables.rows) if (isSearchTableOf(domain, name)) await db.schema.dropTable(name).execute();
      if (wanted) await index.fill(db, (await Lineage.read(db, ontology.domains)).family(domain.name), true);
      built.set(domain.name, wanted);
    }
    return own ?? -version;
  });
}
