import { setTimeout as sleep } from 'node:timers/promises';
import type { Extractor } from '../extract/extractor.ts';
import { type CleanUpOptions, type CleanUpReport, cleanUp } from '../store/clean-up.ts';
import type { Store } from '../store/store.ts';
import { StoreUnavailableError } from '../store/store-error.ts';
import { type CrawlOptions, crawl } from './crawl.ts';
import type { CrawlReport } from './report.ts';

export interface Round extends CleanUpReport {
  reports: CrawlReport[];
  nextAt: Date;
}

export interface KeepFreshOptions extends CrawlOptions, Omit<CleanUpOptions, 'now'> {
  /** From the start of one round to the start of the next. A longer round is followed at once. */
  everyMs: number;
  onRound?: (round: Round) => void;
  /** The store was out of reach, and the next round will try again. */
  onError?: (error: Error) => void;
}

/** A timer stands still while the machine sleeps, so the clock is read again this often. */
const LOOK_MS = 60_000;

/** Crawls and cleans up, again and again, until `signal` aborts. */
export async function keepFresh(store: Store, extractor: Extractor, options: KeepFreshOptions): Promise<void> {
  const { everyMs, signal, onRound, onError } = options;
  if (!(everyMs > 0)) throw new RangeError('everyMs must be above 0.');
  while (!signal?.aborted) {
    const due = Date.now() + everyMs;
    try {
      const reports = await crawl(store, extractor, options);
      if (signal?.aborted) return;
      const cleaned = await cleanUp(store, extractor.ontology, options);
      onRound?.({ reports, ...cleaned, nextAt: new Date(Math.max(due, Date.now())) });
    } catch (error) {
      if (!(error instanceof StoreUnavailableError)) throw error;
      onError?.(error);
    }
    while (Date.now() < due && !signal?.aborted) {
      await sleep(Math.min(LOOK_MS, due - Date.now()), undefined, { signal }).catch(() => {});
    }
  }
}
