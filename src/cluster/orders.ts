/** From a request to one job for each site. */

import type { JobsOptions } from 'bullmq';
import { groupBy } from '../common/group-by.ts';
import { readSeed } from '../crawl/seeds.ts';
import { siteName } from '../page/site-name.ts';
import { placeOrders } from '../store/crawl-orders.ts';
import { listSites } from '../store/sites.ts';
import type { Store } from '../store/store.ts';
import { statementSized } from '../store/tables.ts';
import { DEFAULT_LEASE_MS, retrying } from './job-options.ts';
import type { Queues } from './queues.ts';
import { crawlKey, type PlanJob, type SiteJob, type SiteRequest } from './requests.ts';

const bySite = <Item>(items: Item[], urlOf: (item: Item) => URL): [string, Item[]][] => [
  ...groupBy(items, (item) => siteName(urlOf(item).host)),
];

async function shareOut(
  store: Store,
  { about: _, seeds = [], ...settings }: PlanJob,
): Promise<[string, SiteRequest][]> {
  if (seeds.length > 0) {
    return bySite(seeds, (seed) => readSeed(seed).url).map(([site, seeds]) => [site, { ...settings, seeds }]);
  }
  const stored = await store.read((db) => listSites(db, { domains: settings.recipe.domains, fit: true }));
  return bySite(stored, ({ url }) => new URL(url)).map(([site, sites]) => [site, { ...settings, sites }]);
}

/** Gives the number of sites. */
export async function orderCrawl(store: Store, queues: Queues, plan: PlanJob): Promise<number> {
  const shares = await shareOut(store, plan);
  for (const some of statementSized(shares)) {
    const orders = some.map(([site, request]) => ({ site, key: crawlKey(request), request: JSON.stringify(request) }));
    // With the jobs added inside the write, no order is ever left without one.
    await store.write(async (db) => {
      await placeOrders(db, orders);
      await queueSites(
        queues,
        orders.map(({ site }) => site),
      );
    });
  }
  return shares.length;
}

/** A site has one job at a time. If that is running, the new one follows it. */
export async function queueSites(queues: Queues, sites: string[], options: JobsOptions = {}): Promise<void> {
  const jobs = sites.map((site) => ({
    name: 'site',
    data: { about: site, site } satisfies SiteJob,
    opts: { ...retrying(DEFAULT_LEASE_MS), ...options, deduplication: { id: site, keepLastIfActive: true } },
  }));
  await queues.use('spider', (queue) => queue.addBulk(jobs));
}
