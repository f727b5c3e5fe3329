import { copyFileSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'tsdown';
import packageJson from '../package.json' with { type: 'json' };
import { PACKAGE_ROOT } from '../src/ontology/package-root.ts';
import { readCatalog } from '../src/ontology/read-catalog.ts';
import { writeSnapshot } from '../src/ontology/snapshot.ts';
import { buildApp } from '../web/build.ts';

/** Builds today's source into `root`, which then holds what the published package does, but for its types. */
export async function buildPackage(root: string): Promise<string> {
  for (const name of [
    'node_modules',
    ...packageJson.files.filter((file) => file !== 'dist' && !file.endsWith('.md')),
  ]) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    symlinkSync(join(PACKAGE_ROOT, name), join(root, name));
  }
  copyFileSync(join(PACKAGE_ROOT, 'package.json'), join(root, 'package.json'));
  await build({ logLevel: 'warn', cwd: PACKAGE_ROOT, outDir: join(root, 'dist'), dts: false });
  await buildApp(join(root, 'dist', 'web'));
  writeSnapshot(await readCatalog(), join(root, 'dist', 'ontology'));
  return root;
}
