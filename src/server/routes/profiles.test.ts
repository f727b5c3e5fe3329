import { afterAll, beforeAll, expect, test } from 'vitest';
import { onBothDatabases } from '../../store/testing/databases.ts';
import { startTestServer, type TestServer } from '../testing/server.ts';

const fieldValue = ({ fields }, name) => fields.find(({ attribute }) => attribute === name)?.value;

onBothDatabases((database) => {
  let server: TestServer;
  beforeAll(async () => {
    const pages = ['samples/pages/cars-en.html', 'samples/pages/cars-ru-windows-1251.html'];
    server = await startTestServer(pages, { db: await database.newLocation() });
  });
  afterAll(() => server.close());
  const get = async (path) => (await server.ask(`api/${path}`)).body;
  const save = (name, settings) => server.ask(`api/profiles/${name}`, 'PUT', settings);
  const teach = async (name, event) =>
    expect((await server.ask(`api/profiles/${name}/learned`, 'POST', event)).status).toBe(204);
  const stereotype = async (id) => (await get('stereotypes/cars')).find((one) => one.id === id);

  test('a profile gives its language, currency and units', async () => {
    await save('Ελένη', { language: 'de', currency: 'usd', units: ['mi'] });
    const { reader } = await get('domains/cars?profile=Ελένη');
    expect(reader).toMatchObject({ language: 'de', currency: 'USD', units: expect.arrayContaining(['mi']) });
    expect((await get('search/cars?profile=Ελένη&q=Preis<9000')).query.text).toBe('Preis < 9.000 USD');
  });

  test('"best" puts first what is preferred, and says why', async () => {
    const preferences = [
      { attribute: 'fuel', value: 'diesel', weight: 5 },
      { attribute: 'price', direction: 'low', weight: 1 },
    ];
    await save('thrifty', { domains: { cars: { preferences } } });
    const { listings } = await get('search/cars?profile=thrifty&sort=best');
    const diesels = listings.filter((listing) => fieldValue(listing, 'fuel') === 'diesel');
    expect(diesels.length).toBeGreaterThan(1);
    expect(listings.slice(0, diesels.length)).toEqual(diesels);
    const prices = diesels.map((listing) => fieldValue(listing, 'price').amount);
    expect(prices).toEqual(prices.toSorted((a, b) => a - b));
    expect(listings[0].reasons[0]).toMatchObject({ label: 'Fuel', text: 'Diesel', source: 'stated' });
  });

  test("the stereotype's top preference stands beside its attribute, and can be changed and put back", async () => {
    await save('parent', { domains: { cars: { stereotype: 'family' } } });
    const top = async () =>
      (await get('domains/cars?profile=parent')).attributes.find(({ name }) => name === 'body').preference;
    expect((await top()).value).toBe('estate');
    const changed = { name: { en: 'Family' }, preferences: [{ attribute: 'body', value: 'van', weight: 2 }] };
    await server.ask('api/stereotypes/cars/family', 'PUT', changed);
    expect([(await top()).value, (await stereotype('family')).origin]).toEqual(['van', 'changed']);
    await server.ask('api/stereotypes/cars/family', 'DELETE');
    expect((await top()).value).toBe('estate');
  });

  test('a profile and its stereotype learn from searches, and erasing leaves no trace in either', async () => {
    await save('one', { domains: { cars: { stereotype: 'student' } } });
    await save('other', { domains: { cars: { stereotype: 'student' } } });
    await teach('one', {
      domain: 'cars',
      q: 'make = Lada AND NOT fuel = diesel AND mileage between 40000 and 60000 km',
    });
    const { cars } = await get('profiles/one/learned');
    expect(cars).toMatchObject([
      { attribute: 'make', value: 'Lada', weight: 1 },
      { attribute: 'fuel', value: 'diesel', weight: -1 },
      { attribute: 'mileage', target: 50_000, text: '50,000\u00a0km' },
    ]);
    expect((await stereotype('student')).learned).toEqual(cars);
    expect((await get('profiles/other/learned')).cars).toEqual([]);
    const makeFor = async (name) =>
      (await get(`domains/cars?profile=${name}`)).attributes.find((one) => one.name === 'make');
    expect((await makeFor('other')).preference.value).toBe('Lada');

    await server.ask('api/profiles/one/learned?domain=cars&attribute=make', 'DELETE');
    expect((await get('profiles/one/learned')).cars).toEqual(cars.slice(1));
    expect((await makeFor('other')).preference).toBeUndefined();
    await server.ask('api/profiles/one/learned', 'DELETE');
    expect([(await get('profiles/one/learned')).cars, (await stereotype('student')).learned]).toEqual([[], []]);
  });

  test('an order by name, or by "best", teaches nothing and hides nothing', async () => {
    await save('sorter', {});
    await teach('sorter', { domain: 'cars', q: 'make = Lada', sort: 'make,best' });
    await teach('sorter', { domain: 'cars', q: '', sort: 'make' });
    expect((await get('profiles/sorter/learned')).cars).toMatchObject([{ attribute: 'make', value: 'Lada' }]);
  });

  test('it learns what opened listings have in common, unless told not to', async () => {
    const { listings } = await get('search/cars?q=make=Toyota&limit=2');
    await save('browser', {});
    await save('private', { learns: false });
    await teach('browser', { listing: listings[0].id });
    expect((await get('profiles/browser/learned')).cars).toEqual([]);
    await teach('browser', { listing: listings[1].id });
    expect((await get('profiles/browser/learned')).cars).toContainEqual(expect.objectContaining({ value: 'Toyota' }));
    await teach('private', { domain: 'cars', q: 'make = Toyota' });
    expect((await get('profiles/private/learned')).cars).toEqual([]);

    await server.ask('api/profiles/browser', 'DELETE');
    await save('browser', {});
    expect((await get('profiles/browser/learned')).cars).toEqual([]);
  });

  test.each([
    [{ currency: 'XYZ' }, /no exchange rate/],
    [{ units: ['furlong'] }, /no unit/],
    [{ domains: { cars: { preferences: [{ attribute: 'fuel', value: 'coal', weight: 1 }] } } }, /no term "coal"/],
    [
      { domains: { cars: { preferences: [{ attribute: 'make', direction: 'low', weight: 1 }] } } },
      /takes no direction/,
    ],
  ])('a faulty profile (%#) is refused', async (settings, message) => {
    expect(await save('faulty', settings)).toMatchObject({
      status: 400,
      body: { error: expect.stringMatching(message) },
    });
  });
});
