import { describe, expect, test } from 'vitest';
import { loadExtractor } from './load-extractor.ts';
import { readSelection, teach } from './teach.ts';
import { carCard, carDetail, carList, each, grouped, rows, USED_CARS } from './testing/pages.ts';

const extractor = await loadExtractor({ domains: ['cars'] });
const inputOf = ({ url, html }, wrappers?) => ({ source: 'test', url, bytes: Buffer.from(html), wrappers });
const spanOf = ({ html }, text, after = '') => {
  const start = html.indexOf(text, html.indexOf(after));
  return [start, start + text.length];
};

/** The true price is the small print, the distance has no unit, and the fuel has words of its own. */
const JUICE = { Petrol: 'Unleaded95', Diesel: 'Derv', Hybrid: 'Hybrid' };
const card = (car) => `<article class="card"><h2><a href="/car/${car.id}">${car.make} ${car.model} ${car.trim}</a></h2>
<p class="price">£${grouped(car.price - 500)}</p><small class="x">£${grouped(car.price)}</small>
<ul><li>${car.year}</li>${car.miles ? `<li class="o">${car.miles / 1000}</li>` : ''}<li>${JUICE[car.fuel]}</li></ul></article>`;
const page = carList(each(USED_CARS, card));
const corrections = {
  domain: 'cars',
  kind: 'list',
  records: USED_CARS.slice(0, 2).map((car) => ({
    mileage: { value: car.miles, unit: 'mi' },
    fuel: car.fuel.toLowerCase(),
    year: null,
    spans: {
      price: spanOf(page, `£${grouped(car.price)}`, `/car/${car.id}`),
      mileage: spanOf(page, `${car.miles / 1000}`, `/car/${car.id}`),
      fuel: spanOf(page, JUICE[car.fuel], `/car/${car.id}`),
    },
  })),
};
const wanted = (cars) =>
  cars.map((car) => [`${car.price} GBP`, car.miles && `${car.miles} mi`, car.fuel.toLowerCase(), undefined]);
const facts = (result) => rows(result, 'price', 'mileage', 'fuel', 'year');

describe('two corrected records', () => {
  const { wrapper, page: taught, untaught } = teach(extractor, inputOf(page), corrections);
  const stored = [JSON.parse(JSON.stringify(wrapper))];
  const others = USED_CARS.map((car, index) => ({
    ...car,
    id: car.id + 900,
    price: car.price - 210,
    miles: index === 1 ? undefined : car.miles + 100,
  }));

  test("mend the page's other records", () => {
    expect(rows(extractor.extract(inputOf(page)), 'price')[2]).toEqual(['13790 GBP']);
    expect(facts(taught)).toEqual(wanted(USED_CARS));
    expect(untaught).toEqual([]);
    const { span, text } = taught.records[3].evidence.price;
    expect([page.html.slice(...span), text]).toEqual(['£7,300', '£7,300']);
  });

  test.each([5, 1])("and a page of the site's with %i more", (count) => {
    const next = carList(each(others.slice(0, count), card), '', '?page=2');
    expect(facts(extractor.extract(inputOf(next, stored)))).toEqual(wanted(others.slice(0, count)));
  });

  test.each([
    ['another site', { ...page, url: 'https://other.example/used-cars' }],
    ['a new layout', carList(each(USED_CARS, (car) => carCard(car).replace('"card"', '"tile"')))],
    [
      'a detail page that shows such cards',
      carDetail(`<h2>Similar cars</h2><div class="results">${each(USED_CARS, card)}</div>`),
    ],
  ])('leave %s alone', (_, other) => {
    expect(extractor.extract(inputOf(other, stored)).records).toEqual(extractor.extract(inputOf(other)).records);
  });
});

test('one corrected detail page teaches the others', () => {
  const detail = (id, town) => ({
    url: `https://tarnbeck.example/car/${id}`,
    html: carDetail(`<div><b>Yard</b><i class="y">${town}</i></div><div><b>Office</b><i class="y">Leeds</i></div>`)
      .html,
  });
  const first = detail(51872, 'Nether Quillby');
  const records = [{ spans: { location: spanOf(first, 'Nether Quillby') } }];
  const { wrapper } = teach(extractor, inputOf(first), { domain: 'cars', kind: 'detail', records });
  const result = extractor.extract(inputOf(detail(60001, 'Far Oddsley Cross'), [wrapper]));
  expect(rows(result, 'location', 'price')).toEqual([['Far Oddsley Cross', '11450 GBP']]);
});

test('a selection is read as its attribute', () => {
  const list = carList();
  const read = (name, text) => readSelection(extractor, inputOf(list), 'cars', name, spanOf(list, text));
  expect([
    read('price', '8,495'),
    read('mileage', '41,200 miles'),
    read('fuel', 'Diesel'),
    read('price', 'Diesel'),
  ]).toEqual([{ amount: 8495, currency: 'GBP' }, { value: 41200, unit: 'mi' }, 'diesel', undefined]);
});

test.each([
  [[], /at least one record/],
  [[{ wings: 2 }], /no attribute "wings"/],
  [[{ spans: { price: [9, 3] } }], /span of "price"/],
  [[{ spans: { price: spanOf(page, 'Derv') } }], /no known value of "price"/],
  [[{ title: 'A boat that is not there' }], /not in the page/],
])('refuses the corrections %j', (records, message) => {
  expect(() => teach(extractor, inputOf(page), { domain: 'cars', kind: 'list', records })).toThrow(message);
});
