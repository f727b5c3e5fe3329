import type { PageFailure, PageResult } from '../extract/types.ts';
import { isFailure } from '../input/source-page.ts';
import type { Ontology } from '../ontology/types.ts';
import { type FormatOptions as AllFormatOptions, type Chunk, formatRecords } from '../output/format-records.ts';
import { type PrintedRecord, recordsOf } from '../output/printed-record.ts';

export type FormatOptions = Pick<AllFormatOptions, 'format' | 'width' | 'bom'>;

export interface FormatPagesOptions extends FormatOptions {
  /** Told of each page that could not be read. Without it, such a page is an error. */
  onFailure?: (failure: PageFailure) => void;
}

function refuse({ source, error }: PageFailure): never {
  throw new Error(`${source}: ${error}`);
}

/** The pages' records as the chunks of a file, for `stream.pipeline`. `ontology` is that of their extractor. */
export function formatPages(
  pages: AsyncIterable<PageResult | PageFailure> | Iterable<PageResult | PageFailure>,
  { domains }: Ontology,
  { onFailure = refuse, ...options }: FormatPagesOptions,
): AsyncIterable<Chunk> {
  async function* records(): AsyncGenerator<PrintedRecord> {
    for await (const page of pages) {
      if (isFailure(page)) onFailure(page);
      else yield* recordsOf(page);
    }
  }
  return formatRecords(records(), { ...options, domains });
}
