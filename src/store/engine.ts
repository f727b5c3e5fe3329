import type { Database } from './tables.ts';

export interface Waits {
  /** For another program's write to end. */
  turnMs: number;
  /** For a server that has answered before to come back. */
  restartMs: number;
}

/** What differs between SQLite and PostgreSQL, beyond what Kysely evens out. */
export interface Engine {
  db: Database;
  /** PostgreSQL only: the schema that holds the tables. */
  schema?: string;
  /** SQLite only: the file or its folder may not be written. */
  isReadOnly?: boolean;
  prepareForWriting(): Promise<void>;
  /** Where the database can, a transaction that runs beside those of other sites. */
  writeShared?<Result>(sites: string[], work: (db: Database) => Promise<Result>): Promise<Result>;
  /** Turns a failure that the user can mend into a `StoreError`. */
  explain(error: unknown): unknown;
  /** The last id that a table gave out, even if that row is gone. */
  lastId(db: Database, table: string, column: string): Promise<number>;
  setLastId(db: Database, table: string, column: string, id: number): Promise<void>;
  close(): Promise<void>;
}

/** As a query's only parameter, it runs the statement once for each list of values. */
export class Batch {
  readonly rows: unknown[][];
  readonly log?: string;

  constructor(rows: unknown[][], log?: string) {
    this.rows = rows;
    this.log = log;
  }
}

/** PostgreSQL's text cannot hold NUL, and SQLite's `like` stops at one. Inside JSON it is escaped, and so kept. */
const hasNul = (value: unknown): value is string => typeof value === 'string' && value.includes('\0');

const withoutNul = (row: readonly unknown[]): unknown[] =>
  row.some(hasNul)
    ? row.map((value) => (hasNul(value) ? value.replaceAll('\0', '\uFFFD') : value))
    : (row as unknown[]);

/** The values for each run of a statement. */
export function runsOf(parameters: readonly unknown[]): unknown[][] {
  return (parameters[0] instanceof Batch ? parameters[0].rows : [parameters]).map(withoutNul);
}
