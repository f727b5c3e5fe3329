import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { cleanUp } from '../store/clean-up.ts';
import { historyOf } from '../store/history.ts';
import { pageOfSighting } from '../store/kept-pages.ts';
import { acceptFalls, listDatasets, refreshDataset } from './datasets.ts';
import { keepFresh } from './keep-fresh.ts';
import { carDetail, carList, carPath, nextLink, openTestStore, page, range, redirect, serve } from './testing/site.ts';

const QUICK = { delayMs: 0, retryDelayMs: 1, env: {} };

/** A dealer whose list, pages and answers a test changes between crawls. */
async function openShop(size = 12) {
  const shop = { listed: range(0, size), sold: [], answers: {} };
  const site = await serve((url) => {
    const path = url.pathname + url.search;
    if (path in shop.answers) return shop.answers[path];
    if (path === '/') return page('Welcome', '<p>A family business.</p>');
    const id = Number(/^\/car\/(\d+)$/.exec(path)?.[1]) - 1000;
    if (id >= 0) return shop.sold.includes(id) ? undefined : carDetail(id);
    if (url.pathname !== '/used-cars') return undefined;
    if (url.searchParams.has('page')) return carList(shop.listed.slice(6));
    return carList(
      shop.listed.slice(0, 6),
      shop.listed.length > 6 ? nextLink(`${path}${url.search ? '&' : '?'}page=2`) : '',
    );
  });
  const opened = await openTestStore();
  const drop = (...ids) => {
    shop.listed = shop.listed.filter((id) => !ids.includes(id));
  };
  const gone = async () =>
    (await opened.listings()).filter(({ goneAt }) => goneAt).map(({ url }) => url.slice(-4) - 1000);
  const events = async (id) => {
    const listing = (await opened.listings()).find(({ url }) => url.endsWith(carPath(id)));
    return (await historyOf(opened.store, listing.id)).map(({ kind, reason }) => reason ?? kind);
  };
  return { ...opened, shop, site, drop, gone, events };
}

describe('a listing is gone', () => {
  test('when a complete crawl no longer finds it, and is itself when it returns', async () => {
    const { site, shop, crawl, drop, gone, events } = await openShop();
    await crawl(site.url);
    drop(3);
    expect(await crawl(site.url)).toMatchObject([{ gone: 1 }]);
    expect(await gone()).toEqual([3]);
    shop.listed.push(3);
    expect(await crawl(site.url)).toMatchObject([{ gone: 0, added: 0 }]);
    expect(await events(3)).toEqual(['added', 'unlisted', 'back']);
  });

  test('when its page is, though a card lingers', async () => {
    const { site, shop, crawl, gone, events, listings, store } = await openShop();
    shop.sold = [5];
    await crawl(site.url);
    Object.assign(shop.answers, {
      [carPath(0)]: { status: 410 },
      [carPath(1)]: redirect('/'),
      [carPath(2)]: redirect('/used-cars'),
    });
    await crawl(site.url);
    await crawl(site.url);
    // The link of the fifth never worked.
    expect(await gone()).toEqual([0, 1, 2]);
    expect(await events(0)).toEqual(['added', 'page']);
    const [{ sightings }] = await listings();
    expect(
      await store.read((db) =>
        pageOfSighting(
          db,
          sightings.find(({ kind }) => kind === 'detail'),
        ),
      ),
    ).toMatchObject({ state: 'kept' });
  });

  test('from a watchlist of one', async () => {
    const { site, shop, crawl, gone } = await openShop();
    const ad = new URL(carPath(4), site.url).href;
    await crawl(ad);
    shop.sold = [4];
    expect(await crawl(ad)).toMatchObject([{ state: 'complete', falls: [] }]);
    expect(await gone()).toEqual([4]);
  });

  test('from a search only if its own page says so', async () => {
    const { site, shop, crawl, drop, gone } = await openShop();
    await crawl(`${site.url}used-cars?max=9000`);
    drop(1, 2);
    shop.sold = [2];
    await crawl(`${site.url}used-cars?max=9000`);
    expect(await gone()).toEqual([2]);
  });

  test('after 30 days in which its crawl went on without it', async () => {
    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
    onTestFinished(() => vi.useRealTimers());
    const { site, crawl, drop, gone, store, extractor } = await openShop();
    const filter = { exclude: ['*/about'] };
    await crawl(site.url, filter);
    drop(3);
    await crawl(site.url, filter);
    vi.setSystemTime(Date.now() + 31 * 86_400_000);
    await cleanUp(store, extractor.ontology);
    expect(await gone()).toEqual([]);
    await crawl(site.url, filter);
    await cleanUp(store, extractor.ontology);
    expect(await gone()).toEqual([3]);
  });
});

test.each([
  ['a failing page', { '/used-cars?page=2': { status: 500 } }, {}],
  ['a blocked page', { '/used-cars?page=2': { status: 403 } }, {}],
  ['a missing page', { '/used-cars?page=2': { status: 404 } }, {}],
  ['an empty page', { '/used-cars?page=2': page('Sorry', '<p>Come back later.</p>') }, {}],
  ['a new rule for robots', { '/robots.txt': 'User-agent: *\nDisallow: /*page=2' }, {}],
  ['a site that answers 404', { '/': { status: 404 } }, {}],
  ['a loss of all detail pages', Object.fromEntries(range(0, 9).map((id) => [carPath(id), { status: 404 }])), {}],
  ['a cap', {}, { maxPages: 3 }],
])('%s removes nothing', async (_, answers, options) => {
  const { site, shop, crawl, gone } = await openShop(9);
  await crawl(site.url);
  shop.answers = answers;
  await crawl(site.url, options);
  expect(await gone()).toEqual([]);
});

test.each([
  ['loses a page', { '/used-cars?page=2': { status: 500 } }],
  ['meets an empty page', { '/used-cars?page=2': page('Sorry', '<p>Come back later.</p>') }],
])('after weeks without a crawl, one that %s expires nothing', async (_, answers) => {
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const { site, shop, crawl, gone, store, extractor } = await openShop(9);
  const filter = { details: false };
  await crawl(site.url, filter);
  vi.setSystemTime(Date.now() + 40 * 86_400_000);
  shop.answers = answers;
  expect(await crawl(site.url, filter)).toMatchObject([{ listings: 6, falls: [] }]);
  await cleanUp(store, extractor.ontology);
  expect(await gone()).toEqual([]);
});

test('a crawl that is resumed after weeks does not expire what it found itself', async () => {
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const { site, crawl, gone, store, extractor } = await openShop();
  await crawl(site.url, { maxPages: 8 });
  vi.setSystemTime(Date.now() + 40 * 86_400_000);
  expect(await crawl(site.url)).toMatchObject([{ state: 'complete' }]);
  await cleanUp(store, extractor.ontology);
  expect(await gone()).toEqual([]);
});

test('an ad with no link stays while its title stands on a short last page that is read in part', async () => {
  const { site, shop, crawl, listings, drop, extractor } = await openShop(10);
  shop.sold = range(0, 10);
  const read = (most: number) => ({
    details: false,
    interpret: (_, reading) => {
      const result = extractor.interpret(reading);
      const records = result.records.slice(0, result.next ? undefined : most);
      return { ...result, records: records.map((record) => ({ ...record, url: undefined })) };
    },
  });
  await crawl(site.url, read(4));
  drop(6);
  await crawl(site.url, read(2));
  const all = await listings();
  expect(all).toHaveLength(10);
  expect(all.filter(({ goneAt }) => goneAt).map(({ fields }) => fields.year)).toEqual([2018]);
});

test('a sudden fall is reported, and removes nothing until it is accepted', async () => {
  const { site, shop, crawl, drop, gone, store } = await openShop();
  await crawl(site.url);
  drop(...range(5, 12));
  const [{ falls }] = await crawl(site.url);
  expect(falls).toMatchObject([{ usual: 12, now: 5 }]);
  for (const id of shop.listed) shop.answers[carPath(id)] = carDetail(id).replace(/<tr><th>Colour.*?<\/tr>/, '');
  await refreshDataset(store, site.host, QUICK);
  const [dataset] = await listDatasets(store);
  expect(dataset).toMatchObject({ name: site.host, listings: 12, gone: 0 });
  expect(dataset.crawls[0].falls).toMatchObject([falls[0], { field: 'colour', usual: 1, now: 0 }]);
  expect(await acceptFalls(store, site.host)).toBe(2);
  await refreshDataset(store, site.host, QUICK);
  expect(await gone()).toEqual(range(5, 12));
});

test('a replaced page is said to be so', async () => {
  const { site, crawl, drop, store, listings } = await openShop();
  await crawl(site.url, { details: false });
  drop(0);
  await crawl(site.url, { details: false });
  const [{ sightings }] = await listings();
  expect(await store.read((db) => pageOfSighting(db, sightings[0]))).toEqual({ state: 'replaced' });
});

test('a refresh trusts a private site only as far as its first crawl did', async () => {
  const { site, crawl, store } = await openShop();
  await crawl(site.url, { guarded: true, allowHosts: [site.host] });
  site.requests.length = 0;
  expect(await refreshDataset(store, site.host, QUICK)).toMatchObject([{ state: 'unreachable' }]);
  expect(site.requests).toEqual([]);
});

test('keeping fresh crawls and cleans up in rounds, until it is stopped', async () => {
  const { site, drop, store, extractor } = await openShop();
  const stop = new AbortController();
  const log = [];
  await keepFresh(store, extractor, {
    ...{ ...QUICK, seeds: [site.url], everyMs: 1, signal: stop.signal },
    chores: [async () => log.push('chore')],
    onRound({ reports: [{ listings, gone }] }) {
      drop(0);
      if (log.push(`${listings} ${gone}`) === 4) stop.abort();
    },
  });
  expect(log).toEqual(['chore', '12 0', 'chore', '11 1']);
});

test.each([
  ['gzip', gzipSync],
  ['br', brotliCompressSync],
  ['deflate', deflateSync],
  ['gzip', (html) => gzipSync(html).subarray(0, -8)],
  ['br', (html) => Buffer.from(html)],
])('a page that came as %s is kept whole', async (coding, compress) => {
  const { site, shop, crawl, listings, store } = await openShop();
  const html = carList(range(0, 6));
  shop.answers['/used-cars'] = { body: compress(html), headers: { 'content-encoding': coding } };
  await crawl(`${site.url}used-cars`, { details: false });
  const [{ sightings }] = await listings();
  expect(String((await store.read((db) => pageOfSighting(db, sightings[0]))).bytes)).toBe(html);
});
