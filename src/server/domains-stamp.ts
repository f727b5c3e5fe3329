import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { RecentLoads } from '../common/recent-loads.ts';
import { TRAINED_FILE } from '../learn/read-trained.ts';
import { DomainError } from '../ontology/domain-error.ts';
import { isFile, listYamlFiles } from '../ontology/files.ts';
import { lendersOf } from '../ontology/lenders.ts';
import type { Store } from '../store/store.ts';
import { storedFolders, type UserFolders } from '../store/stored-domains.ts';

const KEPT_FOLDERS = 1000;

/** By a folder's stamp, so that a definition is parsed only after it has changed. */
const LENDERS = new RecentLoads<string[]>(KEPT_FOLDERS);

function stampOf(folder: string): string {
  const written = [folder, join(folder, 'lexicon')].flatMap((one) => [
    ...listYamlFiles(one, (_stem, path) => path).values(),
  ]);
  return [...written, join(folder, TRAINED_FILE)]
    .map((file) => `${file} ${statSync(file, { throwIfNoEntry: false })?.mtimeMs}`)
    .join('\n');
}

/** A faulty definition has none. Its fault is told when it is loaded. */
async function knownLenders(folder: string): Promise<string[]> {
  try {
    return [...lendersOf(folder).values()];
  } catch (error) {
    if (error instanceof DomainError) return [];
    throw error;
  }
}

/** Changes with any file that the served domains or their extractors are loaded from. */
export async function domainsStamp(store: Store, options: UserFolders): Promise<string> {
  const named = await storedFolders(store, options);
  const folders = new Set(named.map((path) => resolve(isFile(path) ? dirname(path) : path)));
  const stamps: string[] = [];
  for (const folder of folders) {
    const stamp = stampOf(folder);
    stamps.push(stamp);
    for (const lender of await LENDERS.get(stamp, () => knownLenders(folder))) folders.add(lender);
  }
  return stamps.join('\n');
}
