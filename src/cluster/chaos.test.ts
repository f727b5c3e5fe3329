import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Random } from '../../demo/random.ts';
import { startSampleWeb } from '../../demo/sample-web.ts';
import { buildForTest } from '../../testing/built-package.ts';
import { crawl } from '../crawl/crawl.ts';
import { loadExtractor } from '../learn/load-extractor.ts';
import { Store } from '../store/store.ts';
import { sqlite } from '../store/testing/databases.ts';
import { findPostgres, PostgresServer } from '../store/testing/postgres-server.ts';
import { listingsOf, shortestGapMs } from './testing/checks.ts';
import { WorkerProcess } from './testing/worker-process.ts';

const SEED = Number(process.env.POLYGLEAN_TEST_SEED ?? 1);
const DELAY_MS = 100;
const KILLS = 6;
const PATIENCE = { timeout: 400_000, interval: 5 };

test.skipIf(!findPostgres())(
  'three workers that are killed at random, and whose database restarts, store what one process does',
  { timeout: 600_000 },
  async () => {
    const root = await buildForTest();
    onTestFinished(() => rmSync(root, { recursive: true }));
    const server = await PostgresServer.create();
    onTestFinished(() => server.remove());
    const web = await startSampleWeb({ scale: 0.25 });
    onTestFinished(() => web.close());
    const cli = join(root, 'dist/cli.js');
    const start = () => new WorkerProcess(cli, server.url, ['--lease', '2', '--concurrency', '8']);
    const workers = [start(), start(), start()];
    const everyWorker = [...workers];
    onTestFinished(async () => {
      await Promise.all(everyWorker.map((worker) => worker.stop('SIGKILL')));
    });
    const seeds = web.sites.filter(({ spec }) => !spec.blocked).map(({ url }) => url);
    const alone = await sqlite.open();
    await crawl(alone, await loadExtractor(), { seeds, delayMs: 0, browser: false, env: {} });
    const expected = await listingsOf(alone);
    const total = web.requests.splice(0).length;

    const run = (...words: string[]) => promisify(execFile)(process.execPath, [cli, ...words, '--db', server.url]);
    await run('crawl', '--queue', '--delay', String(DELAY_MS), '--timeout', '5', ...seeds);

    // Moments are counted in requests, so that they fall within the crawl on a machine of any speed.
    const random = new Random(SEED);
    const moments = Array.from({ length: KILLS }, () => random.between(1, Math.floor(total * 0.9)));
    const midway = Math.floor(total / 2) + 0.5;
    for (const moment of [...moments, midway].sort((a, b) => a - b)) {
      await vi.waitUntil(() => web.requests.length >= moment, PATIENCE);
      if (moment === midway) {
        await server.stop('immediate');
        await server.start();
      } else {
        const victim = random.between(0, 2);
        expect(await workers[victim].stop('SIGKILL')).toBe('SIGKILL');
        workers[victim] = start();
        everyWorker.push(workers[victim]);
      }
    }
    const { stdout } = await run('jobs', '--wait', '--json');
    expect(JSON.parse(stdout).failed).toEqual([]);

    const store = await Store.open(server.url);
    const found = await listingsOf(store).finally(() => store.close());
    expect(expected.length).toBeGreaterThan(50);
    expect(found).toEqual(expected);
    for (const { spec } of web.sites) {
      expect(shortestGapMs(web.requests.filter(({ site }) => site === spec.id)), spec.id).toBeGreaterThanOrEqual(
        DELAY_MS,
      );
    }
    // Each crash costs a site its robots.txt and the page in hand, and no more.
    expect(web.requests.length).toBeLessThan(total + (KILLS + 3) * 8 * 3);

    await Promise.all(workers.map(({ started }) => started));
    expect(await Promise.all(workers.map((worker) => worker.stop('SIGTERM')))).toEqual([0, 0, 0]);
    const messages = everyWorker.flatMap(({ lines }) => lines.map((line) => JSON.parse(line).message));
    expect(messages).toContain('job of a silent worker queued again');
    expect(messages.join('\n')).toMatch(/cannot be reached|restarted|starting or stopping/);
  },
);
