import { DEFAULT_TIMEOUT_MS } from '../crawl/fetch/http-client.ts';
import type { SharedPace } from '../crawl/fetch/pacer.ts';
import { beginRequest, endRequest } from '../store/hosts.ts';
import type { Database } from '../store/tables.ts';
import { persist } from './persist.ts';
import type { WorkerContext } from './roles/context.ts';

/** Makes a host's delay hold across workers, hand-overs and crashes, and between discovery and crawls. */
export function sharedPace(
  { store, log }: WorkerContext,
  signal: AbortSignal,
  timeoutMs: number = DEFAULT_TIMEOUT_MS,
): SharedPace {
  const ask = <Result>(work: (db: Database) => Promise<Result>): Promise<Result> =>
    persist(() => store.read(work), signal, log);
  return {
    begin: (name, delayMs) =>
      ask((db) => beginRequest(db, { name, delayMs: Math.ceil(delayMs), timeoutMs: Math.ceil(timeoutMs) })),
    // Never repeated: an answer may be lost after the host has passed to another. Without it the host rests for longer.
    end: (name, pauseMs) =>
      store.read((db) => endRequest(db, name, Math.ceil(pauseMs))).catch((error) => log.warn(error.message)),
  };
}
