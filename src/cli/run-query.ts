import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { today } from '../common/days.ts';
import { loadOntology } from '../ontology/load.ts';
import type { Ontology } from '../ontology/types.ts';
import { formatRecords } from '../output/format-records.ts';
import { Localizer, type Preferences } from '../output/localize.ts';
import { type PrintedRecord, recordOf } from '../output/printed-record.ts';
import { completePreferences } from '../output/user-preferences.ts';
import { printable } from '../output/value-text.ts';
import { checkLanguage, type ParsedQuery, parseQuery, type QueryOptions } from '../query/parse-query.ts';
import { printQuery } from '../query/print-query.ts';
import { type Phrase, QueryError } from '../query/query-error.ts';
import { isPostgres } from '../store/location.ts';
import type { Store } from '../store/store.ts';
import { Destination } from './destination.ts';
import { tell, UsageError } from './failure.ts';
import type { OutputFlags, StoreFlags } from './options.ts';
import { withStore } from './with-store.ts';

export interface QueryFlags extends OutputFlags, StoreFlags {
  language?: string;
  currency?: string;
  units?: string;
  translate?: string;
  sort?: string[];
  limit?: number;
  count?: boolean;
}

const TERMINAL_ROWS = 50;
const CONTEXT_LENGTH = 36;

export async function runQuery(domain: string, expression: string, flags: QueryFlags): Promise<void> {
  const destination = new Destination(flags, [flags.db]);
  const [ontology, name] = await ontologyFor(domain, flags.db);
  const preferences = preferencesOf(flags, ontology);
  // A fault in the query is told even where there is no store yet.
  const query = await readQuery(ontology, name, expression, {
    ...preferences,
    sort: flags.sort?.flatMap((keys) => keys.split(',')),
  });
  for (const note of query.notes) tell(note);
  if (flags.translate !== undefined) {
    checkLanguage(flags.translate);
    await destination.write(line(printQuery(query, flags.translate)));
    return;
  }
  if (query.condition && (process.stderr.isTTY || query.notes.length > 0)) tell(printQuery(query, flags.language));
  await withStore(flags, async (store) => {
    if (flags.count) await destination.write(line(await store.count(query)));
    else await printMatches(store, query, destination, flags.limit, preferences);
  });
}

export function preferencesOf({ language, currency, units }: QueryFlags, ontology: Ontology): Preferences {
  return completePreferences({ language, currency, units: units?.split(',').map((unit) => unit.trim()) }, ontology);
}

async function printMatches(
  store: Store,
  query: ParsedQuery,
  destination: Destination,
  asked: number | undefined,
  preferences: Preferences,
): Promise<void> {
  const { domain, ontology } = query;
  const isBrowsing = destination.isTerminal && destination.format === 'table';
  const limit = asked ?? (isBrowsing ? TERMINAL_ROWS : undefined);
  const localizer = new Localizer(domain, ontology, preferences);
  const { wording } = localizer;
  const isPersonal = preferences.language || preferences.currency || preferences.units?.length;
  const layout = { ...destination.layout, domains: [domain], stored: true, ...(isPersonal && { localizer }) };
  await destination.write(formatRecords(matches(store, query, limit), layout));
  if (localizer.hasConverted) tell(wording.message('converted', { date: ontology.ratesDate }));
  if (!isBrowsing) return;
  const count = await store.count(query);
  const total = count.toLocaleString(wording.locale);
  tell(wording.message('matches', { count: count > limit! ? `${limit} / ${total} (--limit)` : total }));
}

async function* line(text: string | number): AsyncGenerator<string> {
  yield `${printable(String(text))}\n`;
}

async function* matches(store: Store, query: ParsedQuery, limit?: number): AsyncGenerator<PrintedRecord> {
  for await (const listing of store.find(query, { limit, sightings: false })) yield recordOf(listing);
}

/** A domain is a built-in name, a folder, or the name of a folder that the store was filled with. */
export async function ontologyFor(reference: string, db: string): Promise<[Ontology, string]> {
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

export async function readQuery(
  ontology: Ontology,
  domain: string,
  expression: string,
  options: QueryOptions,
): Promise<ParsedQuery> {
  try {
    return parseQuery(ontology, domain, expression, { ...options, today: today() });
  } catch (error) {
    if (!(error instanceof QueryError) || error.start < 0) throw error;
    throw new UsageError(`${error.message}\n${await pointAt(expression, error)}`);
  }
}

async function pointAt(expression: string, { start, end }: Omit<Phrase, 'text'>): Promise<string> {
  const { default: stringWidth } = await import('string-width');
  const text = expression.replace(/\s/g, ' ');
  const before = start > CONTEXT_LENGTH ? `…${text.slice(start - CONTEXT_LENGTH, start)}` : text.slice(0, start);
  const marker = '^'.repeat(stringWidth(text.slice(start, end)) || 1);
  return `  ${before}${text.slice(start, end + CONTEXT_LENGTH)}\n  ${' '.repeat(stringWidth(before))}${marker}`;
}
