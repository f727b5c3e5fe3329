// npm run bench:cluster -- [CORPUS] [--only rate|cost] [--workers 1,2,4]: see docs/speed.md.
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { sql } from 'kysely';
import { answer } from '../demo/answer.ts';
import { times } from '../demo/random.ts';
import { Site, type World } from '../demo/site.ts';
import { SITES } from '../demo/sites.ts';
import { Cluster } from '../src/cluster/cluster.ts';
import type { CrawlRequest } from '../src/cluster/requests.ts';
import { WorkerProcess } from '../src/cluster/testing/worker-process.ts';
import { PostgresServer } from '../src/store/testing/postgres-server.ts';
import { keepUp } from '../src/watch/keep-up.ts';
import { cpuMs, type Totals, totalsOf, Wire } from './cluster-meter.ts';
import { CLI, listen, row } from './crawl-process.ts';
import { readCorpus, withLocalLinks } from './speed-corpus.ts';

const { values, positionals } = parseArgs({
  options: { only: { type: 'string' }, workers: { type: 'string', default: '1,2,4' } },
  allowPositionals: true,
});
const SLOW = { answerMs: 500, delayMs: 500, sitesAWorker: 8, warmUpPages: 5, measuredMs: 10_000 };
const COSTED_HOSTS = 16;
const COSTED_PAGES = 30;

let served = 0;
let hosts = 0;

/** A car dealer of the sample web, with a stock of its own. */
async function dealer(answerMs: number): Promise<Site> {
  const world: World = { seed: ++hosts, scale: 10, day: 0, sites: [] };
  const site = new Site({ ...SITES[0]!, partners: [], sitemap: false }, world);
  world.sites.push(site);
  site.url = await listen(async ({ url = '/' }, response) => {
    const { status = 200, type = 'text/html; charset=utf-8', headers, body } = answer(site, new URL(url, site.url));
    await sleep(answerMs);
    served++;
    response.writeHead(status, { 'content-type': type, ...headers }).end(body);
  });
  return site;
}

const dealers = (count: number, answerMs = 0): Promise<Site[]> => Promise.all(times(count, () => dealer(answerMs)));
const listOf = ({ url }: Site): string => `${url}used-cars`;
const adsOf = (site: Site): string[] =>
  site
    .listings()
    .slice(0, COSTED_PAGES)
    .map(({ url }) => url!);

async function withWorkers(
  name: string,
  count: number,
  flags: string[],
  work: (cluster: Cluster, pid: number, wire: Wire) => Promise<void>,
): Promise<void> {
  const db = `${server.url}?schema=${name}`;
  const [cluster, wire] = await Promise.all([Cluster.open(db), Wire.to(db)]);
  const address = name.startsWith('cost') ? wire.url : db;
  const workers = times(count, () => new WorkerProcess(CLI, address, ['--role', 'spider,extract', ...flags]));
  try {
    await Promise.all(workers.map(({ started }) => started));
    await work(cluster, workers[0]!.child.pid!, wire);
    const trouble = workers.flatMap(({ lines }) => lines).find((line) => !line.includes('"level":"info"'));
    if (trouble) throw new Error(`A worker had trouble, so the figures do not hold: ${trouble}`);
  } finally {
    await Promise.all([cluster.close(), ...workers.map((worker) => worker.stop('SIGKILL'))]);
  }
}

async function showRates(counts: number[]): Promise<void> {
  const { answerMs, delayMs, sitesAWorker, warmUpPages, measuredMs } = SLOW;
  const seeds = (await dealers(Math.max(...counts) * sitesAWorker, answerMs)).map(listOf);
  console.log(
    `\n${seeds.length} hosts that answer in ${answerMs} ms, a delay of ${delayMs} ms, ${sitesAWorker} sites a worker.`,
  );
  row('workers', 'pages/s', 'at most', 'gain');
  let first: number | undefined;
  for (const count of counts) {
    await withWorkers(`rate_${count}`, count, ['--concurrency', String(sitesAWorker)], async (cluster) => {
      await cluster.crawl({ seeds, delayMs });
      const warmAt = served + warmUpPages * count * sitesAWorker;
      while (served < warmAt) await sleep(100);
      const [before, startedAt] = [served, performance.now()];
      await sleep(measuredMs);
      const rate = (1000 * (served - before)) / (performance.now() - startedAt);
      first ??= rate;
      row(
        String(count),
        rate.toFixed(1),
        (1000 * count * sitesAWorker) / (answerMs + delayMs),
        `${(rate / first).toFixed(2)}×`,
      );
    });
  }
}

/** Of each run, for each listing, here and in PostgreSQL together. */
const groupingMs: number[] = [];

/** What one worker spends on a crawl, after another of the same kind has warmed it. */
async function costOf(name: string, request: () => Promise<CrawlRequest>): Promise<Totals> {
  const readings: Totals[] = [];
  await withWorkers(`cost_${name}`, 1, [], async (cluster, pid, wire) => {
    for (let round = 0; round < 2; round++) {
      await cluster.crawl({ ...(await request()), delayMs: 0 });
      while (!(await cluster.isIdle())) await sleep(1000);
      readings.push(await totalsOf(cluster.store, server, pid, wire));
    }
    const spent = (): number => cpuMs(server.pid) + (process.cpuUsage().user + process.cpuUsage().system) / 1000;
    const before = spent();
    await keepUp(cluster.store);
    groupingMs.push((spent() - before) / readings[1]!.listings);
  });
  const [before, after] = readings as [Totals, Totals];
  return Object.fromEntries(
    Object.entries(after).map(([key, total]) => [key, total - before[key as keyof Totals]]),
  ) as never;
}

async function realPages(): Promise<{ request: () => Promise<CrawlRequest>; kilobytes: number }> {
  const corpus = (await readCorpus(positionals.map((input) => resolve(process.env.INIT_CWD ?? '', input)))).map(
    withLocalLinks,
  );
  const host = (): Promise<string> =>
    listen(({ url = '' }, response) => {
      const page = corpus[Number(/^\/(\d+)\/page\.html$/.exec(url)?.[1])];
      response.writeHead(page ? 200 : 404, { 'content-type': page?.type ?? 'text/html' }).end(page?.bytes);
    });
  return {
    async request() {
      const sites = await Promise.all(times(COSTED_HOSTS, host));
      return {
        seeds: corpus.map((_, index) => `${sites[index % sites.length]}${index}/page.html`),
        include: ['*/page.html'],
      };
    },
    kilobytes: corpus.reduce((sum, { bytes }) => sum + bytes.length, 0) / corpus.length / 1000,
  };
}

async function showCosts(): Promise<void> {
  const details = await costOf('details', async () => ({ seeds: (await dealers(COSTED_HOSTS)).flatMap(adsOf) }));
  const lists = await costOf('lists', async () => {
    return { seeds: (await dealers(COSTED_HOSTS)).map(listOf), maxPages: COSTED_PAGES, details: false };
  });
  const real = positionals.length > 0 ? await realPages() : undefined;
  const runs = [details, lists, ...(real ? [await costOf('real', real.request)] : [])];
  console.log(
    `\nCosts for each detail page and each list page of the sample web${real ? `, and for real pages of ${real.kilobytes.toFixed(0)} KB` : ''}.`,
  );
  console.log('The last column is what each further listing on a page adds, from the first two.');
  const each = (run: Totals, name: keyof Totals): number => run[name] / run.pages;
  const show = (label: string, name: keyof Totals, unit = 1): void => {
    const added = (each(lists, name) - each(details, name)) / (each(lists, 'listings') - each(details, 'listings'));
    row(label, ...[...runs.map((run) => each(run, name)), added].map((cost) => (cost / unit).toFixed(2)));
  };
  row('', 'details', 'lists', ...(real ? ['real'] : []), 'a listing');
  row('pages', ...runs.map(({ pages }) => pages));
  show('new listings', 'listings');
  show('worker CPU ms', 'workerMs');
  show('server CPU ms', 'databaseMs');
  show('in logs, ms', 'logsMs');
  show('round trips', 'trips');
  show('commits', 'commits');
  show('traffic, KB', 'wireBytes', 1000);
  show('WAL, KB', 'walBytes', 1000);
  console.log('\nCPU ms to group duplicates.');
  row('a listing', ...groupingMs.map((ms) => ms.toFixed(2)));
  console.log('\nOn disk, with indexes, history and search tables, in KB.');
  row('a kept page', ...runs.map(({ pageBytes, keptPages }) => (pageBytes / keptPages / 1000).toFixed(1)));
  row('a listing', ...runs.map(({ listingBytes, listings }) => (listingBytes / listings / 1000).toFixed(1)));
}

const server = await PostgresServer.create(["shared_preload_libraries = 'pg_stat_statements'", 'fsync = on']);
try {
  const cluster = await Cluster.open(server.url);
  await cluster.store
    .read((db) => sql`create extension pg_stat_statements schema public`.execute(db))
    .finally(() => cluster.close());
  console.log(
    `Node ${process.version} on ${cpus().length} ${process.arch} cores, which the hosts, the workers and PostgreSQL share.`,
  );
  if (values.only !== 'cost') await showRates(values.workers.split(',').map(Number));
  if (values.only !== 'rate') await showCosts();
} finally {
  await server.remove();
}
process.exit();
