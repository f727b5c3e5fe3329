import { expect, onTestFinished, test, vi } from 'vitest';
import { dealer, redirect, serve } from '../../crawl/testing/site.ts';
import { Store } from '../../store/store.ts';
import { onBothDatabases } from '../../store/testing/databases.ts';
import { startTestServer } from '../testing/server.ts';

onBothDatabases((database) => {
  async function start(allowHosts: string[], refreshEveryMs?: number) {
    const server = await startTestServer([], { db: await database.newLocation(), allowHosts, refreshEveryMs });
    onTestFinished(() => server.close());
    const ended = ({ id }) =>
      vi.waitUntil(
        async () => (await server.ask('/api/jobs')).body.find((job) => job.id === id && job.endedAt),
        60_000,
      );
    return { ...server, ended };
  }

  test('a site is crawled, refreshed, pruned and deleted', { timeout: 120_000 }, async () => {
    let handler = dealer(6);
    const site = await serve((...request) => handler(...request));
    const { ask, ended } = await start([site.host]);
    const [job] = (await ask('/api/sources', 'POST', { addresses: [site.host], domain: 'cars', delayMs: 0 })).body;
    expect(await ended(job)).toMatchObject({ state: 'done', crawl: { state: 'complete', added: 6 } });
    handler = dealer(5);
    const path = `/api/sources/${encodeURIComponent(site.host)}`;
    expect(await ended((await ask(`${path}/refresh`, 'POST')).body)).toMatchObject({ crawl: { gone: 1 } });
    expect((await ask('/api/sources')).body.datasets).toMatchObject([{ name: site.host, listings: 5, gone: 1 }]);
    expect((await ask('/api/sources/prune', 'POST', {})).body).toEqual({ deleted: 1 });
    expect((await ask(path, 'DELETE')).body).toEqual({ deleted: 5 });
    expect((await ask(path, 'DELETE')).status).toBe(404);
    expect((await ask('/api/sources')).body.datasets).toEqual([]);
  });

  test('a server that refreshes by itself finds new listings, and spares a fresh site', {
    timeout: 120_000,
  }, async () => {
    let handler = dealer(5);
    const site = await serve((...request) => handler(...request));
    const { ask, ended } = await start([site.host], 1000);
    await ended((await ask('/api/sources', 'POST', { addresses: [site.host], domain: 'cars', delayMs: 0 })).body[0]);
    expect((await ask('/api/sources/refresh', 'POST', { olderThanMs: 3_600_000 })).body).toEqual([]);
    handler = dealer(6);
    await expect.poll(async () => (await ask('/api/sources')).body.datasets[0].listings, { timeout: 60_000 }).toBe(6);
  });

  test('a refresh of stale sites does not take over a crawl that another program is running', async () => {
    const site = await serve(dealer(3));
    const { ask, ended, db } = await start([site.host]);
    for (const address of [site.url, `${site.url}used-cars`])
      await ended((await ask('/api/sources', 'POST', { addresses: [address], domain: 'cars', delayMs: 0 })).body[0]);
    const store = await Store.open(db);
    onTestFinished(() => store.close());
    const set = (id: number, row: object) =>
      store.write((db) => db.updateTable('crawls').set(row).where('id', '=', id).execute());
    const other = await startTestServer([], { db, allowHosts: [site.host] });
    onTestFinished(() => other.close());
    const refresh = async () => (await other.ask('/api/sources/refresh', 'POST', { olderThanMs: 3_600_000 })).body;
    await set(1, { updated_at: '2020-01-01T00:00:00.000Z' });
    await set(2, { state: 'unfinished' });
    expect(await refresh()).toEqual([]);
    await set(2, { state: 'complete' });
    expect(await refresh()).toMatchObject([{ subject: site.host }]);
  }, 120_000);

  test('a host that was not allowed is not fetched, by whatever way it is named', { timeout: 120_000 }, async () => {
    const closed = await serve(dealer(6));
    const open = await serve(({ pathname }) => (pathname === '/' ? redirect(closed.url) : undefined));
    const { ask, ended } = await start([open.host]);
    for (const [path, body] of [
      ['/api/sources', { addresses: [closed.url] }],
      ['/api/sources', { addresses: [open.url], allowHosts: [closed.host] }],
      ['/api/sources', { addresses: ['used cars'] }],
      ['/api/sources/discover', { domain: 'cars', directories: [closed.url] }],
      ['/api/sources/discover', { domain: 'cars', like: [closed.url] }],
    ]) {
      expect((await ask(path, 'POST', body)).status).toBe(400);
    }
    const [job] = (await ask('/api/sources', 'POST', { addresses: [open.url], domain: 'cars', delayMs: 0 })).body;
    expect((await ended(job)).crawl.skipped).toEqual({ 'private-address': 1 });
    expect(closed.connections).toBe(0);
  });
});
