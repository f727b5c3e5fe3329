import { formatRecords } from '../output/format-records.ts';
import { Localizer, type Preferences } from '../output/localize.ts';
import { type PrintedRecord, recordOf } from '../output/printed-record.ts';
import { printable } from '../output/value-text.ts';
import { checkLanguage, type ParsedQuery } from '../query/parse-query.ts';
import { printQuery } from '../query/print-query.ts';
import type { Store } from '../store/store.ts';
import { Destination } from './destination.ts';
import { tell } from './failure.ts';
import type { OutputFlags } from './options.ts';
import { type ReaderFlags, readQuery } from './read-query.ts';
import { withStore } from './with-store.ts';

export interface QueryFlags extends OutputFlags, ReaderFlags {
  translate?: string;
  limit?: number;
  count?: boolean;
}

const TERMINAL_ROWS = 50;

export async function runQuery(domain: string, expression: string, flags: QueryFlags): Promise<void> {
  const destination = new Destination(flags, [flags.db]);
  const { query, preferences } = await readQuery(domain, expression, flags);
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
