/** From seeds to the crawls that a run starts or goes on with. */
import { randomUUID } from 'node:crypto';
import { siteName } from '../page/site-name.ts';
import { addCrawl, type Crawl, type CrawlProgress, findCrawl, saveCrawl, takeOverCrawl } from '../store/crawls.ts';
import { printOf } from '../store/digest.ts';
import { Frontier } from '../store/frontier.ts';
import { ageLinkQueues, forgiveMisses } from '../store/link-queues.ts';
import type { Site } from '../store/sites.ts';
import type { Database } from '../store/tables.ts';
import { isHomePage } from './scope.ts';
import type { Seed } from './seeds.ts';
import { LASTING_FAILURES, PASSING_FAILURES } from './skip-reasons.ts';

export interface SitePlan {
  site: string;
  seeds: string[];
  isWholeSite: boolean;
  /** Seeds that are tried over http where https gives no answer. */
  mayBeHttp: Set<string>;
}

export function planSeeds(seeds: Seed[]): SitePlan[] {
  const plans = new Map<string, SitePlan>();
  for (const { url, mayBeHttp } of new Map(seeds.map((seed) => [seed.url.href, seed])).values()) {
    const site = siteName(url.host);
    const plan = plans.get(site) ?? { site, seeds: [], isWholeSite: false, mayBeHttp: new Set() };
    plans.set(site, plan);
    plan.seeds.push(url.href);
    plan.isWholeSite ||= isHomePage(url);
    if (mayBeHttp) plan.mayBeHttp.add(url.href);
  }
  return [...plans.values()];
}

/** Discovery found these whole, and found a page in each that is sure to pay. */
export function planSites(sites: Site[]): SitePlan[] {
  const addresses = sites.flatMap(({ url, fitPage }) =>
    fitPage && siteName(new URL(fitPage).host) === siteName(new URL(url).host) ? [url, fitPage] : [url],
  );
  const plans = planSeeds(addresses.map((address) => ({ url: new URL(address), mayBeHttp: false })));
  return plans.map((plan) => ({ ...plan, isWholeSite: true }));
}

function newProgress(seed: string, domains: string[]): CrawlProgress {
  return {
    ...{ seed, domains, startedAt: new Date().toISOString() },
    ...{ pages: 0, pagesWithRecords: 0, listings: 0, added: 0, notModified: 0, rendered: 0, waiting: 0, skipped: {} },
    ...{ gone: 0, falls: [] },
    memory: { pagesBeforeRun: 0, drought: 0, lost: 0, hosts: [], sections: [], doubted: {} },
  };
}

/**
 * One crawl for each plan; those that have work to do are `unfinished`. After an interruption the same command goes on
 * with the sites that it had not done. Otherwise each site goes on where it stopped or, if it had ended, starts anew.
 * `settings` is all else that decides what is fetched.
 */
export async function openCrawls(
  db: Database,
  plans: SitePlan[],
  domains: string[],
  settings: unknown,
  ticket?: string,
): Promise<Crawl[]> {
  const keys = plans.map(({ seeds, isWholeSite }) =>
    printOf([seeds.toSorted(), isWholeSite, domains.toSorted(), settings]),
  );
  const batch = ticket ?? printOf(keys.toSorted());
  const known: (Crawl | undefined)[] = [];
  for (const key of keys) known.push(await findCrawl(db, key));
  const runner = randomUUID();
  for (const crawl of known) if (crawl) await takeOverCrawl(db, crawl, runner);
  const standing = ticket ? ['unfinished', 'complete', 'partial', 'limit'] : ['unfinished'];
  if (known.every((crawl) => crawl?.batch === batch) && known.some((crawl) => standing.includes(crawl!.state))) {
    return known as Crawl[];
  }
  const crawls: Crawl[] = [];
  for (const [index, { site, seeds }] of plans.entries()) {
    const progress = newProgress(seeds[0]!, domains);
    const crawl = known[index];
    const fresh = {
      key: keys[index]!,
      batch,
      runner,
      site,
      state: 'unfinished' as const,
      updatedAt: progress.startedAt,
      progress,
    };
    crawls.push(crawl ? await reopen(db, { ...crawl, batch }, progress) : await addCrawl(db, fresh));
  }
  return crawls;
}

async function reopen(db: Database, crawl: Crawl, fresh: CrawlProgress): Promise<Crawl> {
  const { id, state, progress } = crawl;
  if (state === 'complete' || state === 'partial') {
    await ageLinkQueues(db, id);
    const { usual, latest, passes } = progress.memory;
    crawl.progress = { ...fresh, falls: progress.falls, memory: { ...fresh.memory, usual, latest, passes } };
  } else if (state !== 'unfinished') {
    progress.memory.pagesBeforeRun = progress.pages;
    if (progress.memory.lost === 0 && (progress.memory.retryAt ?? 0) < Date.now()) progress.note = undefined;
  }
  if (state === 'blocked' || state === 'unreachable') {
    await new Frontier(db, id).retryFailed();
    await forgiveMisses(db, id);
    forgetFailures(progress);
  }
  crawl.state = 'unfinished';
  await saveCrawl(db, crawl);
  return crawl;
}

/** What is tried again counts again. */
function forgetFailures(progress: CrawlProgress): void {
  for (const reason of PASSING_FAILURES) delete progress.skipped[reason];
  progress.memory.lost = LASTING_FAILURES.reduce((sum, reason) => sum + (progress.skipped[reason] ?? 0), 0);
  progress.memory.drought = 0;
  progress.note = undefined;
}
