import { createWriteStream, fstatSync, realpathSync, rmSync, type Stats, statSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { causeOf } from '../input/input-error.ts';
import type { Chunk } from '../output/format-records.ts';
import { type Format, formatOfFile, OutputError } from '../output/formats.ts';
import { UsageError } from './failure.ts';
import type { OutputFlags } from './options.ts';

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
    if (
      existing?.isFile() &&
      sources.map(statusOf).some((one) => one?.ino === existing.ino && one.dev === existing.dev)
    ) {
      throw new UsageError(`--output would overwrite ${output}, which this command reads.`);
    }
  }

  /** A file may be opened in Excel, which needs a byte order mark. A program at the end of a pipe does not want one. */
  get layout(): { format: Format; width?: number; bom: boolean } {
    const width = (this.isTerminal ? process.stdout.columns : Number(process.env.COLUMNS)) || undefined;
    return { format: this.format, width, bom: this.#file !== undefined || fstatSync(1).isFile() };
  }

  /** Returns false where the reader closed the pipe early, as `head` does. */
  async write(chunks: AsyncIterable<Chunk>, beforeEach?: () => void): Promise<boolean> {
    try {
      if (this.#file) await replaceFile(this.#file, chunks);
      else await print(chunks, this.isTerminal ? beforeEach : undefined);
      return true;
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (code === 'EPIPE') return false;
      throw syscall ? new OutputError(`${this.#file ?? 'The output'} cannot be written: ${causeOf(error)}`) : error;
    }
  }
}

function statusOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

async function print(chunks: AsyncIterable<Chunk>, beforeEach?: () => void): Promise<void> {
  for await (const chunk of chunks) {
    beforeEach?.();
    await new Promise<void>((resolve, reject) =>
      process.stdout.write(chunk, (error) => (error ? reject(error) : resolve())),
    );
  }
}

/** An earlier file of that name survives a run that fails or is interrupted. */
async function replaceFile(path: string, chunks: AsyncIterable<Chunk>): Promise<void> {
  const existing = statusOf(path);
  if (existing && (!existing.isFile() || path.startsWith('/dev/'))) return pipeline(chunks, createWriteStream(path));
  const target = existing ? realpathSync(path) : path;
  const partial = join(dirname(target), `.${basename(target)}.${process.pid}.partial`);
  const interrupt = (signal: NodeJS.Signals): void => {
    rmSync(partial, { force: true });
    process.kill(process.pid, signal);
  };
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    await pipeline(chunks, createWriteStream(partial, { mode: existing?.mode, highWaterMark: 2 ** 18 }));
    await rename(partial, target);
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    if (statusOf(partial)) rmSync(partial);
  }
}
