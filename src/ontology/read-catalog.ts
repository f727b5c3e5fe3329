import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { memoize } from '../common/memoize.ts';
import type { Catalog } from './catalog.ts';
import { DomainReader } from './domain-reader.ts';
import { listLanguageFiles } from './files.ts';
import { PACKAGE_ROOT } from './package-root.ts';
import { loadLinearEngine } from './pattern.ts';
import { readLanguage } from './read-language.ts';
import { readWorld } from './read-world.ts';

/** The built-in YAML files, each read and validated on first use. */
export async function readCatalog(): Promise<Catalog> {
  await loadLinearEngine();
  const world = readWorld(join(PACKAGE_ROOT, 'world'));
  const domainsFolder = join(PACKAGE_ROOT, 'domains');
  const languageFiles = listLanguageFiles(join(PACKAGE_ROOT, 'languages'));
  const languages = [...languageFiles.keys()];
  const catalog: Catalog = {
    ...world,
    domainNames: readdirSync(domainsFolder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => name)
      .sort(),
    domain: (name) => reader.read(join(domainsFolder, name)),
    languages,
    language: memoize((tag) => {
      const path = languageFiles.get(tag);
      return path ? readLanguage(path, tag, languages, world) : undefined;
    }),
  };
  const reader = new DomainReader(catalog, { builtIn: true });
  return catalog;
}
