import { createReadStream, readFileSync } from 'node:fs';
import { addAbortSignal } from 'node:stream';
import type { NetworkOptions } from './guarded-agent.ts';
import { causeOf } from './input-error.ts';
import { type InputFile, listFiles } from './list-files.ts';
import { readStream } from './read-stream.ts';
import { isFailure, type ReadResult, type SourcePage } from './source-page.ts';

/** A file, a folder, an http(s) address, `-` for standard input, or a page in memory. */
export type Input = string | SourcePage;

export interface ReadOptions extends NetworkOptions {
  /** The address of the one page that is read. */
  url?: string;
  /** Overrides what each page declares. */
  encoding?: string;
  /** Ends the reading early, with no error. */
  signal?: AbortSignal;
  /** Told the bytes read from files so far, and the size of all files. */
  onProgress?: (readBytes: number, totalBytes: number) => void;
}

const CHUNK_BYTES = 2 ** 20;

const isUrl = (input: string): boolean => /^https?:\/\//i.test(input);

const isPath = (input: Input): input is string => typeof input === 'string' && input !== '-' && !isUrl(input);

/** A stream takes longer to set up than a small file to read. */
const readFile = ({ path, size }: InputFile): Iterable<Buffer> | AsyncIterable<Buffer> =>
  size > 0 && size <= CHUNK_BYTES ? [readFileSync(path)] : createReadStream(path, { highWaterMark: CHUNK_BYTES });

/** Yields the inputs' pages in order, reading only as far as it is asked. What cannot be read yields a failure. */
export async function* readPages(inputs: Input[], options: ReadOptions = {}): AsyncGenerator<ReadResult> {
  const { signal } = options;
  let totalBytes = 0;
  // Folders are walked twice, so that no list of all their files is held.
  for (const path of options.onProgress ? inputs.filter(isPath) : [])
    for (const file of listFiles(path)) totalBytes += isFailure(file) ? 0 : file.size;

  const given = inputs.flatMap(
    (input) => (typeof input === 'string' && isUrl(input) && URL.parse(input)?.origin) || [],
  );
  const network = {
    ...options,
    allowHosts: [...new Set(given.filter((origin) => !origin.includes('*'))), ...(options.allowHosts ?? [])],
  };

  let readBytes = 0;
  async function* chunksOf(file: InputFile): AsyncGenerator<Buffer> {
    const end = readBytes + file.size;
    try {
      for await (const chunk of readFile(file)) {
        readBytes += chunk.length;
        options.onProgress?.(readBytes, totalBytes);
        yield chunk;
      }
    } finally {
      readBytes = end;
    }
  }

  async function* pagesOf(input: Input): AsyncGenerator<ReadResult> {
    if (typeof input !== 'string') yield input;
    else if (input === '-')
      yield* orFailure(
        input,
        readStream(signal ? addAbortSignal(signal, process.stdin) : process.stdin, { source: input }),
      );
    else if (isUrl(input)) {
      const { readUrl } = await import('./read-url.ts');
      yield* orFailure(input.replace(/\/\/[^/]*@/, '//'), readUrl(input, network));
    } else yield* pagesBelow(input);
  }

  async function* pagesBelow(path: string): AsyncGenerator<ReadResult> {
    for (const file of listFiles(path)) {
      if (isFailure(file)) yield file;
      else {
        const { path: source, savedAt, optional } = file;
        yield* orFailure(source, readStream(chunksOf(file), { source, savedAt, optional }));
      }
    }
  }

  let pageCount = 0;
  for (const input of inputs) {
    let isEmpty = true;
    for await (const page of pagesOf(input)) {
      if (signal?.aborted) return;
      isEmpty = false;
      yield isFailure(page) ? page : withOptions(page, options, pageCount++);
    }
    if (isEmpty) yield { source: String(input), error: 'it holds no HTML page' };
  }
}

function withOptions(page: SourcePage, { url, encoding }: ReadOptions, index: number): ReadResult {
  // Pages that claim one address would be stored as one listing.
  if (url && index > 0) return { source: page.source, error: '--url is the address of one page, and this is another' };
  return { ...page, url: url ?? page.url, encoding: encoding ?? page.encoding };
}

async function* orFailure(source: string, pages: AsyncIterable<ReadResult>): AsyncGenerator<ReadResult> {
  try {
    yield* pages;
  } catch (error) {
    yield { source, error: causeOf(error) };
  }
}
