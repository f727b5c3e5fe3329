import type { Generated, Kysely } from 'kysely';
import type { AlertTables } from './alert-tables.ts';
import type { ClusterTables } from './cluster-tables.ts';
import type { CrawlTables } from './crawl-tables.ts';
import type { DuplicateTables } from './duplicates/tables.ts';
import type { HistoryTables } from './history-tables.ts';
import type { ProfileTables } from './profile-tables.ts';
import type { RatesTable } from './shared-rates.ts';
import type { WrappersTable } from './wrappers.ts';

export interface ListingsTable {
  id: Generated<number>;
  /** A hash of the listing's address or content. See `identity.ts`. */
  identity: string;
  domain: string;
  dataset: Generated<string>;
  url: string | null;
  site: string | null;
  country: string | null;
  language: string;
  first_seen: string;
  last_seen: string;
  /** Null while it is on offer. */
  gone_at: string | null;
  /** Its group of duplicates. Null where it is alone. */
  group_id: number | null;
  /** JSON: `Fields`. */
  fields: string;
  /** JSON: `Sighting[]`. */
  sightings: string;
  /** JSON: `Notes`. */
  notes: string | null;
}

export interface DomainsTable {
  name: string;
  parent: string | null;
  /** Where a user's own domain was last loaded from. */
  folder: string | null;
  /** Of all that the search tables were derived from. Null where they must be built again. */
  fingerprint: string | null;
  /** Rises with each change to the search tables. See `search-changes.ts`. */
  revision: Generated<number>;
}

export interface Tables extends ClusterTables, AlertTables, CrawlTables, DuplicateTables, HistoryTables, ProfileTables {
  listings: ListingsTable;
  domains: DomainsTable;
  rates: RatesTable;
  wrappers: WrappersTable;
}

export type Database = Kysely<Tables>;

/** SQLite binds at most 32,766 values to a statement, and PostgreSQL 65,535. */
const MAX_PARAMETERS = 30_000;

/** Splits rows into groups that one statement can take. */
export function* statementSized<Row>(rows: readonly Row[], parametersPerRow = 1): Generator<Row[]> {
  const size = Math.min(1000, Math.floor(MAX_PARAMETERS / parametersPerRow));
  for (let start = 0; start < rows.length; start += size) yield rows.slice(start, start + size);
}
