import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { allListings, scoreAgedWeb } from '../../../demo/score-duplicates.ts';
import { folderWith } from '../../../testing/folders.ts';
import type { Fields } from '../../extract/types.ts';
import { loadExtractor } from '../../learn/load-extractor.ts';
import { loadOntology } from '../../ontology/load.ts';
import { parseQuery } from '../../query/parse-query.ts';
import { deleteDataset } from '../delete-listings.ts';
import type { SeenPage } from '../sighted.ts';
import type { Store } from '../store.ts';
import { GOLF, listPage, money } from '../testing/ads.ts';
import { onBothDatabases, sqlite } from '../testing/databases.ts';
import { groupDuplicates } from './group-duplicates.ts';
import { countGroups, duplicatesOf, regroupAll, rejoinListing, separateListing, ungroupAll } from './groups.ts';

const ontology = await loadOntology();
const VIN = 'WVWZZZ1KZJW184350';
const km = (value: number) => ({ value, unit: 'km' });
const berlin = { city: 'Berlin', country: 'DE', latitude: 52.52, longitude: 13.41 };
const FLAT: Fields = {
  title: 'Bright flat',
  price: money(348_500),
  area: { value: 72.4, unit: 'm2' },
  rooms: 3,
  location: 'Berlin',
  place: berlin,
  floor: 2,
};
const JOB: Fields = { title: 'Senior Java Developer', company: 'Quillon Systems', location: 'Berlin', place: berlin };
const CARD: Fields = { title: 'Varnick Aero GX 5070 16GB Graphics Card', price: money(649) };

let store: Store;

/** Each group as the paths of its ads. */
async function groups() {
  const listings = (await allListings(store)).filter(({ group }) => group);
  const named = (group?: number) =>
    listings.filter((one) => one.group === group).map(({ url }) => url!.split('/').at(-1));
  return [...new Set(listings.map(({ group }) => named(group).sort().join('')))].sort();
}

async function add(...pages: SeenPage[]) {
  await store.add(pages, ontology);
  await groupDuplicates(store);
  return groups();
}

onBothDatabases((database) => {
  describe('two ads on two sites', () => {
    const pounds = money(Math.round(12_490 * ontology.rates.GBP * 1.01), 'GBP');
    const bare = { title: 'Car', vin: VIN };
    test.each<[string, boolean, string, Fields, Fields, string?]>([
      ['with equal facts', true, 'cars', GOLF, GOLF],
      [
        'in miles and pounds',
        true,
        'cars',
        GOLF,
        { ...GOLF, mileage: { value: 52_413, unit: 'mi' }, price: pounds },
        'de',
      ],
      ['with a rounded mileage', true, 'cars', GOLF, { ...GOLF, mileage: km(84_000) }],
      ['of which one is a little cheaper', true, 'cars', GOLF, { ...GOLF, price: money(11_900) }],
      ['with a VIN and nothing else', true, 'cars', bare, { ...GOLF, vin: 'wvw zzz1kz jw184350' }],
      ['with one VIN and a misread year', true, 'cars', { ...GOLF, vin: VIN }, { ...GOLF, vin: VIN, year: 2024 }],
      [
        'with a masked VIN',
        false,
        'cars',
        { ...bare, vin: 'WVWZZZ1KZJW******' },
        { ...bare, vin: 'WVWZZZ1KZJW******' },
      ],
      [
        'with a filler for a VIN',
        false,
        'cars',
        { ...bare, vin: '00000000000000000' },
        { ...bare, vin: '00000000000000000' },
      ],
      ['with two VINs', false, 'cars', { ...GOLF, vin: VIN }, { ...GOLF, vin: 'WVWZZZ1KZJW184351' }],
      ['with another mileage', false, 'cars', GOLF, { ...GOLF, mileage: km(84_910) }],
      ['with another year', false, 'cars', GOLF, { ...GOLF, year: 2019 }],
      ['with another engine', false, 'cars', GOLF, { ...GOLF, title: 'Volkswagen Golf 2.0 Style' }],
      [
        'that state little',
        false,
        'cars',
        { make: 'Fiat', model: 'Panda', year: 2018 },
        { make: 'Fiat', model: 'Panda', year: 2018 },
      ],
      [
        'of a flat, in square feet',
        true,
        'homes',
        FLAT,
        { ...FLAT, title: 'Helle Wohnung', area: { value: 779, unit: 'sqft' } },
        'de',
      ],
      ['of flats on two floors', false, 'homes', FLAT, { ...FLAT, floor: 3 }],
      [
        'of flats at two house numbers',
        false,
        'homes',
        { ...FLAT, location: 'Weg 12, Berlin' },
        { ...FLAT, location: 'Weg 14, Berlin' },
      ],
      ['of a job', true, 'jobs', { ...JOB, posted: '2025-05-01' }, { ...JOB, posted: '2025-05-20' }],
      ['of two jobs', false, 'jobs', JOB, { ...JOB, title: 'Junior Java Developer' }],
      [
        'with a UPC and its EAN',
        true,
        'products',
        { title: 'Cola', gtin: '249000028911', sku: 'A1' },
        { title: 'コーラ', gtin: '0249000028911', sku: 'B2' },
        'ja',
      ],
      ['of a product at two prices', true, 'products', CARD, { ...CARD, price: money(629) }],
      ['of a product and its variant', false, 'products', CARD, { title: `${CARD.title} Ti`, price: money(699) }],
    ])('%s: grouped is %s', async (_, same, domain, a, b, language = 'en') => {
      store = await database.open();
      expect(await add(listPage('one', { a }, { domain }), listPage('two', { b }, { domain, language }))).toEqual(
        same ? ['ab'] : [],
      );
      await store.close();
    });
  });
});

onBothDatabases((database) => {
  beforeEach(async () => {
    store = await database.open();
  });
  const three = () => add(listPage('one', { a: GOLF }), listPage('two', { b: GOLF }), listPage('three', { c: GOLF }));

  test('look-alikes of one site stay apart, and an ad that fits both joins neither', async () => {
    expect(await add(listPage('one', { a: GOLF }), listPage('two', { b: GOLF }))).toEqual(['ab']);
    expect(await add(listPage('one', { c: GOLF }))).toEqual([]);
    expect(await add(listPage('one', { c: { ...GOLF, mileage: km(91_000) } }, { day: 2 }))).toEqual(['ab']);
  });

  test('one site is grouped with itself by a VIN or across its languages, but never within a list', async () => {
    const ad = { ...GOLF, vin: VIN };
    expect(await add(listPage('one', { a: ad, b: ad }))).toEqual([]);
    expect(await add(listPage('one', { c: ad }))).toEqual(['ac']);
    expect(
      await add(
        listPage('two', { d: FLAT }, { domain: 'homes' }),
        listPage('two', { e: FLAT }, { domain: 'homes', language: 'de' }),
      ),
    ).toEqual(['ac', 'de']);
  });

  test('an ad that fits two unlike ones does not chain them', async () => {
    const found = await add(
      listPage('one', { a: { ...GOLF, colour: 'red' } }),
      listPage('two', { b: GOLF }),
      listPage('three', { c: { ...GOLF, colour: 'blue' } }),
    );
    expect(found).toEqual(['ab']);
  });

  test('a product is grouped with a laptop', async () => {
    const fields = { title: 'Notebook', gtin: '2012345678903' };
    expect(
      await add(
        listPage('one', { a: fields }, { domain: 'products' }),
        listPage('two', { b: fields }, { domain: 'laptops' }),
      ),
    ).toEqual(['ab']);
  });

  test('a group outlasts a cut on one site, and only what changed is compared', async () => {
    await add(listPage('one', { a: FLAT }, { domain: 'homes' }), listPage('two', { b: FLAT }, { domain: 'homes' }));
    const later = { domain: 'homes', day: 5 };
    await store.add(
      [listPage('one', { a: { ...FLAT, price: money(279_000) } }, later), listPage('two', { b: FLAT }, later)],
      ontology,
    );
    expect(await groupDuplicates(store)).toEqual({ compared: 1, regrouped: 0 });
    expect(await groups()).toEqual(['ab']);
  });

  test('a separation holds through changes and regrouping, until it is taken back', async () => {
    expect(await three()).toEqual(['abc']);
    expect(await separateListing(store, 1)).toEqual([2, 3]);
    expect(await groups()).toEqual(['bc']);
    await add(
      listPage('one', { a: { ...GOLF, vin: VIN } }, { day: 2 }),
      listPage('two', { b: { ...GOLF, vin: VIN } }, { day: 2 }),
    );
    await ungroupAll(store);
    await regroupAll(store);
    expect(await groups()).toEqual(['bc']);
    expect(await countGroups(store)).toEqual({ enabled: true, groups: 1, listings: 2, separations: 2 });
    await rejoinListing(store, 1);
    expect((await duplicatesOf(store, 3)).map(({ id }) => id)).toEqual([1, 2, 3]);
    await expect(separateListing(store, 99)).rejects.toThrow('There is no listing 99.');
  });

  test('ungrouping gives the listings back as they were, and lasts', async () => {
    await store.add([listPage('one', { a: GOLF }), listPage('two', { b: GOLF })], ontology);
    const before = await allListings(store);
    const grouped = () => store.count(parseQuery(ontology, 'cars', 'has group'));
    await groupDuplicates(store);
    expect(await grouped()).toBe(2);
    expect(await ungroupAll(store)).toBe(2);
    expect([await allListings(store), await grouped()]).toEqual([before, 0]);
    expect(await add(listPage('three', { c: GOLF }))).toEqual([]);
    await regroupAll(store);
    expect(await groups()).toEqual(['abc']);
  });

  test('deleted listings leave their groups', async () => {
    await three();
    await deleteDataset(store, ontology, 'one.example');
    expect(await add()).toEqual(['bc']);
    await deleteDataset(store, ontology, 'two.example');
    expect(await add()).toEqual([]);
  });

  test('a GTIN on more sites than a block holds makes one group, which outlasts changes', async () => {
    const shops = (count: number, day: number) =>
      Array.from({ length: count }, (_, shop) =>
        listPage(
          `shop${shop}`,
          { x: { title: 'Cola', gtin: '2012345678903', price: money(day) } },
          { domain: 'products', day },
        ),
      );
    await add(...shops(70, 1));
    expect(await add(...shops(10, 2))).toEqual(['x'.repeat(70)]);
  });

  test("a user's own domain is grouped by its types, and by its own identifier", async () => {
    const folder = folderWith({
      'domain.yaml':
        'name: boats\nattributes:\n  title: { like: common.title }\n  price: { like: common.price }\n  length: { type: quantity, units: [cm, in] }\n  built: { type: number }\n  hull: { type: text, identifies: true }\n',
    });
    const boat = { title: 'Ostrell Dawn', price: money(41_750), length: { value: 945, unit: 'cm' }, built: 2004 };
    const boats = { domain: 'boats' };
    const pages = [
      listPage('one', { a: boat, c: { title: 'Dinghy', hull: 'DE-ABC12345' }, e: { ...boat, built: 2001 } }, boats),
      listPage(
        'two',
        { b: { ...boat, length: { value: 372, unit: 'in' } }, d: { title: 'Jolle', hull: 'DEABC12345' } },
        boats,
      ),
    ];
    await store.add(pages, await loadOntology([folder]));
    expect(await add()).toEqual(['ab', 'cd']);
  });

  test('in whatever steps ads come, the groups are those of one run, and hold no two of a site', async () => {
    const ad = fc.record({
      site: fc.nat(3),
      car: fc.nat(2),
      colour: fc.constantFrom('red', 'blue', undefined),
      pause: fc.boolean(),
    });
    const property = fc.asyncProperty(fc.array(ad, { minLength: 2, maxLength: 7 }), async (ads) => {
      store = await database.open();
      for (const [at, { site, car, colour, pause }] of ads.entries()) {
        const fields = {
          ...GOLF,
          mileage: km(84_351 + car * 7000),
          price: money(12_491 - car * 3000),
          ...(colour && { colour }),
        };
        await store.add([listPage(`site${site}`, { [at]: fields })], ontology);
        if (pause) await groupDuplicates(store, { ontology });
      }
      const stepwise = await add();
      for (const group of stepwise) {
        const members = [...group].map((at) => ads[Number(at)]);
        expect(new Set(members.map(({ site }) => site)).size).toBe(members.length);
        expect(new Set(members.map(({ car }) => car)).size).toBe(1);
        expect(new Set(members.flatMap(({ colour }) => colour ?? [])).size).toBeLessThan(2);
      }
      const sizes = (all: string[]) => all.map(({ length }) => length).sort();
      await ungroupAll(store, ontology);
      await regroupAll(store, { ontology });
      expect(sizes(await groups())).toEqual(sizes(stepwise));
      await store.close();
    });
    await fc.assert(property, { seed: 6, numRuns: database === sqlite ? 20 : 8 });
  });

  test('on the aged sample web, precision is 0.99 or more at a recall of 0.90 or more', {
    timeout: 240_000,
  }, async () => {
    const web = { set: 'resale' as const, seed: 7, scale: 0.7, days: [0, 2, 5] };
    const { right, precision, recall } = await scoreAgedWeb(await database.open(), await loadExtractor(), web);
    expect(right).toBeGreaterThan(120);
    expect(precision).toBeGreaterThanOrEqual(0.99);
    expect(recall).toBeGreaterThanOrEqual(0.9);
  });
});
