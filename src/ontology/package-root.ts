import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  if (existsSync(join(folder, 'world', 'units.yaml'))) return folder;
  if (dirname(folder) === folder) throw new Error('The installation is incomplete: world/units.yaml is missing');
  return findRoot(dirname(folder));
}

/** The folder that holds `domains/`, `languages/` and `world/`, whether this code runs from `src/` or `dist/`. */
export const PACKAGE_ROOT: string = findRoot(dirname(fileURLToPath(import.meta.url)));

/** A bundle has a snapshot of the built-in files beside it. The source has none, so edits apply at once. */
export const IS_BUNDLED: boolean = !import.meta.url.endsWith('.ts');
