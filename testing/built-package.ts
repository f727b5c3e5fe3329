import { copyFileSync, mkdtempSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { shared } from './shared.ts';

/** A new folder that looks like the built package, and may be written to. It goes when the run ends. */
export async function buildForTest(): Promise<string> {
  const built = await shared('package');
  const root = mkdtempSync(join(dirname(built), 'copy-'));
  // A package can import itself by name only through a package.json that is no link.
  for (const name of readdirSync(built))
    (name === 'package.json' ? copyFileSync : symlinkSync)(join(built, name), join(root, name));
  return root;
}
