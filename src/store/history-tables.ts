import type { Generated } from 'kysely';

/** See `Change`. Ids rise in the order of commits, so a reader can follow the table with a cursor. */
export interface ChangesTable {
  id: Generated<number>;
  listing: number;
  at: string;
  kind: string;
  field: string | null;
  /** JSON. */
  old_value: string | null;
  new_value: string | null;
  old_seen_at: string | null;
  reason: string | null;
  late: 0 | 1;
}

/** Hashes by which a listing is found again after its identity has changed. See `likeness.ts`. */
export interface LikenessesTable {
  key: number;
  listing: number;
}

/** Which crawl finds which listing. */
export interface FindsTable {
  crawl: number;
  listing: number;
  found_at: string;
  /** It has stood in a list, and not only on its own page. */
  listed: 0 | 1;
  /** Complete passes since then. */
  misses: number;
  /** Its own page has vanished since then. */
  dead: 0 | 1;
}

export interface HistoryTables {
  changes: ChangesTable;
  likenesses: LikenessesTable;
  finds: FindsTable;
}
