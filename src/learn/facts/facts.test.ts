import { expect, test } from 'vitest';
import { factExtractorOf, METHODS } from '../../extract/facts/methods.ts';
import { DEFAULT_FACTS } from '../../extract/facts/recognized.ts';
import { trainFacts } from '../evaluation/train-facts.ts';
import { loadExtractor } from '../load-extractor.ts';
import { carCard, carList, each, rows, USED_CARS } from '../testing/pages.ts';

const read = async (facts, { url, html } = carList()) =>
  (await loadExtractor({ domains: ['cars'], facts })).extract({ source: 'test', url, bytes: Buffer.from(html) });

test.each(METHODS)('%s, trained on other sites and languages, reads a list', async (method) => {
  const model = JSON.parse(JSON.stringify(await trainFacts(method, ['corpus/cars'])));
  expect(rows(await read(factExtractorOf(model)), 'make', 'year', 'price', 'mileage')).toEqual(
    USED_CARS.map(({ make, year, price, miles }) => [make, year, `${price} GBP`, `${miles} mi`]),
  );
});

test('the default gives the same records through the interface', async () => {
  expect((await read(DEFAULT_FACTS)).records).toEqual((await read(undefined)).records);
});

test("a user's own fact extractor chooses among the recognized entities", async () => {
  const deposits = {
    name: 'deposits',
    extract: (records, domain) =>
      DEFAULT_FACTS.extract(records, domain).map((facts, index) => {
        const { entities, tokens } = records[index];
        const entity = entities.price.find(({ first }) => tokens[first].forms.includes('after "deposit"'));
        return { ...facts, price: { entity, confidence: 0.9 } };
      }),
  };
  const page = carList(
    each(USED_CARS, (car) => carCard(car, `<p class="price">£${car.price}</p><p>Deposit: £${car.year}</p>`)),
  );
  expect(rows(await read(deposits, page), 'price').flat()).toEqual(USED_CARS.map(({ year }) => `${year} GBP`));
});

test('an entity of its own making is refused', async () => {
  const inventor = {
    name: 'inventor',
    extract: (records) => records.map(() => ({ year: { entity: { value: 1 }, confidence: 1 } })),
  };
  await expect(read(inventor)).rejects.toThrow(/"inventor" gave "year" an entity/);
});
