/** What `query`, `market` and `watch add` share: from their words and flags to a query. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { today } from '../common/days.ts';
import { loadOntology } from '../ontology/load.ts';
import type { Ontology } from '../ontology/types.ts';
import type { Preferences } from '../output/localize.ts';
import { completePreferences } from '../output/user-preferences.ts';
import { type ParsedQuery, parseQuery } from '../query/parse-query.ts';
import { type Phrase, QueryError } from '../query/query-error.ts';
import { isPostgres } from '../store/location.ts';
import { UsageError } from './failure.ts';
import type { StoreFlags } from './options.ts';
import { withStore } from './with-store.ts';

export interface ReaderFlags extends StoreFlags {
  language?: string;
  currency?: string;
  units?: string;
  sort?: string[];
}

const CONTEXT_LENGTH = 36;

/** A fault in the query is told even where there is no store yet. */
export async function readQuery(
  reference: string,
  expression: string,
  flags: ReaderFlags,
): Promise<{ query: ParsedQuery; preferences: Preferences }> {
  const [ontology, domain] = await ontologyFor(reference, flags.db);
  const { language, currency } = flags;
  const units = flags.units?.split(',').map((unit) => unit.trim());
  const preferences = completePreferences({ language, currency, units }, ontology);
  const sort = flags.sort?.flatMap((keys) => keys.split(','));
  try {
    return { query: parseQuery(ontology, domain, expression, { ...preferences, sort, today: today() }), preferences };
  } catch (error) {
    if (!(error instanceof QueryError) || error.start < 0) throw error;
    throw new UsageError(`${error.message}\n${await pointAt(expression, error)}`);
  }
}

/** A domain is a built-in name, a folder, or the name of a folder that the store was filled with. */
async function ontologyFor(reference: string, db: string): Promise<[Ontology, string]> {
  const builtIn = await loadOntology();
  const hasStore = isPostgres(db) || existsSync(db);
  let folder = hasStore ? await withStore({ db }, (store) => store.domainFolder(reference)) : undefined;
  const isBuiltIn = builtIn.domains.some(({ name }) => name === reference);
  const isFolder = (path = ''): boolean => existsSync(join(path, 'domain.yaml'));
  if (!isBuiltIn && (isFolder(reference) || /[/\\]/.test(reference))) folder = reference;
  else if (isBuiltIn && !isFolder(folder)) folder = undefined;
  if (!folder) return [builtIn, reference];
  const ontology = await loadOntology([folder]);
  return [ontology, ontology.domains[0]!.name];
}

async function pointAt(expression: string, { start, end }: Omit<Phrase, 'text'>): Promise<string> {
  const { default: stringWidth } = await import('string-width');
  const text = expression.replace(/\s/g, ' ');
  const before = start > CONTEXT_LENGTH ? `…${text.slice(start - CONTEXT_LENGTH, start)}` : text.slice(0, start);
  const marker = '^'.repeat(stringWidth(text.slice(start, end)) || 1);
  return `  ${before}${text.slice(start, end + CONTEXT_LENGTH)}\n  ${' '.repeat(stringWidth(before))}${marker}`;
}
