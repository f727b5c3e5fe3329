import { setTimeout as sleep } from 'node:timers/promises';
import { StoreUnavailableError } from '../store/store-error.ts';
import type { Log } from './operations/log.ts';

const PAUSE_MS = 500;

/** Does `work` again for as long as the database is away, which is no fault of the job's. */
export async function persist<Result>(work: () => Promise<Result>, signal: AbortSignal, log: Log): Promise<Result> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof StoreUnavailableError)) throw error;
      log.warn(error.message);
      await sleep(PAUSE_MS, undefined, { signal });
    }
  }
}
