import type { Ontology } from '../ontology/types.ts';
import { expireUnseen } from './expiry.ts';
import type { Store } from './store.ts';
import { withStoredDomains } from './stored-domains.ts';
import { sweepPages } from './sweep-pages.ts';

/** More work for a clean-up, such as grouping duplicates or sending alerts. */
export type Chore = (
  store: Store,
  ontology: Ontology,
  context: { now: Date; signal?: AbortSignal },
) => Promise<unknown>;

export interface CleanUpOptions {
  /** Mark every listing as gone that has not been seen for so long. See `docs/history.md` for the default. */
  expireAfterMs?: number;
  /** Done in turn, after listings have expired. */
  chores?: Chore[];
  now?: Date;
  signal?: AbortSignal;
}

export interface CleanUpReport {
  /** Listings that were marked as gone. */
  expired: number;
  /** Kept pages that were no longer needed. */
  pages: number;
}

/** What keeps a store true between crawls. It deletes no listing, and several processes may run it at once. */
export async function cleanUp(store: Store, given: Ontology, options: CleanUpOptions = {}): Promise<CleanUpReport> {
  const { expireAfterMs, chores = [], now = new Date(), signal } = options;
  if (expireAfterMs !== undefined && !(expireAfterMs > 0)) throw new RangeError('expireAfterMs must be above 0.');
  const ontology = await withStoredDomains(store, given);
  const report = { expired: await expireUnseen(store, ontology, now, expireAfterMs), pages: await sweepPages(store) };
  for (const chore of chores) if (!signal?.aborted) await chore(store, ontology, { now, signal });
  return report;
}
