import { type Crawl, type CrawlProgress, type CrawlState, listCrawls } from '../store/crawls.ts';
import type { Store } from '../store/store.ts';
import type { SkipReason } from './skip-reasons.ts';

export interface CrawlReport extends Omit<CrawlProgress, 'memory' | 'skipped'> {
  site: string;
  state: CrawlState;
  updatedAt: string;
  /** When a paused site may be asked again. */
  retryAt?: string;
  /** The share of fetched pages that held records. */
  harvestRate: number;
  skipped: Partial<Record<SkipReason, number>>;
}

export function reportOf({ site, state, updatedAt, progress: { memory, ...progress } }: Crawl): CrawlReport {
  const harvestRate = progress.pages === 0 ? 0 : progress.pagesWithRecords / progress.pages;
  const pause = state === 'paused' && { retryAt: new Date(memory.retryAt!).toISOString() };
  return { site, state, ...progress, skipped: { ...progress.skipped }, harvestRate, updatedAt, ...pause };
}

/** Every crawl in the store, by site and newest first. */
export async function crawlReports(store: Store): Promise<CrawlReport[]> {
  return (await store.read(listCrawls)).map(reportOf);
}
