import { createHmac } from 'node:crypto';
import { DomUtils, parseDocument } from 'htmlparser2';
import { beforeEach, describe, expect, test } from 'vitest';
import type { Fields } from '../extract/types.ts';
import { loadOntology } from '../ontology/load.ts';
import { parseQuery } from '../query/parse-query.ts';
import type { SeenPage } from '../store/sighted.ts';
import type { Store } from '../store/store.ts';
import { GOLF, listPage, money } from '../store/testing/ads.ts';
import { onBothDatabases } from '../store/testing/databases.ts';
import { atomFeed } from './feed.ts';
import { type KeepUpOptions, keepUp } from './keep-up.ts';
import { SavedSearches } from './saved-searches.ts';
import { type Receiver, startReceiver } from './testing/receiver.ts';

const ontology = await loadOntology();
const car = (amount: number, more: Fields = {}, currency?: string) => ({
  title: 'Fiat Panda',
  make: 'Fiat',
  price: money(amount, currency),
  ...more,
});
const golf = (amount: number) => ({ ...GOLF, price: money(amount) });
const inMinutes = (minutes: number): KeepUpOptions => ({ clock: () => new Date(Date.now() + minutes * 60_000) });

onBothDatabases((database) => {
  let location: string;
  let store: Store;
  let searches: SavedSearches;
  let seen: number;
  beforeEach(async () => {
    location = await database.newLocation();
    store = await database.open(location);
    searches = new SavedSearches(store);
    seen = 0;
  });

  /** The alerts that these pages raise. */
  async function news(...pages: SeenPage[]) {
    await store.add(pages, ontology);
    await keepUp(store);
    const alerts = (await searches.alerts(1)).reverse().slice(seen);
    seen += alerts.length;
    return alerts.map(
      ({ data: { listing, cut } }) =>
        `${listing.url!.split('/').at(-1)}${cut ? ` ${cut.from.amount}>${cut.to.amount}` : ''}`,
    );
  }

  describe('alerts', () => {
    const save = (query = 'price < 13000 EUR') => searches.add({ domain: 'cars', query });

    test('tell new matches and price cuts once, and not what matched before', async () => {
      await store.add([listPage('one', { a: car(9000), b: car(15_000) })], ontology);
      await save();
      expect(await news()).toEqual([]);
      const next = listPage('one', { a: car(8500), b: car(12_000), c: car(7000), d: car(20_000) }, { day: 2 });
      expect(await news(next)).toEqual(['a 9000>8500', 'b', 'c']);
      expect(await news(next)).toEqual([]);
      expect(
        await news(listPage('one', { a: car(8900), c: car(7000, { year: 2015 }), d: car(19_000) }, { day: 3 })),
      ).toEqual([]);
      expect(
        await news(listPage('one', { a: car(8800) }, { day: 4 }), listPage('one', { a: car(8000) }, { day: 5 })),
      ).toEqual(['a 8900>8000']);
    });

    test('tell a listing that matches only once more is known of it', async () => {
      await save('colour = red');
      expect(await news(listPage('one', { a: car(9000) }))).toEqual([]);
      expect(await news(listPage('one', { a: car(9000, { colour: 'red' }) }, { day: 2 }))).toEqual(['a']);
    });

    test('take no older page, other currency or new exchange rate for news', async () => {
      await store.add(
        [listPage('one', { a: car(9000), b: car(9000, {}, 'GBP'), c: car(20_000, {}, 'GBP') }, { day: 9 })],
        ontology,
      );
      await save();
      expect(await news(listPage('one', { a: car(9900) }, { day: 1 }))).toEqual([]);
      expect(await news(listPage('one', { a: car(7000, {}, 'GBP') }, { day: 10 }))).toEqual([]);
      const weakPound = { ...ontology, rates: { ...ontology.rates, GBP: 2 }, ratesDate: '2999-01-01' };
      await store.add(
        [listPage('one', { b: car(9000, {}, 'GBP'), c: car(20_000, {}, 'GBP'), d: car(50_000) }, { day: 11 })],
        weakPound,
      );
      expect(await store.count(parseQuery(weakPound, 'cars', 'price < 13000 EUR'))).toBe(3);
      expect(await keepUp(store, { ontology: weakPound })).toMatchObject({ matches: 0, cuts: 0 });
    });

    test('tell a thing once, on however many sites it stands, and its cut once', async () => {
      await save();
      expect(await news(listPage('one', { a: GOLF }), listPage('two', { b: GOLF }))).toEqual(['a']);
      expect(await news(listPage('three', { c: GOLF }))).toEqual([]);
      expect(
        await news(listPage('one', { a: golf(11_900) }, { day: 2 }), listPage('two', { b: golf(11_900) }, { day: 2 })),
      ).toEqual(['a 12490>11900']);
      expect(await news(listPage('three', { c: golf(11_900) }, { day: 3 }))).toEqual([]);
      expect(await news(listPage('three', { c: golf(11_500) }, { day: 4 }))).toEqual(['c 11900>11500']);
    });

    test('tell a cut once that its duplicates show in two currencies, and the next one too', async () => {
      await save();
      const pounds = (euros: number) => money(Math.round((euros * ontology.rates.GBP * 1.005) / 10) * 10, 'GBP');
      const vin = 'WVWZZZ1KZAW123456';
      const one = (euros: number, day: number) => listPage('one', { a: { ...golf(euros), vin } }, { day });
      const two = (euros: number, day: number) =>
        listPage('two', { b: { ...GOLF, vin, price: pounds(euros) } }, { day });
      expect(await news(one(12_490, 1), two(12_490, 1))).toEqual(['a']);
      expect(await news(one(11_900, 2), two(11_900, 2))).toEqual(['a 12490>11900']);
      expect(await news(one(11_700, 3))).toEqual(['a 11900>11700']);
      expect(await news(two(11_700, 4))).toEqual([]);
    });

    test('take lower pay for no cut', async () => {
      const job = (amount: number, day: number) =>
        listPage(
          'one',
          { a: { title: 'Nurse', salary: { ...money(amount), period: 'month' } } },
          { domain: 'jobs', day },
        );
      await searches.add({ domain: 'jobs' });
      expect([await news(job(3000, 1)), await news(job(2800, 2))]).toEqual([['a'], []]);
    });

    test('wait while their query cannot be read, and then miss nothing', async () => {
      await save('year > 2000');
      await store.add([listPage('one', { a: GOLF })], ontology);
      const domains = ontology.domains.map((domain) => ({
        ...domain,
        attributes: domain.attributes.filter(({ name }) => name !== 'year'),
      }));
      await keepUp(store, { ontology: { ...ontology, domains } });
      expect((await searches.get(1)).problem).toContain('year');
      expect(await news()).toEqual(['a']);
      expect((await searches.get(1)).problem).toBeUndefined();
    });

    test('keep crawled text as text in the feed', async () => {
      const search = await searches.add({ domain: 'cars', name: 'A & <b>', language: 'de' });
      const title = '<script>alert(1)</script> ]]> &amp; "x"';
      const page = listPage('one', { a: car(9000, { title, description: 'a\u0001b\uffff', fuel: 'petrol' }) });
      await news(page);
      const [alert] = await searches.alerts(1);
      const unsafe = {
        ...alert,
        data: { ...alert.data, listing: { ...alert.data.listing, url: 'javascript:alert(1)' } },
      };
      const xml = atomFeed(search, [alert, unsafe], ontology);
      const all = (name: string) => DomUtils.getElementsByTagName(name, parseDocument(xml, { xmlMode: true }));
      expect(all('title').map(DomUtils.textContent).slice(0, 2)).toEqual(['A & <b>', `${title} · 9.000\u00a0€`]);
      expect(DomUtils.textContent(all('content')[0])).toContain('Kraftstoff: Benzin');
      expect(all('link').map(({ attribs }) => attribs.href)).toEqual(['https://one.example/a']);
      expect(xml).not.toMatch(/(?!\n)\p{Cc}|\uffff|<script/u);
    });
  });

  describe('a webhook', () => {
    async function hook(count: number, ...answers: Receiver['answers']) {
      const receiver = await startReceiver(...answers);
      const { webhook } = await searches.add({ domain: 'cars', webhook: receiver.url, allowHosts: [receiver.host] });
      const ads = Array.from({ length: count }, (_, at) => [at, car(5000 + at)]);
      await store.add([listPage('one', Object.fromEntries(ads))], ontology);
      return Object.assign(receiver, { secret: webhook!.secret! });
    }
    const idsAt = ({ requests }: Receiver) => requests.map(({ headers }) => headers['webhook-id']);

    test('gets the same signed alert again after a failure and a restart', async () => {
      const receiver = await hook(2, 500);
      expect((await keepUp(store)).failures).toEqual([{ search: 'cars', error: 'it answered 500', again: true }]);
      const { webhook } = await searches.get(1);
      expect(webhook).toMatchObject({ waiting: 2, error: 'it answered 500' });
      await store.close();
      store = await database.open(location);
      expect(await keepUp(store, inMinutes(1))).toMatchObject({ delivered: 2 });
      expect(await keepUp(store, inMinutes(600))).toMatchObject({ delivered: 0 });
      const [first, other, again] = receiver.requests;
      expect([again.body, idsAt(receiver)[2]]).toEqual([first.body, JSON.parse(first.body).id]);
      expect(other.body).not.toBe(first.body);
      const signed = `${again.headers['webhook-id']}.${again.headers['webhook-timestamp']}.${again.body}`;
      const key = Buffer.from(receiver.secret.replace('whsec_', ''), 'base64');
      expect(again.headers['webhook-signature']).toBe(
        `v1,${createHmac('sha256', key).update(signed).digest('base64')}`,
      );
    });

    test('is tried ever more seldom, ten times, and again on request', async () => {
      const receiver = await hook(1, ...Array(10).fill(503));
      const start = Date.now();
      const counts = [];
      for (const hours of [0, 0, 0.01, 0.02, 0.2, 0.3, 1, 2, 100, 200, 300, 400, 500, 600, 700]) {
        await keepUp(store, { clock: () => new Date(start + hours * 3_600_000) });
        counts.push(receiver.requests.length);
      }
      expect(counts).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 9, 10, 10]);
      expect((await searches.get(1)).webhook).toMatchObject({ waiting: 0, failed: 1 });
      await searches.retry(1);
      expect(await keepUp(store)).toMatchObject({ delivered: 1 });
      expect(new Set(idsAt(receiver)).size).toBe(1);
    });

    test('is left alone for as long as it asks, and for good after a 410', async () => {
      const receiver = await hook(2, (response) => response.writeHead(429, { 'retry-after': '3600' }).end(), 410);
      const counts = [];
      for (const minutes of [0, 50, 70, 10_000])
        counts.push(await keepUp(store, inMinutes(minutes)).then(() => receiver.requests.length));
      expect(counts).toEqual([1, 1, 2, 2]);
      expect((await searches.get(1)).webhook).toMatchObject({ stopped: true, waiting: 2 });
      const other = await startReceiver();
      await searches.change(1, { webhook: other.url, allowHosts: [other.host] });
      expect(await keepUp(store, inMinutes(10_000))).toMatchObject({ delivered: 2 });
    });

    test('that refuses one alert gets the others, and its redirect is not followed', async () => {
      const receiver = await hook(2, (response) => response.writeHead(307, { location: '/elsewhere' }).end());
      expect(await keepUp(store)).toMatchObject({
        delivered: 1,
        failures: [{ error: expect.stringContaining('307') }],
      });
      expect(receiver.requests.map(({ path }) => path)).toEqual(['/hook', '/hook']);
    });

    test('that never answers times out', async () => {
      await hook(1, () => {});
      expect((await keepUp(store, { timeoutMs: 200 })).failures).toHaveLength(1);
      expect((await searches.get(1)).webhook).toMatchObject({ waiting: 1 });
    });

    test('gets each alert once from two processes', async () => {
      const receiver = await hook(12);
      // Two SQLite connections in one thread would wait for each other.
      const other = database.name === 'SQLite' ? store : await database.open(location);
      await Promise.all([keepUp(store), keepUp(other)]);
      await keepUp(store);
      expect([receiver.requests.length, new Set(idsAt(receiver)).size]).toEqual([12, 12]);
    });

    test('is taken over from a process that hangs while sending', async () => {
      let arrive = () => {};
      const arrived = new Promise<void>((resolve) => {
        arrive = resolve;
      });
      const receiver = await hook(1, () => arrive());
      const stop = new AbortController();
      const hanging = keepUp(store, { signal: stop.signal, timeoutMs: 60_000 });
      await arrived;
      expect(await keepUp(store)).toMatchObject({ delivered: 0 });
      expect(await keepUp(store, inMinutes(3))).toMatchObject({ delivered: 1 });
      stop.abort();
      await hanging;
      expect(idsAt(receiver)[1]).toBe(idsAt(receiver)[0]);
    });

    test('on a private host is refused when it is saved, and at each delivery', async () => {
      const receiver = await hook(1);
      await expect(searches.add({ domain: 'cars', webhook: receiver.url })).rejects.toThrow(
        `--allow-host ${receiver.host}`,
      );
      await expect(searches.add({ domain: 'cars', webhook: 'file:///hook' })).rejects.toThrow('http or https');
      // As if its name had been public when it was saved.
      await store.write((db) => db.updateTable('searches').set({ may_be_private: 0 }).execute());
      expect((await keepUp(store)).failures[0].error).toContain('private address');
      expect([receiver.requests, (await searches.list()).length]).toEqual([[], 1]);
    });
  });
});
