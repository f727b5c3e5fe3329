import { readFileSync, statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { CrawlRequest } from '../cluster/requests.ts';
import { type CrawlOptions, crawl } from '../crawl/crawl.ts';
import { keepFresh } from '../crawl/keep-fresh.ts';
import { reextract } from '../crawl/reextract.ts';
import type { CrawlReport } from '../crawl/report.ts';
import { readSeedFile } from '../crawl/seed-file.ts';
import { readSeed } from '../crawl/seeds.ts';
import type { Extractor } from '../extract/extractor.ts';
import { causeOf } from '../input/input-error.ts';
import { isFailure } from '../input/source-page.ts';
import { loadExtractor } from '../learn/load-extractor.ts';
import { cleanUp } from '../store/clean-up.ts';
import type { Store } from '../store/store.ts';
import { cleanUpText, summaryText } from './crawl-summary.ts';
import { EXIT_FAILED, tell, tellFailure, UsageError } from './failure.ts';
import { interruptible } from './interruptible.ts';
import type { QueueFlags, StoreFlags, WeightsFlags } from './options.ts';
import { printJsonLines } from './print.ts';
import { Progress } from './progress.ts';
import { keepUpAloud, upkeepChore, whileDelivering } from './tell-upkeep.ts';
import { tuneEngine } from './tune-engine.ts';
import { tellQueued, withCluster } from './with-cluster.ts';
import { openStore } from './with-store.ts';
import { counted, timeText } from './wording.ts';

export interface CrawlFlags extends QueueFlags, StoreFlags, WeightsFlags {
  domain?: string[];
  as?: string;
  maxPages?: number;
  delay?: number;
  include?: string[];
  exclude?: string[];
  details: boolean;
  exhaustive?: boolean;
  allowHost?: string[];
  header?: Record<string, string>;
  timeout?: number;
  concurrency?: number;
  browser?: string | false;
  warc?: string;
  expireAfter?: number;
  reextract?: boolean;
  json?: boolean;
}

const FAILED_STATES: CrawlReport['state'][] = ['partial', 'blocked', 'unreachable', 'paused'];

export async function runCrawl(inputs: string[], flags: CrawlFlags): Promise<void> {
  const seeds = (await Promise.all(inputs.map(seedsIn))).flat();
  // Wrong usage must not leave an empty store behind.
  for (const seed of seeds) readSeed(seed);
  if (flags.queue) return queueCrawl(seeds, flags);
  if (flags.reextract && flags.every)
    throw new UsageError('--reextract fetches nothing, so it cannot go with --every.');
  tuneEngine({ isLean: true });
  const { domain: domains, as, weights } = flags;
  const extractor = await loadExtractor({ domains, as, weights });
  const store = await openStore(flags.db, seeds.length > 0 && !flags.reextract);
  try {
    await (flags.reextract ? extractAgain : crawlSites)(store, extractor, seeds, flags);
  } finally {
    await store.close();
  }
}

async function seedsIn(input: string): Promise<string[]> {
  if (input === '-') return readSeedFile(await buffer(process.stdin), 'Standard input');
  let bytes: Buffer;
  try {
    if (input.includes('://') || statSync(input, { throwIfNoEntry: false })?.isDirectory() !== false) return [input];
    bytes = readFileSync(input);
  } catch (error) {
    throw new UsageError(`${input} cannot be read: ${causeOf(error)}`);
  }
  return readSeedFile(bytes, input);
}

/** What a crawl is told, whether it runs here or on workers. */
function settingsOf(flags: CrawlFlags): CrawlRequest {
  const { maxPages, include, exclude, details, exhaustive } = flags;
  const access = { delayMs: flags.delay, allowHosts: flags.allowHost, headers: flags.header };
  return {
    maxPages,
    include,
    exclude,
    details,
    exhaustive,
    ...access,
    timeoutMs: flags.timeout && flags.timeout * 1000,
  };
}

function queueCrawl(seeds: string[], flags: CrawlFlags): Promise<void> {
  const { domain: domains, as, weights, browser } = flags;
  const request = { ...settingsOf(flags), seeds, domains, as, weights, ...(browser === false && { browser }) };
  return withCluster(flags.db, true, async (cluster) => {
    const { sites, schedule } = await cluster.crawl(request, { everyMs: flags.every });
    await tellQueued(cluster, 'spider', sites ? counted(sites, 'site') : 'the crawl', schedule);
  });
}

type Following = Pick<CrawlOptions, 'signal' | 'onProgress'>;

/** Shows the progress of `work`, and lets a signal interrupt it. */
export async function followCrawl(work: (following: Following, progress: Progress) => Promise<void>): Promise<void> {
  const progress = new Progress();
  const onProgress: Following['onProgress'] = process.stderr.isTTY ? (current) => show(progress, current) : undefined;
  await interruptible((signal) => work({ signal, onProgress }, progress)).finally(() => progress.clear());
}

export function printReports(reports: CrawlReport[], progress: Progress, json?: boolean): void {
  progress.clear();
  for (const report of reports) {
    if (json) printJsonLines([report]);
    else tell(summaryText(report));
  }
  if (reports.some(({ state }) => FAILED_STATES.includes(state))) process.exitCode = EXIT_FAILED;
}

function crawlSites(store: Store, extractor: Extractor, seeds: string[], flags: CrawlFlags): Promise<void> {
  const { concurrency, browser, warc, every } = flags;
  return followCrawl(async (following, progress) => {
    const options = {
      ...{ ...settingsOf(flags), seeds, concurrency, browser, warc, ...following },
      expireAfterMs: flags.expireAfter,
      chores: [upkeepChore],
    };
    if (every === undefined) {
      printReports(await crawl(store, extractor, options), progress, flags.json);
      if (following.signal!.aborted) return;
      const cleaned = await cleanUp(store, extractor.ontology, options);
      if (cleaned.expired > 0) tell(cleanUpText(cleaned));
      return;
    }
    await whileDelivering(store, () =>
      keepFresh(store, extractor, {
        ...options,
        everyMs: every,
        onRound({ reports, nextAt, ...cleaned }) {
          printReports(reports, progress, flags.json);
          tell(`${cleanUpText(cleaned)} The next crawl is at ${timeText(nextAt.toISOString())}.`);
        },
        onError: ({ message }) => tell(message),
      }),
    );
  });
}

function show(progress: Progress, current: () => CrawlReport[]): void {
  progress.pages++;
  if (!progress.isDue) return;
  const reports = current();
  const sum = (count: (report: CrawlReport) => number): number => reports.reduce((all, one) => all + count(one), 0);
  progress.records = sum(({ listings }) => listings);
  const done = sum(({ state }) => Number(state !== 'unfinished'));
  const sites = reports.length > 1 ? `, ${done} of ${reports.length} sites done` : '';
  progress.remark = `, ${counted(
    sum(({ waiting }) => waiting),
    'link',
  )} waiting${sites}`;
  progress.draw();
}

async function extractAgain(store: Store, extractor: Extractor, sites: string[]): Promise<void> {
  const progress = new Progress();
  const { pages, added, updated, unchanged, failures } = await reextract(store, extractor, {
    sites,
    onPage({ page }) {
      progress.pages++;
      progress.records += isFailure(page) ? 0 : page.records.length;
      progress.draw();
    },
  }).finally(() => progress.clear());
  failures.forEach(tellFailure);
  tell(
    `Read ${counted(pages, 'kept page')}: ${counted(added, 'new listing')}, ${updated} updated, ${unchanged} unchanged.`,
  );
  await keepUpAloud(store, { ontology: extractor.ontology });
}
