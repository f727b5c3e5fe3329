import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { PageFailure } from '../extract/types.ts';
import { ASSET_FOLDER_ENDING } from '../page/asset-folder.ts';
import { causeOf } from './input-error.ts';

export interface InputFile {
  path: string;
  /** Zero for a pipe. */
  size: number;
  savedAt: string;
  /** Found in a folder under a name that promises no page, so it counts only if its content is one. */
  optional: boolean;
}

export const PAGE_NAME: RegExp = /\.([sx]?html?|mht(ml)?|warc)(\.gz)?$/i;
export const STORE_NAME: RegExp = /\.(sqlite3?|db)$/i;

/** Closing any handle on a SQLite file or its log drops all of this process's locks on it, so none may be opened. */
const isOfStore = (path: string): boolean =>
  STORE_NAME.test(path) || existsSync(`${path.replace(/-(wal|shm)$/, '')}-wal`);

const ASSET_FOLDER = new RegExp(`^(.+)${ASSET_FOLDER_ENDING}$`, 'i');

const stem = (name: string): string => name.replace(PAGE_NAME, '');

/** Puts "page-2" before "page-10", the same in every locale. */
const sortKey = (name: string): string => `${name.replace(/\d+/g, (digits) => digits.padStart(20, '0'))}\0${name}`;

/** The file at `path`, or the files below it in a stable order. An asynchronous call would take longer than its work. */
export function* listFiles(path: string, ancestors: string[] = []): Generator<InputFile | PageFailure> {
  const named = ancestors.length === 0;
  const optional = !named && !PAGE_NAME.test(path);
  let children: string[];
  let folder: string;
  try {
    const status = statSync(path);
    if (!status.isDirectory()) {
      if (!PAGE_NAME.test(path) && isOfStore(path)) {
        if (named) yield { source: path, error: 'it is a file of a database, not a web page' };
      } else if (named || status.isFile())
        yield { path, size: status.size, savedAt: status.mtime.toISOString(), optional };
      return;
    }
    folder = realpathSync(path);
    // A link back up the tree.
    if (ancestors.includes(folder)) return;
    children = readdirSync(path);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    const hint =
      named && isMissing && /^(www\.|[\w.-]+\.[a-z]{2,}\/)/i.test(path) ? '; an address starts with https://' : '';
    if (!(optional && isMissing)) yield { source: path, error: causeOf(error) + hint };
    return;
  }
  const pages = new Set(children.filter((name) => PAGE_NAME.test(name)).map(stem));
  const isAssets = (name: string): boolean => name.endsWith('_files') || pages.has(ASSET_FOLDER.exec(name)?.[1] ?? '/');
  const wanted = children.filter((name) => !name.startsWith('.') && !isAssets(name));
  for (const key of wanted.map(sortKey).sort())
    yield* listFiles(join(path, key.split('\0')[1]!), [...ancestors, folder]);
}
