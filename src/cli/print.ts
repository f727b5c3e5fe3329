import { fstatSync, writeFileSync } from 'node:fs';
import { causeOf } from '../input/input-error.ts';
import type { Chunk } from '../output/format-records.ts';
import { tellFailure } from './failure.ts';

/** Small chunks are gathered up to this length, since a write costs more than a record. */
const GATHERED_LENGTH = 2 ** 16;

let isFile: boolean | undefined;
let isClosed = false;

export const printsToFile = (): boolean => (isFile ??= fstatSync(1).isFile());

async function write(chunk: Chunk): Promise<void> {
  // Node's own stream drops the rest of a write that a full disk cut short.
  if (printsToFile()) return writeFileSync(1, chunk);
  return new Promise((resolve, reject) => process.stdout.write(chunk, (error) => (error ? reject(error) : resolve())));
}

/**
 * Writes to standard output, and tells whether that still takes data. A reader that closed the pipe, as `head` does,
 * is no failure. Any other cause is told once, and fails the command.
 */
export async function print(chunk: Chunk): Promise<boolean> {
  try {
    if (!isClosed) await write(chunk);
  } catch (error) {
    if (!isClosed && (error as NodeJS.ErrnoException).code !== 'EPIPE')
      tellFailure(`The output cannot be written: ${causeOf(error)}`);
    isClosed = true;
  }
  return !isClosed;
}

export const printJsonLines = (values: unknown[]): Promise<boolean> =>
  print(values.map((value) => `${JSON.stringify(value)}\n`).join(''));

/** As `print`. Nothing is held back while the source waits for its input. */
export async function printAll(chunks: AsyncIterable<Chunk>): Promise<boolean> {
  let gathered = '';
  let isOpen = Promise.resolve(true);
  const flush = (): void => {
    if (gathered) isOpen = print(gathered);
    gathered = '';
  };
  try {
    for await (const chunk of chunks) {
      if (typeof chunk === 'string') {
        if (!gathered) setImmediate(flush);
        gathered += chunk;
        if (gathered.length >= GATHERED_LENGTH) flush();
      } else {
        flush();
        isOpen = print(chunk);
      }
      if (!(await isOpen)) break;
    }
  } finally {
    flush();
  }
  return isOpen;
}
