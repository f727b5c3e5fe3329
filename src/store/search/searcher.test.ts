import { expect, test } from 'vitest';
import type { Fields } from '../../extract/types.ts';
import { loadOntology } from '../../ontology/load.ts';
import { parseQuery } from '../../query/parse-query.ts';
import { reindexListings } from '../reindex-listings.ts';
import type { Store } from '../store.ts';
import { onBothDatabases } from '../testing/databases.ts';
import { Searcher } from './searcher.ts';

const ontology = { ...(await loadOntology()), rates: { EUR: 1, USD: 1.1 } };
const ask = (domain: string, text = '', ...sort: string[]) => parseQuery(ontology, domain, text, { sort });
const euros = (amount: number, period?: 'month') => ({ amount, currency: 'EUR', period });
const km = (value: number) => ({ value, unit: 'km' });
const times = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));

/** A listing's address comes from its title, so a title that comes again changes its listing. */
function fill(store: Store, domain: string, all: Fields[], seenAt = '2025-06-15T12:00:00Z') {
  const records = all.map((fields) => ({ url: `https://a.example/ad/${fields.title}`, fields, evidence: {} }));
  const list = { source: 'a', url: 'https://a.example/', encoding: 'utf-8', language: 'de', country: 'DE' };
  return store.add([{ page: { ...list, domain, confidence: 1, kind: 'list', records }, seenAt }], ontology);
}

/** Sets columns of the listings with these ids or, with none given, deletes them. */
function edit(store: Store, ids: number[], columns?: object) {
  return store.write(async (db) => {
    await (columns ? db.updateTable('listings').set(columns) : db.deleteFrom('listings'))
      .where('id', 'in', ids)
      .execute();
    await reindexListings(db, ids, ontology);
  });
}

onBothDatabases((database) => {
  async function searcherOf(domain: string, all: Fields[]) {
    const location = await database.newLocation();
    const writer = await database.open(location);
    await fill(writer, domain, all);
    const searcher = new Searcher(await database.open(location));
    const titles = async (query, options?) =>
      (await searcher.page(query, options)).listings.map(({ fields }) => fields.title);
    return { writer, searcher, titles };
  }

  test('follows what another connection adds, changes, marks as gone and deletes', async () => {
    const { writer, searcher, titles } = await searcherOf('cars', [
      { title: 'a', price: euros(1), description: 'red roof', features: ['abs', 'radio'] },
      { title: 'b', price: euros(2), description: 'red door' },
      { title: 'c', price: euros(3), description: 'red wheel', features: ['abs'] },
    ]);
    await searcher.warm(ask('cars').domain, ontology);
    expect(await titles(ask('cars', '"red" and features = abs', '-price'))).toEqual(['c', 'a']);
    const later = [
      { title: 'a', price: euros(9), description: 'blue roof', features: ['sunroof'] },
      { title: 'b', features: ['abs'] },
      ...times(100, (index) => ({ title: `new${index}`, price: euros(100 + index) })),
    ];
    await fill(writer, 'cars', later, '2025-06-16T12:00:00Z');
    expect(await titles(ask('cars', 'features = abs'))).toEqual(['b', 'c']);
    expect(await titles(ask('cars', '"red"'))).toEqual(['b', 'c']);
    expect(await titles(ask('cars', 'price < 101', '-price'))).toEqual(['new0', 'a', 'c', 'b']);
    await edit(writer, [2], { gone_at: '2025-06-17T00:00:00.000Z' });
    await edit(writer, [3]);
    expect(await titles(ask('cars', 'price < 100'))).toEqual(['a']);
    expect(await titles(ask('cars', 'price < 100 and has status'))).toEqual(['a', 'b']);
    expect(await writer.count(ask('cars', 'price < 100'))).toBe(1);
    expect(await writer.count(ask('cars', 'status = gone'))).toBe(1);
  });

  test('loads again after the tables were rebuilt, and where the log no longer reaches back', async () => {
    const { writer, titles } = await searcherOf('cars', [{ title: 'a', price: { amount: 11, currency: 'USD' } }]);
    expect(await titles(ask('cars', 'price = 10'))).toEqual(['a']);
    const otherUnits = { ...ontology, units: { ...ontology.units, mi: { ...ontology.units.mi, factor: 1 } } };
    expect(await titles(parseQuery(otherUnits, 'cars', 'price = 10'))).toEqual(['a']);
    expect(await titles(ask('cars', 'price = 10'))).toEqual(['a']);
    await fill(writer, 'cars', [{ title: 'b' }]);
    await writer.write((db) => db.deleteFrom('search:cars::changes').execute());
    await fill(writer, 'cars', [{ title: 'c' }]);
    expect(await titles(ask('cars'))).toEqual(['a', 'b', 'c']);
  });

  test('stays right when columns load during writes, and lets a caller give up', async () => {
    const cars = (price: number) => times(2500, (index) => ({ title: `t${index}`, price: euros(price) }));
    const { writer, searcher } = await searcherOf('cars', cars(1));
    const count = async (text: string, signal?) => (await searcher.page(ask('cars', text), { signal })).count;
    const controller = new AbortController();
    const abandoned = expect(count('t1', controller.signal)).rejects.toThrow('left');
    controller.abort(new Error('left'));
    const written = fill(writer, 'cars', cars(2), '2025-06-16T12:00:00Z');
    await Promise.all([abandoned, count('price = 1'), written.then(() => count(''))]);
    expect([await count('price = 1'), await count('price = 2'), await count('t249')]).toEqual([0, 2500, 11]);
    const all = [];
    for await (const { fields } of searcher.find(ask('cars', '', '-title'))) all.push(fields.title);
    expect(all).toEqual(
      times(2500, (index) => `t${index}`)
        .sort()
        .reverse(),
    );
  });

  test('shows a group once, by its first matching member, and counts it once in each value it has', async () => {
    const { writer, searcher, titles } = await searcherOf('cars', [
      { title: 'a', price: euros(5), fuel: 'diesel' },
      { title: 'b', price: euros(4), fuel: 'diesel' },
      { title: 'c', price: euros(3), fuel: 'diesel' },
      { title: 'd', price: euros(6), fuel: 'petrol' },
    ]);
    await edit(writer, [1, 3, 4], { group_id: 1 });
    const collapse = true;
    expect(await titles(ask('cars', '', 'price'), { collapse })).toEqual(['c', 'b']);
    expect(await titles(ask('cars', 'price < 6', '-price'), { collapse })).toEqual(['a', 'b']);
    expect((await searcher.page(ask('cars'), { collapse, limit: 0 })).count).toBe(2);
    expect(await searcher.values(ask('cars'), 'fuel', { collapse })).toEqual([
      { value: 'diesel', count: 2 },
      { value: 'petrol', count: 1 },
    ]);
    const { overall, rows } = await searcher.market(ask('cars'), { by: 'fuel' });
    expect(overall).toEqual({ count: 2, lowerQuartile: 3.25, median: 3.5, upperQuartile: 3.75 });
    expect(rows).toMatchObject([
      { count: 2, median: 3.5 },
      { value: 'petrol', count: 1, median: 6 },
    ]);
  });

  test('the market holds what is in no row together, and no group that has a member in one', async () => {
    const { writer, searcher } = await searcherOf('cars', [
      { title: 'a', price: euros(1) },
      { title: 'b', price: euros(2), fuel: 'diesel', year: 2020 },
      { title: 'c', price: euros(3), fuel: 'diesel', year: 2020 },
      { title: 'd', price: euros(40), fuel: 'petrol', year: 2021 },
      { title: 'e', price: euros(60) },
    ]);
    await edit(writer, [1, 2], { group_id: 1 });
    const restOf = async (by: string, limit?: number) => (await searcher.market(ask('cars'), { by, limit })).rest;
    expect(await restOf('year')).toMatchObject({ count: 1, median: 60 });
    expect(await restOf('fuel', 1)).toMatchObject({ count: 2, median: 50 });
    expect(await restOf('site')).toBeUndefined();
  });

  test('facets spell values as listings do, and ignore the conditions on their own attribute', async () => {
    const munich = { location: '80331 München', place: { city: 'München', country: 'DE' } };
    const { searcher } = await searcherOf('homes', [
      { title: 'a', type: 'studio', rooms: 1, features: ['balcony', 'pool'], ...munich },
      { title: 'b', type: 'apartment', rooms: 2.5, features: ['sea-view'], ...munich },
      { title: 'c', type: 'semi-detached', rooms: 2.5, location: 'Bad Tölz' },
      { title: 'd', type: 'land', rooms: 9 },
    ]);
    const names = ['type', 'rooms', 'features', 'location', 'country', 'site'];
    const facets = await searcher.facets(ask('homes', 'type = apartment and rooms < 3'), names);
    expect(facets.map(({ values }) => Object.fromEntries(values.map(({ value, count }) => [value, count])))).toEqual([
      { apartment: 2, studio: 1, house: 1, 'semi-detached': 1 },
      { 1: 1, 2.5: 1 },
      { outdoors: 2, balcony: 1, pool: 1, 'sea-view': 1 },
      { München: 2 },
      { DE: 2 },
      { 'a.example': 2 },
    ]);
    expect(await searcher.values(ask('homes'), 'location', { prefix: 'TOL' })).toEqual([
      { value: 'Bad Tölz', count: 1 },
    ]);
    expect(await searcher.values(ask('homes'), 'type', { limit: 1 })).toEqual([{ value: 'apartment', count: 2 }]);
  });

  test('preferences order the matches, and tell what each listing meets', async () => {
    const { searcher, titles } = await searcherOf('cars', [
      { title: 'dear', price: euros(30_000), year: 2020, fuel: 'electric' },
      { title: 'middle', price: euros(20_000), year: 2015, fuel: 'diesel' },
      { title: 'cheap', price: euros(10_000), year: 2010 },
      { title: 'silent' },
    ]);
    const cheap = { attribute: 'price', weight: 1, direction: 'low' as const };
    expect(await titles(ask('cars'), { preferences: [cheap] })).toEqual(['cheap', 'middle', 'dear', 'silent']);
    const preferences = [
      cheap,
      { attribute: 'year', weight: 1, target: 2015 },
      { attribute: 'fuel', weight: 3, value: 'electric' },
    ];
    const [first, second] = (await searcher.page(ask('cars'), { preferences })).listings;
    expect([first.fields.title, first.scores[2], second.scores]).toEqual(['dear', 1, [0.5, 1, 0]]);
  });

  test('no sale price is near a rent, however widely sale prices spread', async () => {
    const { searcher } = await searcherOf('homes', [
      ...times(5, (index) => ({ title: `sale${index}`, price: euros(40_000 + index * 200_000) })),
      ...times(5, (index) => ({ title: `rent${index}`, price: euros(500 + index * 200, 'month') })),
    ]);
    const near = async (target: number) => {
      const { listings } = await searcher.page(ask('homes'), {
        preferences: [{ attribute: 'price', weight: 1, target }],
      });
      return listings.filter(({ scores }) => scores[0] > 0.6).map(({ fields }) => fields.title);
    };
    expect([await near(900), await near(240_000)]).toEqual([['rent2'], ['sale1']]);
  });

  test('charts keep rents and sale prices apart, set outliers aside, and have round edges in dollars', async () => {
    const area = (value: number) => ({ value, unit: 'm2' });
    const rent = (amount: number) => ({ amount, currency: 'USD', period: 'month' as const });
    const { searcher } = await searcherOf('homes', [
      ...times(40, (index) => ({ title: `rent${index}`, price: rent(500 + index * 10), area: area(30 + index) })),
      { title: 'slip', price: euros(90_000, 'month') },
      ...times(3, (index) => ({ title: `sale${index}`, price: euros(200_000), area: area(80) })),
    ]);
    const histogram = await searcher.histogram(ask('homes'), 'price', { factor: 1.1, bins: 4 });
    expect(histogram).toMatchObject({ recurring: true, otherKind: 3, below: 0, above: 1 });
    expect(histogram.bins).toEqual(
      [500, 600, 700, 800].map((from) => ({
        from: expect.closeTo(from / 1.1),
        to: expect.closeTo((from + 100) / 1.1),
        count: 10,
      })),
    );
    expect((await searcher.histogram(ask('homes'), 'price', { recurring: false })).bins).toMatchObject([{ count: 3 }]);
    expect((await searcher.histogram(ask('homes'), 'firstSeen')).bins).toEqual([
      { from: 20250615, to: 20250616, count: 44 },
    ]);
    const { count, points, y } = await searcher.scatter(ask('homes'), 'area', 'price', 4);
    expect([count, y.recurring, points.map(({ x }) => Math.floor(x / 10))]).toEqual([40, true, [3, 4, 5, 6]]);
    const { rows } = await searcher.market(ask('homes'), { by: 'area' });
    expect(rows[0]).toMatchObject({ from: 30, to: 35, count: 5, median: expect.closeTo(520 / 1.1) });
    await expect(searcher.histogram(ask('homes'), 'type')).rejects.toThrow('no numbers');
  });

  test('a price stands against the likest listings of which there are enough', async () => {
    const golf = (title: string, price: number, year: number) => ({
      title,
      make: 'Volkswagen',
      model: 'Golf',
      year,
      mileage: km(50_000),
      price: euros(price),
    });
    const { searcher } = await searcherOf('cars', [
      { ...golf('ours', 10_500, 2018), fuel: 'lpg' },
      ...times(5, (index) => golf(`near${index}`, 10_000 + index * 1000, 2017 + (index % 3))),
      ...times(9, (index) => golf(`old${index}`, 2000, 2001)),
      ...times(9, (index) => ({ ...golf(`polo${index}`, 7000, 2018), model: 'Polo' })),
      { title: 'alone', make: 'Lada', price: euros(900) },
    ]);
    const { listings } = await searcher.page(ask('cars'), { limit: 30 });
    expect(await searcher.standing(listings[0], ontology)).toMatchObject({
      count: 5,
      median: 12_000,
      rank: 0.2,
      alike: [
        { attribute: 'make', value: 'Volkswagen' },
        { attribute: 'model', value: 'Golf' },
        { attribute: 'year', from: 2017, to: 2019 },
        { attribute: 'mileage' },
        { attribute: 'country', value: 'DE' },
      ],
    });
    expect(await searcher.standing(listings.at(-1), ontology)).toBeUndefined();
  });
});
