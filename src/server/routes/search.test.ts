import { afterAll, beforeAll, expect, test } from 'vitest';
import { onBothDatabases } from '../../store/testing/databases.ts';
import { startTestServer, type TestServer } from '../testing/server.ts';

const PAGES = ['cars-en', 'cars-ru-windows-1251', 'homes-de', 'homes-ja', 'laptops-el'].map(
  (name) => `samples/pages/${name}.html`,
);
const fieldOf = ({ fields }, name) => fields.find(({ attribute }) => attribute === name);

onBothDatabases((database) => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer(PAGES, { db: await database.newLocation() });
  });
  afterAll(() => server.close());
  const ask = (path, parameters = {}) => server.ask(`api/${path}?${new URLSearchParams(parameters)}`);
  const get = async (path, parameters) => {
    const { status, body } = await ask(path, parameters);
    expect(status, JSON.stringify(body)).toBe(200);
    return body;
  };

  test('a Greek reader gets English and Russian ads in Greek, euros and kilometres', async () => {
    const { query, listings } = await get('search/cars', { q: 'μάρκα = Toyota', language: 'el' });
    expect(query.text).toBe('Μάρκα = Toyota');
    expect(new Set(listings.map(({ language }) => language))).toEqual(new Set(['en', 'ru']));
    for (const listing of listings) {
      expect(fieldOf(listing, 'price')).toMatchObject({
        label: 'Τιμή',
        converted: true,
        text: expect.stringMatching(/^≈.*€$/),
      });
      expect(fieldOf(listing, 'mileage')).toMatchObject({
        value: { unit: 'km' },
        converted: listing.language === 'en',
      });
    }
    const russian = listings.find(({ language }) => language === 'ru');
    expect(fieldOf(russian, 'make')).toMatchObject({ text: 'Toyota', original: 'Тойота' });
  });

  test('pages follow each other in the order asked for', async () => {
    const all = await get('search/cars', { sort: '-year' });
    const years = all.listings.map((listing) => fieldOf(listing, 'year').value);
    expect(years).toEqual(years.toSorted((a, b) => b - a));
    const second = await get('search/cars', { sort: '-year', limit: 3, offset: 3 });
    expect(second).toMatchObject({ count: all.count, listings: all.listings.slice(3, 6) });
    expect((await ask('search/cars', { limit: 101 })).status).toBe(400);
  });

  test("a query prints in another language, with the reader's currency shown", async () => {
    const { text } = await get('search/cars/query', {
      q: 'price < 9000',
      written: 'en',
      language: 'de',
      currency: 'chf',
    });
    expect(text).toBe('Preis < 9.000 CHF');
  });

  test('a fault in a query has its place and the nearest name', async () => {
    const { status, body } = await ask('search/cars', { q: 'year > 2010 AND prise < 9' });
    expect([status, body]).toMatchObject([400, { start: 16, end: 21, suggestion: expect.stringMatching(/^price$/i) }]);
  });

  test.each(['en', 'el', 'zh-Hant', 'ar'])('each facet in %s finds as many as it says', async (language) => {
    const { attributes } = await get('domains/homes', { language });
    const facets = await get('search/homes/facets', { language, limit: 2 });
    expect(facets.flatMap(({ values }) => values).length).toBeGreaterThan(6);
    for (const { attribute, values } of facets) {
      const name = attributes.find((one) => one.name === attribute).typed;
      for (const { typed, count } of values) {
        const q = `${name} = ${typed}`;
        expect((await get('search/homes', { q, language, limit: 0 })).count, q).toBe(count);
      }
    }
  });

  test("statistics are in the reader's currency, and agree with the listings", async () => {
    const reader = { language: 'en-US' };
    const { listings } = await get('search/cars', { ...reader, q: 'has price', sort: 'price' });
    const prices = listings.map((listing) => fieldOf(listing, 'price').value.amount);
    const { bins, below, above, unit } = await get('search/cars/histogram', reader);
    expect([unit, bins.reduce((sum, { count }) => sum + count, below + above)]).toEqual(['USD', prices.length]);
    const { overall } = await get('search/cars/market', { ...reader, by: 'make' });
    const median = (prices[(prices.length - 1) >> 1] + prices[prices.length >> 1]) / 2;
    expect(Math.abs(overall.median.value - median)).toBeLessThan(1);
    const { points } = await get('search/cars/scatter', { ...reader, x: 'mileage' });
    const miles = fieldOf(
      listings.find(({ id }) => id === points[0].id),
      'mileage',
    ).value;
    expect([Math.round(points[0].x), 'mi']).toEqual([miles.value, miles.unit]);
  });

  test("a listing's stored page has its values marked, in a sandbox", async () => {
    const [{ id }] = (await get('search/cars', { q: 'make = Toyota AND language = ru', limit: 1 })).listings;
    expect(await get(`listings/${id}`)).toMatchObject({ sightings: [{ stored: true }], history: [{ kind: 'added' }] });
    const response = await fetch(`${server.url}api/listings/${id}/page?language=de`);
    expect(response.headers.get('content-security-policy')).toMatch(/^sandbox; default-src 'none'/);
    expect(await response.text()).toMatch(
      /<mark id="polyglean-make" data-polyglean title="Marke">(<mark[^>]*>)?Тойота</,
    );
    expect((await ask(`listings/${id}/page`, { sighting: 5 })).status).toBe(404);
  });

  test('a broader domain counts the listings of a narrower one', async () => {
    const counts = Object.fromEntries((await get('domains')).map(({ name, count }) => [name, count]));
    expect(counts).toMatchObject({ laptops: 4, products: 4, jobs: 0 });
  });

  test('an export holds every match', async () => {
    const { count } = await get('search/cars', { q: 'year > 2012' });
    expect(await get('search/cars/export', { q: 'year > 2012', format: 'json' })).toHaveLength(count);
    expect((await get('search/cars/export', { q: 'year > 2012' })).trim().split('\r\n')).toHaveLength(count + 1);
  });

  test.each([
    ['search/boats', {}, 404],
    ['listings/99999', {}, 404],
    ['listings/1e30', {}, 400],
    ['listings', { ids: '1,x' }, 400],
    ['search/cars', { q: '('.repeat(200) }, 400],
    ['search/cars', { q: '車'.repeat(4001) }, 400],
    ['search/cars', { currency: 'XYZ' }, 400],
    ['search/cars', { language: '../en' }, 400],
    ['search/cars', { sort: 'beauty' }, 400],
    ['search/cars/histogram', { attribute: 'make' }, 400],
    ['search/cars/values', { attribute: '__proto__' }, 400],
  ])('%s with bad input (%#) gets a message', async (path, parameters, status) => {
    expect(await ask(path, parameters)).toMatchObject({ status, body: { error: expect.any(String) } });
  });
});
