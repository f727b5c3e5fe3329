import { expect, test } from 'vitest';
import { loadExtractor } from '../learn/load-extractor.ts';
import { teach } from '../learn/teach.ts';
import { carCard, carList, each, rows, USED_CARS } from '../learn/testing/pages.ts';
import { onBothDatabases } from './testing/databases.ts';
import { deleteWrappers, loadWrappers, saveWrapper } from './wrappers.ts';

const extractor = await loadExtractor();
const inputOf = ({ url, html }) => ({ source: url, url, bytes: Buffer.from(html) });
const redesigned = (car) => carCard(car).replaceAll('article', 'section').replace('"card"', '"tile"');

async function visit(store, page) {
  const result = extractor.extract({ ...inputOf(page), wrappers: await store.read((db) => loadWrappers(db)) });
  await store.add([{ page: result, seenAt: '2026-01-01T00:00:00Z' }], extractor.ontology);
  return result;
}

onBothDatabases((database) => {
  test("a list's template reads its last page, which has one record", async () => {
    const store = await database.open();
    const last = carList(carCard(USED_CARS[3]), '', '?page=2');
    expect(extractor.extract(inputOf(last)).kind).not.toBe('list');
    await visit(store, carList());
    const result = await visit(store, last);
    expect([result.kind, result.records[0].url, rows(result, 'model', 'price')]).toEqual([
      'list',
      'https://tarnbeck.example/car/48414',
      [['Qashqai', '7300 GBP']],
    ]);
  });

  test('so does that of plain ads, whose next page has a name of its own', async () => {
    const store = await database.open();
    const ads = (cars, after = '') =>
      carList(
        each(
          cars,
          (car) =>
            `<hr><p><b>${car.make} ${car.model}</b>, ${car.year}, ${car.miles} miles, ${car.fuel}, manual. One owner. £${car.price}.</p>`,
        ),
        after,
      );
    await visit(
      store,
      ads(
        [...USED_CARS, ...USED_CARS.map((car) => ({ ...car, price: car.price + 90 }))],
        '<a rel="next" href="/motors2.htm">Next page</a>',
      ),
    );
    const result = await visit(store, { ...ads(USED_CARS.slice(4)), url: 'https://tarnbeck.example/motors2.htm' });
    expect([result.kind, rows(result, 'model', 'price')]).toEqual(['list', [['Sportage', '15995 GBP']]]);
  });

  test('a redesign is learned, and the old template dropped', async () => {
    const store = await database.open();
    const roots = async () =>
      (await store.read((db) => loadWrappers(db, 'tarnbeck.example'))).map(({ root }) => root).sort();
    await visit(store, carList());
    await visit(store, carList(each(USED_CARS, redesigned)));
    expect(await roots()).toEqual(['article.card', 'section.tile']);
    for (let day = 0; day < 11; day++) await visit(store, carList(each(USED_CARS, redesigned)));
    expect(await roots()).toEqual(['section.tile']);
    expect((await visit(store, carList(each(USED_CARS, redesigned)))).wrapper).toBeUndefined();
  });

  test('lessons on one template add up, until they are deleted', async () => {
    const store = await database.open();
    for (const field of ['year', 'fuel']) {
      const records = [{ url: '/car/48211', [field]: null }];
      const { wrapper } = teach(extractor, inputOf(carList()), { domain: 'cars', kind: 'list', records });
      await store.write((db) => saveWrapper(db, wrapper));
    }
    expect(rows(await visit(store, carList()), 'year', 'fuel', 'make')[1]).toEqual([
      undefined,
      undefined,
      'Volkswagen',
    ]);
    expect(await store.write((db) => deleteWrappers(db, { site: 'tarnbeck.example', origin: 'taught' }))).toBe(1);
    expect(rows(await visit(store, carList()), 'year')[1]).toEqual([2019]);
  });
});
