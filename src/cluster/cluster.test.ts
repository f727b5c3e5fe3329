import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { UnrecoverableError } from 'bullmq';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startSampleWeb } from '../../demo/sample-web.ts';
import { crawlReports } from '../crawl/report.ts';
import { carPath, dealer, openTestStore, scratchFolder, serve } from '../crawl/testing/site.ts';
import { loadExtractor, SHIPPED_WEIGHTS } from '../learn/load-extractor.ts';
import { startTestServer } from '../server/testing/server.ts';
import { listSites } from '../store/sites.ts';
import { hasPostgres, postgres } from '../store/testing/databases.ts';
import { Cluster } from './cluster.ts';
import { jsonLog } from './operations/log.ts';
import { listingsOf, shortestGapMs } from './testing/checks.ts';
import { startWorker, type WorkerOptions } from './worker.ts';

const until = (check: () => unknown) => vi.waitUntil(check, { timeout: 50_000, interval: 25 });
const CARS = { domains: ['cars'], delayMs: 0, browser: false as const };

async function openCluster() {
  const db = await postgres.newLocation();
  const cluster = await Cluster.open(db);
  const logged: string[] = [];
  onTestFinished(() => cluster.close());
  return {
    cluster,
    logged,
    async join(options: Partial<WorkerOptions> = {}) {
      const log = jsonLog((line) => logged.push(line));
      const worker = await startWorker({
        db,
        log,
        leaseMs: 2000,
        roles: ['discover', 'spider', 'extract'],
        ...options,
      });
      onTestFinished(() => worker.close());
      return worker;
    },
    idle: () => until(() => cluster.isIdle()),
    queue: async (name: string) => (await cluster.state()).find((state) => state.name === name)!,
    listings: () => listingsOf(cluster.store),
  };
}

async function crawledAlone(url: string) {
  const { crawl, store } = await openTestStore();
  await crawl(url);
  return listingsOf(store);
}

test('a cluster needs PostgreSQL', async () => {
  await expect(Cluster.open('polyglean.sqlite')).rejects.toThrow(/--db postgres/);
});

describe.skipIf(!hasPostgres)('workers', () => {
  test('a crawl that is asked for twice is done once, and again when asked later', async () => {
    const [{ cluster, join, idle, listings }, site] = await Promise.all([openCluster(), serve(dealer(8))]);
    await cluster.crawl({ ...CARS, seeds: [site.url] });
    await cluster.crawl({ ...CARS, seeds: [site.url] });
    await Promise.all([join(), join()]);
    await idle();
    expect(site.paths(/\/car\//)).toHaveLength(8);
    await cluster.crawl({ ...CARS, seeds: [site.url] });
    await idle();
    expect(site.paths(/^\/used-cars$/)).toHaveLength(2);
    expect(await listings()).toEqual(await crawledAlone(site.url));
  });

  test('two crawls of one site take turns, and its delay holds when a worker leaves', async () => {
    const [{ cluster, join, idle }, site] = await Promise.all([openCluster(), serve(dealer(4))]);
    const first = await join();
    await cluster.crawl({ ...CARS, delayMs: 400, seeds: [0, 1].map((id) => new URL(carPath(id), site.url).href) });
    await until(() => site.requests.length > 0);
    await cluster.crawl({ ...CARS, delayMs: 400, seeds: [new URL(carPath(2), site.url).href] });
    await join();
    await first.close();
    await idle();
    expect(site.paths().sort()).toEqual([0, 1, 2].map(carPath));
    expect(site.requests.filter(({ path }) => path === '/robots.txt').length).toBeGreaterThan(1);
    expect(shortestGapMs(site.requests)).toBeGreaterThanOrEqual(400);
  });

  test('a site that asks for a long pause rests, and holds no worker', async () => {
    const site = await serve(
      dealer(4, ({ pathname }) => (pathname === '/' ? { status: 429, headers: { 'retry-after': '3600' } } : undefined)),
    );
    const { cluster, join, queue } = await openCluster();
    await join();
    await cluster.crawl({ ...CARS, seeds: [site.url] });
    await until(async () => (await queue('spider')).delayed === 1);
    expect(await queue('spider')).toMatchObject({ active: 0, failed: 0 });
    expect(site.paths()).toEqual(['/']);
  });

  test('a job that fails is set aside, shown without secrets, and can be retried', async () => {
    let isShut = true;
    const site = await serve(
      dealer(4, ({ pathname }) => (isShut && pathname !== '/robots.txt' ? { status: 403 } : undefined)),
    );
    const { cluster, join, idle, listings, logged } = await openCluster();
    await join();
    await cluster.crawl({ ...CARS, seeds: [`${site.url}used-cars?api_key=sesame1`], headers: { 'x-key': 'sesame2' } });
    await idle();
    const failed = await cluster.failed();
    expect(failed).toMatchObject([{ about: site.host, reason: expect.stringContaining('403') }]);
    expect(site.requests.at(-1)!.headers['x-key']).toBe('sesame2');
    expect(JSON.stringify([failed, logged])).not.toContain('sesame');

    isShut = false;
    await expect(cluster.retry(['spider/999'])).rejects.toThrow(/no failed job/);
    expect(await cluster.retry([failed[0].id])).toBe(1);
    await idle();
    expect(await cluster.failed()).toEqual([]);
    expect(await listings()).toHaveLength(4);
    expect(site.requests.at(-1)!.headers['x-key']).toBe('sesame2');
    const orders = await cluster.store.read((db) => db.selectFrom('crawl_orders').selectAll().execute());
    expect(JSON.stringify(orders)).not.toContain('sesame2');
  });

  test('a schedule repeats until it is cancelled', async () => {
    const [{ cluster, join }, site] = await Promise.all([openCluster(), serve(dealer(4))]);
    await join();
    const request = { ...CARS, seeds: [`${site.url}used-cars`] };
    const { schedule } = await cluster.crawl(request, { everyMs: 3_600_000 });
    await until(() => site.paths(/used-cars/).length === 1);
    await cluster.crawl(request, { everyMs: 500 });
    await until(() => site.paths(/used-cars/).length >= 3);
    expect(await cluster.schedules()).toMatchObject([
      { id: schedule, everyMs: 500, about: `crawl ${site.host} for cars` },
    ]);
    await cluster.cancel(schedule!);
    expect(await cluster.schedules()).toEqual([]);
  });

  test('a schedule that is replaced or cancelled leaves no run behind', async () => {
    const { cluster, queue } = await openCluster();
    const request = { ...CARS, seeds: ['https://cars.example'] };
    await cluster.crawl(request, { everyMs: 3_600_000 });
    const { schedule } = await cluster.crawl(request, { everyMs: 7_200_000 });
    expect(await queue('spider')).toMatchObject({ waiting: 1 });
    await cluster.cancel(schedule!);
    expect(await queue('spider')).toMatchObject({ waiting: 0, delayed: 0 });
  });

  test("a schedule's failed run can be retried or forgotten, and the schedule stays", async () => {
    const { cluster } = await openCluster();
    await cluster.discover({ domain: 'cars' }, { everyMs: 3_600_000 });
    const worker = cluster.queues.worker('discover', () => Promise.reject(new UnrecoverableError('broken')), {});
    onTestFinished(() => worker.close());
    void worker.run();
    const failed = () => until(async () => (await cluster.failed())[0]?.id) as Promise<string>;
    expect(await cluster.retry([await failed()])).toBe(1);
    await cluster.cancel(await failed());
    expect(await cluster.failed()).toEqual([]);
    expect(await cluster.schedules()).toHaveLength(1);
  });

  test('sites that one job discovers are crawled by the next', async () => {
    const web = await startSampleWeb({ only: ['brindle', 'workfern'], scale: 0.1 });
    onTestFinished(() => web.close());
    const { cluster, join, idle, listings } = await openCluster();
    await expect(cluster.crawl(CARS)).rejects.toThrow(/no site to crawl/);
    await join();
    const access = { ...CARS, allowHosts: web.hosts };
    await cluster.discover({ ...access, domain: 'cars', searxng: web.searchUrl, languages: ['en'] });
    await idle();
    expect(await cluster.store.read((db) => listSites(db, { fit: true }))).toMatchObject([
      { url: web.site('brindle').url },
    ]);
    expect(await cluster.crawl(access)).toEqual({ sites: 1 });
    await idle();
    expect(await listings()).toHaveLength(web.site('brindle').offers().length);
  });

  test('domains and weights reach a worker that has none of their files', async () => {
    const folder = scratchFolder();
    const write = (path: string, text: string) => {
      mkdirSync(join(folder, 'mine', path, '..'), { recursive: true });
      writeFileSync(join(folder, 'mine', path), text);
    };
    write('base/domain.yaml', 'name: motors\nextends: cars\n');
    write('own/bangers/domain.yaml', 'name: bangers\nextends: ../../base\n');
    write('own/bangers/notes.json', '"private"');
    write('weights.json', readFileSync(SHIPPED_WEIGHTS, 'utf8'));
    const [{ cluster, join: add, idle, listings }, site] = await Promise.all([openCluster(), serve(dealer(4))]);
    const [as, weights] = [join(folder, 'mine/own/bangers'), join(folder, 'mine/weights.json')];
    await cluster.crawl({ ...CARS, seeds: [site.url], as, weights });
    rmSync(join(folder, 'mine'), { recursive: true });
    await add();
    await idle();
    expect(await listings()).toMatchObject(Array(4).fill({ domain: 'bangers', fields: { fuel: 'petrol' } }));
    const copy = (await cluster.store.domainFolder('bangers'))!;
    expect(['domain.yaml', 'notes.json', '../../../weights.json'].map((name) => existsSync(join(copy, name)))).toEqual([
      true,
      false,
      true,
    ]);
    expect(
      await cluster.store.read((db) =>
        db.selectFrom('domains').select('folder').where('name', '=', 'bangers').execute(),
      ),
    ).toEqual([{ folder: as }]);
  });

  test('serve their health and metrics', async () => {
    const [{ cluster, join, idle }, site] = await Promise.all([openCluster(), serve(dealer(4))]);
    const { url } = await join({ port: 0, roles: undefined });
    await cluster.crawl({ ...CARS, seeds: [new URL(carPath(1), site.url).href] });
    await idle();
    expect(await (await fetch(`${url}/health`)).json()).toEqual({ status: 'ok' });
    const metrics = await (await fetch(`${url}/metrics`)).text();
    expect(metrics).toContain('polyglean_pages_total 1\n');
    expect(metrics).toContain('polyglean_queue{queue="maintain",state="workers"} 1\n');
    expect(metrics).toContain('process_cpu_seconds_total');
  });
});

describe.skipIf(!hasPostgres)('extraction elsewhere', () => {
  test('spiders with no extract role hand their pages to workers that have it', async () => {
    const [{ cluster, join, idle, listings, queue }, site] = await Promise.all([openCluster(), serve(dealer(8))]);
    await join({ roles: ['spider'] });
    await cluster.crawl({ ...CARS, seeds: [site.url] });
    await until(async () => (await queue('extract')).waiting === 1);
    await join({ roles: ['extract'] });
    await idle();
    expect(await listings()).toEqual(await crawledAlone(site.url));
  });

  test("a language's pages wait while its extractor is down, and other languages go on", async () => {
    const web = await startSampleWeb({ only: ['wagenhof'], scale: 0.1 });
    onTestFinished(() => web.close());
    const [{ cluster, join, idle, listings, queue }, english] = await Promise.all([openCluster(), serve(dealer(4))]);
    await (await join({ roles: undefined, languages: ['DE-at'] })).close();
    await join({ concurrency: 1 });
    await cluster.crawl({ ...CARS, seeds: [web.sites[0].url, english.url] });
    await until(async () => (await listings()).length === 4 && (await queue('spider')).delayed === 1);
    expect(await queue('extract-de')).toMatchObject({ waiting: 1, workers: 0 });
    expect(web.requests).toHaveLength(2);

    await join({ roles: undefined, languages: ['de'] });
    await idle();
    expect(await listings()).toHaveLength(4 + (await crawledAlone(web.sites[0].url)).length);
  });

  test('a language that is unrouted stops waiting', async () => {
    const [{ cluster, join, idle, listings, queue }, site] = await Promise.all([openCluster(), serve(dealer(4))]);
    await (await join({ roles: undefined, languages: ['en'] })).close();
    await join();
    await cluster.crawl({ ...CARS, seeds: [site.url] });
    await until(async () => (await queue('spider')).delayed === 1);
    await cluster.unroute('en');
    await idle();
    expect(await listings()).toHaveLength(4);
  });

  test("Polyglean's own server extracts for a worker", async () => {
    const [{ cluster, join, idle, listings }, site] = await Promise.all([openCluster(), serve(dealer(8))]);
    const token = 'a-token-that-is-long-enough';
    const service = await startTestServer([], { token });
    onTestFinished(() => service.close());
    await join({ roles: ['spider', 'extract'], extractor: service.url, extractorToken: token });
    await cluster.crawl({ ...CARS, seeds: [site.url] });
    await idle();
    expect(await listings()).toEqual(await crawledAlone(site.url));
  });

  test('pages wait for a service that is down, and one that it gets wrong is set aside', async () => {
    const extractor = await loadExtractor({ domains: ['cars'] });
    let state: 'down' | 'faulty' | 'well' = 'down';
    const service = await serve(({ searchParams }, request, response) => {
      if (state === 'down') return { status: 503 };
      const url = searchParams.get('url')!;
      buffer(request).then((bytes) => {
        const page = extractor.extract({ source: url, url, bytes });
        for (const { fields } of page.records) {
          fields.description = 'From the service';
          if (state === 'faulty' && url.endsWith(carPath(2))) fields.price = 'cheap';
        }
        response.end(JSON.stringify(page));
      });
      return null;
    });
    const [{ cluster, join, idle, listings, queue }, site] = await Promise.all([openCluster(), serve(dealer(4))]);
    await join({ roles: undefined, languages: ['en'], extractor: service.url });
    await join();
    await cluster.crawl({ ...CARS, seeds: [site.url] });
    await until(async () => (await queue('spider')).delayed === 1 && service.requests.length > 3);
    expect(site.paths()).toEqual(['/']);
    expect(await cluster.failed()).toEqual([]);

    state = 'faulty';
    await idle();
    expect(await cluster.failed()).toMatchObject([
      { about: expect.stringContaining(carPath(2)), attempts: 3, reason: expect.stringContaining('wrong at price') },
    ]);
    expect(await crawlReports(cluster.store)).toMatchObject([{ state: 'partial' }]);

    state = 'well';
    await cluster.retry();
    await idle();
    expect(await listings()).toMatchObject(
      Array(4).fill({ fields: { colour: expect.anything(), description: 'From the service' } }),
    );
  });
});
