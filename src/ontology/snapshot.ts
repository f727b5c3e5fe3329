/** The resolved built-in files as JSON, which loads far faster than YAML is parsed and validated. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Catalog, CatalogDomain, World } from './catalog.ts';
import { memoize } from './memoize.ts';
import { PACKAGE_ROOT } from './package-root.ts';
import type { Language, Lexicon } from './types.ts';

export const SNAPSHOT_FOLDER: string = join(PACKAGE_ROOT, 'dist', 'ontology');

interface Index extends World {
  languages: string[];
  domains: Omit<CatalogDomain, 'folder' | 'lexicon'>[];
}

interface LanguagePart {
  language?: Language;
  lexicons: Record<string, Lexicon | undefined>;
}

export function writeSnapshot(catalog: Catalog, folder: string): void {
  const { units, countries, rates, ratesDate, languages } = catalog;
  const domains = catalog.domainNames.map((name) => catalog.domain(name));
  const files = new Map<string, Index | LanguagePart>();
  files.set('index', {
    units,
    countries,
    rates,
    ratesDate,
    languages,
    domains: domains.map(({ folder: _folder, lexicon: _lexicon, ...rest }) => rest),
  });
  for (const tag of new Set([...languages, ...domains.flatMap((domain) => domain.languages)])) {
    const lexicons = Object.fromEntries(domains.map((domain) => [domain.name, domain.lexicon(tag)]));
    files.set(tag, { language: catalog.language(tag), lexicons });
  }
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) writeFileSync(join(folder, `${name}.json`), JSON.stringify(content));
}

export function readSnapshot(folder: string): Catalog {
  const read = (name: string): unknown => JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'));
  const { domains, ...index } = read('index') as Index;
  const part = memoize((tag) => read(tag) as LanguagePart);
  return {
    ...index,
    domainNames: domains.map(({ name }) => name),
    domain: memoize((name) => {
      const domain = domains.find((candidate) => candidate.name === name);
      if (!domain) throw new Error(`There is no built-in domain "${name}"`);
      return {
        ...domain,
        folder: join(PACKAGE_ROOT, 'domains', name),
        lexicon: (tag) => (domain.languages.includes(tag) ? part(tag).lexicons[name] : undefined),
      };
    }),
    language: (tag) => (index.languages.includes(tag) ? part(tag).language : undefined),
  };
}
