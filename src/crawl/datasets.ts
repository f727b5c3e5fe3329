/** A dataset is all that came from one source (CROSSMARC, section 3.4). */
import type { Extractor } from '../extract/extractor.ts';
import { loadExtractor } from '../learn/load-extractor.ts';
import { type CrawlSetup, listCrawls, readSetups, saveCrawl } from '../store/crawls.ts';
import { findDataset, type Holdings, noHoldings, readHoldings } from '../store/datasets.ts';
import { confirmMisses } from '../store/finds.ts';
import type { Store } from '../store/store.ts';
import { type CrawlOptions, crawl } from './crawl.ts';
import { CrawlError } from './crawl-error.ts';
import { type CrawlReport, reportOf } from './report.ts';

export interface Dataset extends Holdings {
  /** Newest first. None where it was only imported. */
  crawls: CrawlReport[];
}

export interface RefreshOptions extends Omit<CrawlOptions, 'seeds' | 'include' | 'exclude' | 'details' | 'exhaustive'> {
  /** Loads the domains of these names, in place of those that the site was last crawled with. */
  extractorFor?: (choice: { domains?: string[]; as?: string }) => Promise<Extractor>;
}

/** By name. */
export async function listDatasets(store: Store): Promise<Dataset[]> {
  const datasets = new Map<string, Dataset>();
  for (const [name, holdings] of await store.read(readHoldings)) datasets.set(name, { ...holdings, crawls: [] });
  for (const one of await store.read(listCrawls)) {
    if (!datasets.has(one.site)) datasets.set(one.site, { ...noHoldings(one.site), crawls: [] });
    datasets.get(one.site)!.crawls.push(reportOf(one));
  }
  return [...datasets.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Throws unless the dataset can be refreshed. */
export async function checkRefresh(
  store: Store,
  name: string,
  headers?: object,
): Promise<{ site: string; setups: CrawlSetup[] }> {
  const site = await findDataset(store, name);
  const setups = await store.read((db) => readSetups(db, site));
  if (setups.length === 0) throw new CrawlError(`${site} has not been crawled. Crawl it, or import newer pages of it.`);
  if (!headers && setups.some(({ hasHeaders }) => hasHeaders)) {
    throw new CrawlError(`${site} was crawled with headers, which are not stored. Run that crawl command again.`);
  }
  return { site, setups };
}

/** Runs each of a site's crawls again as it was last started, or goes on with it. */
export async function refreshDataset(store: Store, name: string, options: RefreshOptions = {}): Promise<CrawlReport[]> {
  const { site, setups } = await checkRefresh(store, name, options.headers);
  const reports: CrawlReport[] = [];
  for (const { plan, domains, isForced, allowHosts, hasHeaders: _, ...settings } of setups) {
    if (options.signal?.aborted) break;
    const chosen = options.extractorFor ? Object.keys(domains) : Object.values(domains);
    const extractor = await (options.extractorFor ?? loadExtractor)(isForced ? { as: chosen[0] } : { domains: chosen });
    const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
    const again = await crawl(store, extractor, {
      ...settings,
      ...given,
      plans: [{ ...plan, site, mayBeHttp: new Set(plan.mayBeHttp) }],
      allowHosts: [...(options.guarded ? [] : allowHosts), ...(options.allowHosts ?? [])],
    });
    reports.push(...again);
  }
  return reports;
}

/** Takes what a site gives now as usual. Its warnings end, and its next complete crawl may mark listings as gone. */
export async function acceptFalls(store: Store, name: string): Promise<number> {
  const site = await findDataset(store, name);
  return store.write(async (db) => {
    const fallen = (await listCrawls(db)).filter((one) => one.site === site && one.progress.falls.length > 0);
    const count = fallen.reduce((sum, { progress }) => sum + progress.falls.length, 0);
    for (const one of fallen) {
      const { memory } = one.progress;
      Object.assign(memory, { usual: memory.latest, latest: undefined });
      one.progress.falls = [];
      await confirmMisses(db, one);
      await saveCrawl(db, one, one.updatedAt);
    }
    return count;
  });
}
