import type { Domain } from '../ontology/types.ts';
import { columnsOf } from './columns.ts';
import type { Format } from './formats.ts';
import { jsonArray, jsonLines } from './json.ts';
import type { Localizer } from './localize.ts';
import type { PrintedRecord } from './printed-record.ts';

export interface FormatOptions {
  format: Format;
  /** Those that the records may belong to. With one, all records are laid out by it. */
  domains: Domain[];
  /** The records come from a store, and so have an id, a site and dates. */
  stored?: boolean;
  /** Of a table, in characters. */
  width?: number;
  /** Begin CSV with the byte order mark by which Excel knows UTF-8. True unless given. */
  bom?: boolean;
  /** Puts a table in a user's language, currency and units. The other formats keep their keys and values. */
  localizer?: Localizer;
}

export type Chunk = string | Uint8Array;

/** The records as the chunks of a file, for `stream.pipeline`. Each format's library is loaded only when it is used. */
export async function* formatRecords(
  records: AsyncIterable<PrintedRecord>,
  options: FormatOptions,
): AsyncGenerator<Chunk> {
  const { format, domains, stored = false, width = 120, bom = true } = options;
  if (format === 'jsonl') return yield* jsonLines(records);
  if (format === 'json') return yield* jsonArray(records);
  if (format === 'table') return yield* (await import('./table.ts')).table(records, domains, width, options.localizer);

  async function* flat(rows: AsyncIterable<PrintedRecord>, occurring: Domain[]): AsyncGenerator<Chunk> {
    const columns = columnsOf(occurring, stored);
    if (format === 'csv') yield* (await import('./csv.ts')).csv(rows, columns, bom);
    else if (format === 'xlsx') yield* (await import('./xlsx.ts')).xlsx(rows, columns);
    else yield* (await import('./parquet.ts')).parquet(rows, columns);
  }
  if (domains.length === 1) return yield* flat(records, domains);
  const { withDomainsKnown } = await import('./spool.ts');
  yield* withDomainsKnown(records, (rows, names) =>
    flat(
      rows,
      domains.filter(({ name }) => names.has(name)),
    ),
  );
}
