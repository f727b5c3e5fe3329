/** What the examples of docs/library.md leave untried. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { startSampleWeb } from '../../demo/sample-web.ts';
import { folderWith } from '../../testing/folders.ts';
import { corpora, domains, formatPages, loadExtractor, Pipeline, Polyglean } from '../index.ts';
import { BOATS, boatPages } from '../learn/testing/corpus.ts';
import { carCard, carList, each, USED_CARS } from '../learn/testing/pages.ts';
import { openDatabase } from '../store/sqlite-driver.ts';
import { sqlite } from '../store/testing/databases.ts';

async function open(options = {}, db?: string) {
  const glean = await Polyglean.open(db ?? (await sqlite.newLocation()), options);
  onTestFinished(() => glean.close());
  return glean;
}

function carsOn(site: string, day: number, discount = 0) {
  const { url, html } = carList(each(USED_CARS, (car) => carCard({ ...car, price: car.price - discount })));
  const fetchedAt = `2025-06-0${day}T00:00:00.000Z`;
  return { source: site, url: url.replace('tarnbeck', site), bytes: Buffer.from(html), fetchedAt };
}

test('an import raises alerts and groups duplicates by itself', async () => {
  const glean = await open({ domains: ['cars'] });
  const { id } = await glean.searches.add({ domain: 'cars', query: 'make = Toyota' });
  await glean.import([carsOn('one', 1), carsOn('two', 1)]);
  await glean.import([carsOn('one', 2, 500)]);

  expect((await glean.searches.alerts(id)).map(({ type }) => type)).toEqual(['listing.price_cut', 'listing.matched']);
  expect(await glean.searches.feed(id)).toContain('Toyota Yaris');
  const yaris = await glean.listing('one.example/car/48390');
  expect((await glean.history(yaris.id)).map(({ kind }) => kind)).toEqual(['added', 'changed']);
  expect((await glean.duplicates.of(yaris.id)).map(({ site }) => site)).toEqual(['one.example', 'two.example']);
  expect(await glean.duplicates.separate(yaris.id)).toHaveLength(1);
  expect(await glean.duplicates.count()).toMatchObject({ groups: 4, separations: 1 });
  await expect(glean.history(999)).rejects.toMatchObject({ name: 'NoListingError' });
});

test('matches are counted, summed up and written, and the store is copied and emptied', async () => {
  const glean = await open({ domains: ['cars'] });
  await glean.import([carsOn('one', 1)]);
  const matches = glean.query('cars', 'price < 13000 AND lastSeen < yesterday', {
    language: 'en-GB',
    sort: ['-year'],
    limit: 2,
  });
  expect(matches.text()).toContain('13,000 GBP');
  expect(await matches.count()).toBe(3);
  expect((await text(matches.format({ format: 'csv' }))).match(/^\w+ \w+/gm)).toEqual([
    'Volkswagen Golf',
    'Ford Focus',
  ]);
  expect((await matches.facets(['fuel']))[0].values[0]).toEqual({ value: 'diesel', count: 2 });
  expect(() => glean.query('cars', '', { units: ['furlong'] })).toThrow(/no unit "furlong"/);

  const copy = await sqlite.newLocation();
  await glean.copyTo(copy);
  expect(await glean.clean({ expireAfterMs: 1000 })).toMatchObject({ expired: 5 });
  expect(await glean.prune()).toBe(5);
  const other = await open({ create: false }, copy);
  expect((await other.status()).domains).toEqual({ cars: { listings: 5, gone: 0 } });
  expect(await other.datasets.delete('https://one.example/')).toBe(5);
});

test('a site is crawled, refreshed, kept fresh and read again', async () => {
  const web = await startSampleWeb({ only: ['gazette'], scale: 0.2 });
  onTestFinished(() => web.close());
  const [glean, stop] = [await open({ domains: ['cars'] }), new AbortController()];
  const [seeds, access] = [[web.sites[0].url], { delayMs: 0, env: {}, browser: false }];
  const [{ site, listings }] = await glean.crawl(seeds, access);
  expect(listings).toBe(web.listings().length);
  expect(await glean.datasets.refresh(site, access)).toMatchObject([{ state: 'complete', added: 0 }]);
  await glean.keepFresh(seeds, { ...access, everyMs: 60_000, signal: stop.signal, onRound: () => stop.abort() });
  expect(await glean.reextract()).toMatchObject({ added: 0, failures: [] });
  expect(await glean.datasets.list()).toMatchObject([{ name: site, listings }]);
});

test("a user's domain is taught, trained and measured, and stays searchable", async () => {
  const folder = folderWith({ ...BOATS, ...boatPages(3) });
  const [boats, pages, db] = ['boats', 'pages', 'boats.sqlite'].map((name) => join(folder, name));
  await expect(Polyglean.open(db, { domains: [pages] })).rejects.toMatchObject({ name: 'DomainError' });
  expect(existsSync(db)).toBe(false);

  const glean = await open({ as: boats }, db);
  const url = 'https://ahoi.example/boote';
  await glean.import([{ source: url, url, bytes: readFileSync(join(pages, 'ahoi--list.html')) }]);
  expect(await glean.wrappers.teach(pages)).toMatchObject({ taught: 3, pages: 1, changed: 6, failures: [] });
  expect(await (await open({}, db)).query('boats', 'drive = sail').count()).toBe(3);
  expect(await corpora.form(join(folder, 'corpus'), glean)).toHaveLength(1);
  expect(await domains.suggest(boats, [pages])).toMatchObject({ pages: 6 });
  expect(await glean.wrappers.delete(url)).toBeGreaterThan(0);

  const facts = join(folder, 'facts.json');
  writeFileSync(facts, JSON.stringify(await corpora.trainFacts('bayes', [pages], { domains: [boats] })));
  await expect(loadExtractor({ facts })).resolves.toBeDefined();
  const [before] = await corpora.evaluate([pages], { domains: [boats] });
  await domains.train(boats, [pages], { store: glean });
  const [after] = await corpora.evaluate([pages], { domains: [boats] });
  expect(after.stages.fields.f1).toBeGreaterThan(before.stages.fields.f1);
});

test("a wait for another program's write is told", async () => {
  const db = await sqlite.newLocation();
  const told = [];
  const onWait = (name) => {
    told.push(name);
    other.close();
  };
  const glean = await open({ domains: ['cars'], waitMs: 15_000, onWait }, db);
  const other = openDatabase(db).exec('begin immediate');
  expect(await glean.import([carsOn('one', 1)])).toMatchObject({ added: 5 });
  expect(told).toEqual([db]);
});

test('formatPages passes over no page that failed, unless it is told to', async () => {
  const pipeline = await Pipeline.load({ domains: ['cars'] });
  const write = (options = {}) =>
    text(
      formatPages(pipeline.extract(['missing.html', carsOn('one', 1)]), pipeline.ontology, {
        format: 'json',
        ...options,
      }),
    );
  await expect(write()).rejects.toThrow(/^missing\.html: /);
  expect(JSON.parse(await write({ onFailure() {} }))).toHaveLength(5);
});
