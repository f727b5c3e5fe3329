import { causeOf } from '../input/input-error.ts';
import { PAGE_NAME, STORE_NAME } from '../input/list-files.ts';
import type { Chunk } from '../output/format-records.ts';
import { type Format, formatOfFile, OutputError } from '../output/formats.ts';
import { UsageError } from './failure.ts';
import type { OutputFlags } from './options.ts';
import { print, printAll, printsToFile } from './print.ts';
import { replaceFile, statusOf } from './replace-file.ts';

/** Standard output, or the file of `--output`. */
export class Destination {
  readonly format: Format;
  readonly isTerminal: boolean;
  readonly #file: string | undefined;

  /** `sources` are the files that the command reads, which it must not overwrite. */
  constructor({ format, output }: OutputFlags, sources: string[]) {
    this.#file = output === '-' ? undefined : output;
    this.isTerminal = !this.#file && process.stdout.isTTY === true;
    this.format = format ?? formatOfFile(this.#file ?? '') ?? (this.isTerminal ? 'table' : 'jsonl');
    if (this.isTerminal && (this.format === 'xlsx' || this.format === 'parquet')) {
      throw new UsageError(`${this.format} is not text. Name a file with --output.`);
    }
    const existing = this.#file ? statusOf(this.#file) : undefined;
    if (existing?.isDirectory()) throw new UsageError(`--output needs a file, and ${output} is a folder.`);
    if (!existing?.isFile()) return;
    if (sources.map(statusOf).some((one) => one?.ino === existing.ino && one.dev === existing.dev))
      throw new UsageError(`--output would overwrite ${output}, which this command reads.`);
    // As in "extract -o *.html".
    if (existing.size > 0 && (PAGE_NAME.test(output!) || STORE_NAME.test(output!)))
      throw new UsageError(`--output would overwrite ${output}, which is named like a page, an archive or a store.`);
  }

  get isFile(): boolean {
    return this.#file !== undefined;
  }

  /** A file may be opened in Excel, which needs a byte order mark. A program at the end of a pipe does not want one. */
  get layout(): { format: Format; width?: number; bom: boolean } {
    const width = (this.isTerminal ? process.stdout.columns : Number(process.env.COLUMNS)) || undefined;
    return { format: this.format, width, bom: this.isFile || printsToFile() };
  }

  /** Returns false where standard output took no more. `beforeEach` lets a terminal be cleared for a chunk. */
  async write(chunks: AsyncIterable<Chunk>, beforeEach?: () => void): Promise<boolean> {
    if (this.#file) return save(this.#file, chunks);
    if (!this.isTerminal) return printAll(chunks);
    for await (const chunk of chunks) {
      beforeEach?.();
      if (!(await print(chunk))) return false;
    }
    return true;
  }
}

async function save(file: string, chunks: AsyncIterable<Chunk>): Promise<boolean> {
  try {
    await replaceFile(file, chunks);
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EPIPE') return false;
    throw syscall ? new OutputError(`${file} cannot be written: ${causeOf(error)}`) : error;
  }
}
