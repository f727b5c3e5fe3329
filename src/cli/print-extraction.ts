import type { ExtractOptions } from '../extract/types.ts';
import { isFailure } from '../input/source-page.ts';
import { explanationText } from '../output/explanation.ts';
import { type Chunk, formatRecords } from '../output/format-records.ts';
import { OutputError } from '../output/formats.ts';
import { jsonArray, jsonLines } from '../output/json.ts';
import { type PrintedRecord, recordsOf } from '../output/printed-record.ts';
import { Destination } from './destination.ts';
import { type Extraction, startExtraction } from './extraction.ts';
import { tell, UsageError } from './failure.ts';
import type { InputFlags, OutputFlags } from './options.ts';
import type { Progress } from './progress.ts';
import { counted } from './wording.ts';

export interface ExtractFlags extends InputFlags, OutputFlags, ExtractOptions {
  pages?: boolean;
}

export async function printExtraction(inputs: string[], flags: ExtractFlags): Promise<void> {
  const destination = new Destination(flags, inputs);
  const { format } = destination;
  const byPage = flags.pages || flags.mentions;
  const isJson = format === 'json' || format === 'jsonl';
  if (byPage && !isJson && (flags.format || flags.output)) {
    throw new UsageError(`--pages and --mentions print json or jsonl, not ${format}.`);
  }
  if (flags.explain && !isJson && format !== 'table') {
    throw new UsageError(`--explain prints a table, json or jsonl, not ${format}.`);
  }

  const extraction = await startExtraction(inputs, flags);
  const { ontology, progress } = extraction;
  let chunks: AsyncIterable<Chunk>;
  if (byPage) chunks = (format === 'json' ? jsonArray : jsonLines)(pageObjects(extraction));
  else if (flags.explain && format === 'table') chunks = explanations(extraction);
  else chunks = formatRecords(records(extraction), { ...destination.layout, domains: ontology.domains });
  if (
    !(await destination.write(destination.isFile ? unlessNothingRead(chunks, progress) : chunks, () =>
      progress.clear(),
    ))
  )
    return;

  const summary = `${counted(progress.records, 'record')} from ${counted(progress.pages, 'page')}.`;
  if (progress.pages > 0 && progress.records === 0 && !byPage && !flags.explain) {
    tell(`${summary} --explain tells why, and --as DOMAIN skips categorization.`);
  } else if (process.stderr.isTTY) tell(summary);
}

/** A mistyped input must not empty the file of an earlier run. */
async function* unlessNothingRead(chunks: AsyncIterable<Chunk>, progress: Progress): AsyncGenerator<Chunk> {
  yield* chunks;
  if (progress.pages === 0) throw new OutputError('No page was read, so no file was written.');
}

async function* pageObjects({ pages }: Extraction): AsyncGenerator<object> {
  for await (const { page } of pages) yield page;
}

async function* explanations({ pages }: Extraction): AsyncGenerator<string> {
  for await (const { page } of pages) if (!isFailure(page)) yield explanationText(page);
}

async function* records({ pages, progress }: Extraction): AsyncGenerator<PrintedRecord> {
  for await (const { page } of pages) {
    if (isFailure(page)) continue;
    // No record would carry this page's explanation.
    if (page.explanation && page.records.length === 0) {
      progress.clear();
      tell(explanationText(page).trimEnd());
    }
    yield* recordsOf(page);
  }
}
