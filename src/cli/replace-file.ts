import {
  accessSync,
  constants,
  createWriteStream,
  openSync,
  realpathSync,
  rmSync,
  type Stats,
  statSync,
} from 'node:fs';
import { rename } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Chunk } from '../output/format-records.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function statusOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** An earlier file of that name survives a run that fails or is interrupted. */
export async function replaceFile(path: string, chunks: AsyncIterable<Chunk>): Promise<void> {
  const existing = statusOf(path);
  if (existing && (!existing.isFile() || path.startsWith('/dev/'))) return pipeline(chunks, createWriteStream(path));
  // Renaming asks only whether the folder may be written.
  if (existing) accessSync(path, constants.W_OK);
  const target = existing ? realpathSync(path) : path;
  const partial = join(dirname(target), `.${basename(target)}.${process.pid}.partial`);
  const interrupt = (signal: NodeJS.Signals): void => {
    rmSync(partial, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    // Opened at once, so that it is there to be removed whenever the run ends.
    const fd = openSync(partial, 'w', existing?.mode);
    await pipeline(chunks, createWriteStream(partial, { fd, flush: true, highWaterMark: 2 ** 18 }));
    await rename(partial, target);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    if (statusOf(partial)) rmSync(partial);
  }
}
