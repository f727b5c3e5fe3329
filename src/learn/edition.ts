import { hash } from 'node:crypto';
import packageJson from '../../package.json' with { type: 'json' };
import { memoize } from '../common/memoize.ts';
import type { Reader } from '../extract/reader.ts';

const digestOf = (parts: unknown[]): string => hash('sha256', JSON.stringify(parts), 'base64url').slice(0, 11);

/** For each domain's name, a short name for all that decides how its pages are read. `weights` are those of any model. */
export function nameEditions(reader: Reader, weights: unknown[]): (domain: string) => string {
  let common: string | undefined;
  return memoize((name) => {
    const index = reader.ontology.domains.findIndex((domain) => domain.name === name);
    const { builtIn, attributes, languages, lexicon } = reader.ontology.domains[index]!;
    common ??= digestOf([packageJson.version, weights]);
    if (builtIn) return common;
    return digestOf([common, attributes, languages.map((tag) => lexicon(tag)), reader.trained[index]]);
  });
}
