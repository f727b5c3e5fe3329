import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { type SampleWeb, startSampleWeb } from '../../demo/sample-web.ts';
import { SAMPLE_DOMAINS } from '../../demo/types.ts';
import { crawl } from '../crawl/crawl.ts';
import { discover } from '../crawl/discover/discover.ts';
import type { CrawlReport } from '../crawl/report.ts';
import { loadExtractor } from '../learn/load-extractor.ts';
import { grid } from '../output/grid.ts';
import { countListings } from '../store/count-listings.ts';
import { groupDuplicates } from '../store/duplicates/group-duplicates.ts';
import { Store } from '../store/store.ts';
import { discoveryHeadline } from './discovery-summary.ts';
import { tell, UsageError } from './failure.ts';
import { Progress } from './progress.ts';
import { runQuery } from './run-query.ts';
import { counted } from './wording.ts';

export interface DemoFlags {
  weights?: string;
  db?: string;
  seed?: number;
  scale?: number;
  browser: boolean;
  serve: boolean;
  port: number;
}

const SAMPLE_QUERY = 'make = Toyota AND year >= 2015 AND mileage < 120000 km';
const SAMPLE_ROWS = 10;

export async function runDemo({ db, seed, scale, browser, weights, serve, port }: DemoFlags): Promise<void> {
  // Invented listings must not get among real ones.
  if (db !== undefined && existsSync(db)) throw new UsageError(`${db} exists. The demo needs a new store.`);
  const folder = temporaryFolder();
  const location = db ?? join(folder, 'demo.sqlite');
  const store = await Store.open(location);
  if (Object.keys(await store.read(countListings)).length > 0) {
    await store.close();
    throw new UsageError(`${store.name} holds listings. The demo needs a new store.`);
  }
  const web = await startSampleWeb({ seed, scale, log: false });
  try {
    await harvest(web, store, browser, weights).finally(() => store.close());
    tell(`\n$ polyglean query cars '${SAMPLE_QUERY}' --sort price --limit ${SAMPLE_ROWS}`);
    await runQuery('cars', SAMPLE_QUERY, { db: location, sort: ['price'], limit: SAMPLE_ROWS, format: 'table' });
    if (!db) tell('To keep the listings for queries of your own, add --db demo.sqlite.\n');
    if (!serve) return;
    // The sample web stays up, so that the app's links lead somewhere and its sources can be crawled again.
    const { runServer } = await import('./run-server.ts');
    const folders = { domains: join(folder, 'domains'), corpus: join(folder, 'corpus') };
    await runServer({ db: location, weights, port, ...folders, allowHost: web.hosts }, { searxng: web.searchUrl });
  } finally {
    await web.close();
  }
}

function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'polyglean-demo-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  // Once the server listens for a signal too, it ends the demo in order.
  const leave = (signal: 'SIGINT' | 'SIGTERM'): void => {
    if (process.listenerCount(signal) === 0) process.exit(128 + constants.signals[signal]);
  };
  process.once('SIGINT', leave).once('SIGTERM', leave);
  return folder;
}

async function harvest(web: SampleWeb, store: Store, mayRender: boolean, weights?: string): Promise<void> {
  const startedAt = performance.now();
  const extractor = await loadExtractor({ domains: [...SAMPLE_DOMAINS], weights });
  const languages = [...new Set(web.sites.map(({ language }) => language))];
  // The sites are our own: they need no pause and no proxy.
  const access = { delayMs: 0, env: {}, allowHosts: web.hosts, browser: mayRender ? undefined : (false as const) };
  tell(`The sample web has ${web.sites.length} invented sites in ${languages.length} languages, on this machine.`);

  tell('\nDiscovering, by a directory, by search and by similar sites');
  for (const domain of SAMPLE_DOMAINS) {
    const seeds = web.sites
      .find((site) => site.domain === domain)!
      .listings()[0]
      .pages.slice(0, 1);
    const directories = [`${web.directoryUrl}${domain}/`];
    const report = await discover({
      ...access,
      domain,
      extractor,
      store,
      directories,
      searxng: web.searchUrl,
      languages,
      seeds,
    });
    tell(`  ${discoveryHeadline(report)}`);
    for (const { url, reason } of report.sites) if (reason) tell(`    ${nameOf(web, new URL(url).host)}: ${reason}`);
  }

  tell('\nCrawling');
  const progress = new Progress();
  const reports = await crawl(store, extractor, {
    ...access,
    onProgress(current) {
      progress.pages++;
      progress.records = total(current(), 'listings');
      progress.draw();
    },
  }).finally(() => progress.clear());
  await groupDuplicates(store, { ontology: extractor.ontology });
  tell(crawlTable(web, reports));
  const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
  tell(
    `${counted(total(reports, 'listings'), 'record')} from ${counted(total(reports, 'pages'), 'page')}, in ${seconds} s.`,
  );
}

function total(reports: CrawlReport[], count: 'pages' | 'listings'): number {
  return reports.reduce((sum, report) => sum + report[count], 0);
}

function nameOf(web: SampleWeb, host: string): string | undefined {
  return web.sites.find(({ url }) => new URL(url).host === host)?.spec.name;
}

/** Beside what the spider found stands what the site really lists. */
function crawlTable(web: SampleWeb, reports: CrawlReport[]): string {
  const rows = web.sites.flatMap((site) => {
    const report = reports.find((one) => one.site === new URL(site.url).host);
    if (!report) return [];
    const { name, topic, encoding } = site.spec;
    const listed = site.domain ? site.offers().length : 0;
    return [[report.pages, report.listings, listed, `${name} (${topic}, ${site.language}, ${encoding})`]];
  });
  return grid([['pages', 'records', 'listed', 'site'], ...rows], [0, 1, 2]);
}
