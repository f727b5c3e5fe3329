import { mkdirSync, mkdtempSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'tsdown';
import packageJson from '../package.json' with { type: 'json' };
import { PACKAGE_ROOT } from '../src/ontology/package-root.ts';
import { readCatalog } from '../src/ontology/read-catalog.ts';
import { writeSnapshot } from '../src/ontology/snapshot.ts';
import { buildApp } from '../web/build.ts';

/** Builds today's source into a package in a new temporary folder, which the caller removes. */
export async function buildForTest(): Promise<string> {
  const root = mkdtempSync(join(tmpdir(), 'polyglean-build-'));
  for (const name of ['package.json', 'node_modules', ...packageJson.files.filter((file) => file !== 'dist')]) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    symlinkSync(join(PACKAGE_ROOT, name), join(root, name));
  }
  await build({ logLevel: 'warn', cwd: PACKAGE_ROOT, outDir: join(root, 'dist'), dts: false });
  await buildApp(join(root, 'dist', 'web'));
  writeSnapshot(await readCatalog(), join(root, 'dist', 'ontology'));
  return root;
}
