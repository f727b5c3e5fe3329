import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import type { LabelledPage } from '../src/learn/corpus.ts';
import type { Domain } from '../src/ontology/types.ts';

/**
 * Writes a built-in domain as a user would first write it: the labelled attributes with their types, units, ranges and
 * the ids of closed terms, and in English each one's name as its only label. It has no makes, models or brands, no
 * cardinalities, patterns, rivals or markup words, and no other language. Gives its folder.
 */
export function writeSparseDomain(domain: Domain, pages: LabelledPage[], parent: string): string {
  const labelled = new Set(pages.flatMap((page) => (page.domain === domain.name ? page.scored : [])));
  const attributes = domain.attributes.filter(({ name }) => labelled.has(name));
  const definitions = attributes.map(({ name, type, role, units, range, terms, names, recurs }) => [
    name,
    {
      ...{ type, role, range, recurs },
      ...(units.length > 0 && { units }),
      ...(type === 'term' && (names ? { names } : { terms: terms.map(({ id }) => id) })),
    },
  ]);
  const words = attributes.map(({ name, terms, names, type }) => [
    name,
    {
      keywords: [name],
      ...(type === 'term' &&
        !names && { terms: Object.fromEntries(terms.map(({ id }) => [id, [id.replaceAll('-', ' ')]])) }),
    },
  ]);
  const folder = join(parent, domain.name);
  mkdirSync(join(folder, 'lexicon'), { recursive: true });
  writeFileSync(
    join(folder, 'domain.yaml'),
    stringify({ name: domain.name, attributes: Object.fromEntries(definitions) }),
  );
  writeFileSync(
    join(folder, 'lexicon', 'en.yaml'),
    stringify({ keywords: [domain.name], attributes: Object.fromEntries(words) }),
  );
  return folder;
}
