import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from './tables.ts';

/** A writer that waits for SQLite tries again at least this often. Without a pause it might never get a turn. */
const PAUSE_MS = 30;

interface Writable {
  write<Result>(work: (db: Database) => Promise<Result>): Promise<Result>;
}

/** Does long work in short transactions, and lets other writers in between. `step` tells whether more is to be done. */
export async function writeInSteps(
  store: Writable,
  step: (db: Database) => Promise<boolean>,
  signal?: AbortSignal,
): Promise<void> {
  while (!signal?.aborted && (await store.write(step))) await sleep(PAUSE_MS);
}
