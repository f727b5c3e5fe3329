import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import type { Fields } from '../extract/types.ts';
import { loadOntology } from '../ontology/load.ts';
import type { Condition } from '../query/syntax.ts';
import type { SeenPage } from './sighted.ts';
import { openDatabase } from './sqlite-driver.ts';
import { Store } from './store.ts';
import { onBothDatabases, sqlite } from './testing/databases.ts';
import { AD, detail, euros, JULY, JUNE, MAY, seen } from './testing/seen-pages.ts';

const ontology = await loadOntology();

let store: Store;

const add = (...pages: SeenPage[]) => store.add(pages, ontology);

async function find(name = 'cars', condition?: Condition, known = ontology) {
  const domain = known.domains.find((candidate) => candidate.name === name)!;
  const listings = [];
  for await (const listing of store.find({ ontology: known, domain, condition, order: [] })) listings.push(listing);
  return listings;
}

test('a new SQLite store and its log are readable by their owner alone', async () => {
  const file = await sqlite.newLocation();
  store = await sqlite.open(file);
  await add(detail({ title: 'Golf' }));
  expect([file, `${file}-wal`].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);
  await store.close();
});

onBothDatabases((database) => {
  beforeEach(async () => {
    store = await database.open();
  });
  afterEach(() => store.close());

  describe('identity', () => {
    test('importing a page twice adds nothing', async () => {
      const page = seen([
        [AD, { title: 'Linked' }],
        [undefined, { title: 'Twin' }],
        [undefined, { title: 'Twin' }],
      ]);
      expect(await add(page)).toEqual({ added: 3, updated: 0, unchanged: 0 });
      const before = await find();
      expect(await add(page)).toEqual({ added: 0, updated: 0, unchanged: 3 });
      expect(await find()).toEqual(before);
    });

    test.each([
      [`${AD}?utm_source=mail&gclid=x#photos`, AD, 1],
      ['http://www.autos.example/ad/17/', AD, 1],
      [`${AD};jsessionid=A1?b=2&a=%c3%a9`, `${AD}?a=%C3%A9&b=2&PHPSESSID=9`, 1],
      ['https://autos.example/ad/170001?position=3', 'https://autos.example/ad/170001?position=8', 1],
      ['https://autos.example/ad?position=3', 'https://autos.example/ad?position=8', 2],
      ['https://autos.example/ad?ref=A17', 'https://autos.example/ad?ref=A18', 2],
      ['https://autos.example/ad.php?ref=red-van', 'https://autos.example/ad.php?ref=blue-van&utm_id=1', 2],
      ['https://autos.example/ad/red-van?ref=home', 'https://autos.example/ad/red-van?ref=search', 1],
      ['https://autos.example/#/ad/17', 'https://autos.example/#/ad/18', 2],
      ['https://autos.example/', 'https://autos.example/', 2],
      ['https://autos.example/used#top', 'https://autos.example/used#top', 2],
      ['javascript:open()', 'javascript:open()', 2],
    ])('%s and %s make %i', async (first, second, count) => {
      await add(seen([[first, { title: 'One' }]]), seen([[second, { title: 'Other' }]]));
      expect(await find()).toHaveLength(count);
    });

    test('different records that share a link stay apart, and a repeated card is one', async () => {
      const [small, large] = [9000, 12000].map((amount): [string, Fields] => [
        AD,
        { title: 'Van', price: euros(amount) },
      ]);
      await add(seen([small, large, small]));
      await add(seen([large, small]));
      expect((await find()).map(({ fields }) => fields.price)).toEqual([euros(9000), euros(12000)]);
    });
  });

  describe('merging', () => {
    const card = (seenAt: string) =>
      seen([[AD, { title: 'Kia Ceed est…', image: 'small.jpg', year: 2018, price: euros(9000) }]], { seenAt });
    const page = detail({ title: 'Kia Ceed estate', image: 'large.jpg', price: euros(9500), fuel: 'diesel' });

    test.each([
      [MAY, 9500],
      [JUNE, 9500],
      [JULY, 9000],
    ])('a card of %s and a detail page give the same listing in either order', async (seenAt, price) => {
      const expected = {
        title: 'Kia Ceed estate',
        image: 'large.jpg',
        year: 2018,
        price: euros(price),
        fuel: 'diesel',
      };
      await add(card(seenAt));
      await add(page);
      expect((await find()).map(({ fields }) => fields)).toEqual([expected]);
      await store.close();
      store = await database.open();
      await add(page, card(seenAt));
      expect((await find()).map(({ fields }) => fields)).toEqual([expected]);
    });

    test('an older page fills gaps and overwrites nothing', async () => {
      await add(detail({ price: euros(8000), location: 'Nowhere' }, { seenAt: JULY }));
      await add(
        detail({ price: euros(9000), year: 2018, location: 'Graz', place: { country: 'AT' } }, { seenAt: MAY }),
      );
      const [listing] = await find();
      expect(listing).toMatchObject({ firstSeen: MAY, lastSeen: JULY });
      expect(listing.fields).toEqual({ price: euros(8000), year: 2018, location: 'Nowhere' });
      expect(listing.sightings.map(({ evidence }) => Object.keys(evidence))).toEqual([['year'], ['price', 'location']]);
    });

    test('a listing moves to the narrower domain, and the broader one still finds it', async () => {
      await add(seen([[AD, { title: 'Swift 3' }]], { domain: 'products' }));
      await add(detail({ ram: { value: 8, unit: 'GB' } }, { domain: 'laptops' }));
      for (const name of ['products', 'laptops']) {
        expect(await find(name)).toMatchObject([
          { domain: 'laptops', fields: { title: 'Swift 3', ram: { value: 8 } } },
        ]);
      }
    });
  });

  describe('search tables', () => {
    const cheap: Condition = {
      kind: 'compare',
      attribute: 'price',
      operator: '<',
      value: { kind: 'money', ...euros(1000) },
    };

    test('follow a changed price and changed rates', async () => {
      await add(detail({ price: euros(500) }));
      expect(await find('cars', cheap)).toHaveLength(1);
      await add(detail({ price: { amount: 5000, currency: 'USD' } }, { seenAt: JULY }));
      expect(await find('cars', cheap)).toHaveLength(0);
      expect(await find('cars', cheap, { ...ontology, rates: { USD: 10 }, ratesDate: '2999-01-01' })).toHaveLength(1);
    });

    test('of a broader domain catch up with what was stored while it was not loaded', async () => {
      await add(seen([[undefined, { title: 'Kettle' }]], { domain: 'products' }));
      await store.add([detail({ title: 'Swift 3' }, { domain: 'laptops' })], await loadOntology(['laptops']));
      expect(await find('products')).toHaveLength(2);
    });

    test('of two domains whose names differ in letter case stay apart', async () => {
      const cars = ontology.domains.find(({ name }) => name === 'cars')!;
      const own = { ...ontology, domains: [{ ...cars, name: 'Cars' }] };
      await add(seen([[undefined, { title: 'Golf' }]]));
      await store.add([detail({ title: 'Polo' }, { domain: 'Cars' })], own);
      expect([...(await find()), ...(await find('Cars', undefined, own))].map(({ fields }) => fields.title)).toEqual([
        'Golf',
        'Polo',
      ]);
    });

    test('take more records than one statement can', async () => {
      await add(seen(Array.from({ length: 3500 }, (_, index) => [`${AD}${index}`, { features: ['abs', 'radio'] }])));
      expect(await find('cars', { kind: 'has', attribute: 'features' })).toHaveLength(3500);
    });
  });
});

describe('a SQLite file', () => {
  let folder: string;
  let file: string;

  beforeEach(async () => {
    file = await sqlite.newLocation();
    folder = dirname(file);
    store = await Store.open(file);
  });
  afterEach(() => store.close());

  test('a closed store needs no log beside it, so a read-only folder can hold it', async () => {
    await add(detail({ title: 'First' }));
    await store.close();
    const database = openDatabase(file, { readonly: true });
    expect(database.pragma('journal_mode', { simple: true })).toBe('delete');
    database.close();
  });

  describe('a store that cannot be used', () => {
    test('is missing, or no database', async () => {
      await expect(Store.open(join(folder, 'none'), { create: false })).rejects.toThrow(/no store at/);
      writeFileSync(join(folder, 'notes'), 'These are not the listings. '.repeat(20));
      await expect(Store.open(join(folder, 'notes'))).rejects.toThrow(/not a SQLite database/);
      await expect(Store.open(folder)).rejects.toThrow(/cannot be opened/);
    });

    test("is another program's, and stays untouched", async () => {
      const other = join(folder, 'other.sqlite');
      openDatabase(other).exec('create table bookmarks (url)').close();
      const before = readFileSync(other);
      await expect(Store.open(other)).rejects.toThrow(/another program/);
      expect(readFileSync(other).equals(before)).toBe(true);
    });

    test('is newer', async () => {
      openDatabase(file).exec("insert into polyglean_migrations values ('999-future', '2099-01-01')").close();
      await expect(Store.open(file)).rejects.toThrow(/newer Polyglean/);
    });

    test('is damaged', async () => {
      await store.close();
      writeFileSync(file, readFileSync(file).fill(0x55, 100));
      await expect(Store.open(file)).rejects.toThrow(/damaged/);
    });

    test('is locked: it can be read, and written once it is free', async () => {
      await add(detail({ title: 'First' }));
      await store.close();
      const other = openDatabase(file).exec('begin immediate');
      store = await Store.open(file, { waitMs: 20 });
      const page = seen([[undefined, { title: 'Second' }]]);
      await expect(add(page)).rejects.toThrow(/locked by another program/);
      expect(await find()).toHaveLength(1);
      other.close();
      expect((await add(page)).added).toBe(1);
    });
  });
});
