import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadOntology } from '../ontology/load.ts';
import type { Ontology } from '../ontology/types.ts';
import { formatRecords } from '../output/format-records.ts';
import { type PrintedRecord, recordOf } from '../output/printed-record.ts';
import { type ParsedQuery, parseQuery } from '../query/parse-query.ts';
import { type Phrase, QueryError } from '../query/query-error.ts';
import { Store } from '../store/store.ts';
import { Destination } from './destination.ts';
import { tell, UsageError } from './failure.ts';
import type { OutputFlags, StoreFlags } from './options.ts';
import { counted } from './progress.ts';

export interface QueryFlags extends OutputFlags, StoreFlags {
  language?: string;
  currency?: string;
  sort?: string[];
  limit?: number;
  count?: boolean;
}

const TERMINAL_ROWS = 50;
const CONTEXT_LENGTH = 36;

export async function printQuery(domain: string, expression: string, flags: QueryFlags): Promise<void> {
  const destination = new Destination(flags, [flags.db]);
  // A fault in the query is told even where there is no store yet.
  const query = await readQuery(await ontologyFor(domain, flags.db), expression, flags);
  const store = await Store.open(flags.db, { create: false });
  try {
    for (const note of query.notes) tell(note);
    if (flags.count) {
      await destination.write(line(await store.count(query)));
      return;
    }
    const isBrowsing = destination.isTerminal && destination.format === 'table';
    const limit = flags.limit ?? (isBrowsing ? TERMINAL_ROWS : undefined);
    const layout = { ...destination.layout, domains: [query.domain], stored: true };
    await destination.write(formatRecords(matches(store, query, limit), layout));
    if (!isBrowsing) return;
    const count = await store.count(query);
    tell(
      count > limit!
        ? `${limit} of ${counted(count, 'listing')}. --limit shows more.`
        : `${counted(count, 'listing')}.`,
    );
  } finally {
    await store.close();
  }
}

async function* line(count: number): AsyncGenerator<string> {
  yield `${count}\n`;
}

async function* matches(store: Store, query: ParsedQuery, limit?: number): AsyncGenerator<PrintedRecord> {
  for await (const listing of store.find(query, { limit })) yield recordOf(listing);
}

/** A domain is a built-in name, a folder, or the name of a folder that the store was filled with. */
async function ontologyFor(reference: string, db: string): Promise<[Ontology, string]> {
  const builtIn = await loadOntology();
  let folder: string | undefined;
  if (existsSync(db)) {
    const store = await Store.open(db, { create: false });
    folder = await store.domainFolder(reference).finally(() => store.close());
  }
  const isBuiltIn = builtIn.domains.some(({ name }) => name === reference);
  const isFolder = (path = ''): boolean => existsSync(join(path, 'domain.yaml'));
  if (!isBuiltIn && (isFolder(reference) || /[/\\]/.test(reference))) folder = reference;
  else if (isBuiltIn && !isFolder(folder)) folder = undefined;
  if (!folder) return [builtIn, reference];
  const ontology = await loadOntology([folder]);
  return [ontology, ontology.domains[0]!.name];
}

async function readQuery(
  [ontology, domain]: [Ontology, string],
  expression: string,
  flags: QueryFlags,
): Promise<ParsedQuery> {
  const sort = flags.sort?.flatMap((keys) => keys.split(','));
  try {
    return parseQuery(ontology, domain, expression, { ...flags, sort, today: new Date().toISOString().slice(0, 10) });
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
