/** The resolved built-in files as JSON, which loads far faster than YAML is parsed and validated. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoize } from '../common/memoize.ts';
import type { Catalog, CatalogDomain, World } from './catalog.ts';
import { PACKAGE_ROOT } from './package-root.ts';
import type { Language, Lexicon } from './types.ts';

export const SNAPSHOT_FOLDER: string = join(PACKAGE_ROOT, 'dist', 'ontology');

interface Index extends World {
  languages: string[];
  domains: Omit<CatalogDomain, 'folder' | 'lexicon'>[];
}

type Lexicons = Record<string, Lexicon | undefined>;

export function writeSnapshot(catalog: Catalog, folder: string): void {
  const { units, countries, rates, ratesDate, languages } = catalog;
  const domains = catalog.domainNames.map((name) => catalog.domain(name));
  const files = new Map<string, Index | Language | Lexicons | undefined>();
  files.set('index', {
    units,
    countries,
    rates,
    ratesDate,
    languages,
    domains: domains.map(({ folder: _folder, lexicon: _lexicon, ...rest }) => rest),
  });
  for (const tag of languages) files.set(`language-${tag}`, catalog.language(tag));
  for (const tag of new Set(domains.flatMap((domain) => domain.languages)))
    files.set(`lexicons-${tag}`, Object.fromEntries(domains.map((domain) => [domain.name, domain.lexicon(tag)])));
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) writeFileSync(join(folder, `${name}.json`), JSON.stringify(content));
}

export function readSnapshot(folder: string): Catalog {
  const read = (name: string): unknown => JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'));
  const { domains, ...index } = read('index') as Index;
  const lexicons = memoize((tag) => read(`lexicons-${tag}`) as Lexicons);
  return {
    ...index,
    domainNames: domains.map(({ name }) => name),
    domain: memoize((name) => {
      const domain = domains.find((candidate) => candidate.name === name);
      if (!domain) throw new Error(`There is no built-in domain "${name}"`);
      return {
        ...domain,
        folder: join(PACKAGE_ROOT, 'domains', name),
        lexicon: (tag) => (domain.languages.includes(tag) ? lexicons(tag)[name] : undefined),
      };
    }),
    language: memoize((tag) => (index.languages.includes(tag) ? (read(`language-${tag}`) as Language) : undefined)),
  };
}
