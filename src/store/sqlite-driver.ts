import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';
import { StoreError } from './store-error.ts';

/**
 * No one version of better-sqlite3 runs on every Node that we support. Version 13 needs Node-API 10, and crashes
 * without it. Version 12, compiled for Node 24.19 or later, aborts the process when a statement is garbage-collected.
 */
const DRIVER = Number(process.versions.napi) >= 10 ? 'better-sqlite3-13' : 'better-sqlite3';

/** The driver is an optional dependency, so it is loaded only when a file is opened. */
export function openDatabase(file: string | Buffer, options?: Sqlite.Options): Sqlite.Database {
  try {
    const Database: typeof Sqlite = createRequire(import.meta.url)(DRIVER);
    return new Database(file, options);
  } catch (error) {
    if (!isLoadFailure(error)) throw error;
    throw new StoreError(
      `The SQLite driver ${DRIVER} is not installed for this version of Node.js: ${error.message.split(/\n| Tried:/)[0]}\n` +
        'Install again, with optional dependencies and with the install script of better-sqlite3 allowed.',
      { cause: error },
    );
  }
}

/** Where version 12 finds no binary, its error has no code, but lists the places that it tried. */
const isLoadFailure = (error: unknown): error is Error =>
  error instanceof Error &&
  ('tries' in error || ('code' in error && /^(MODULE_NOT_FOUND|ERR_DLOPEN)/.test(String(error.code))));

/** SQLite's name for a failure, such as `SQLITE_BUSY_TIMEOUT`. It is empty for any other error. */
export const sqliteCode = (error: unknown): string =>
  error instanceof Error && error.name === 'SqliteError' && 'code' in error ? String(error.code) : '';
