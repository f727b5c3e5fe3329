import { describe, expect, test } from 'vitest';
import { carCard, carDetail, carList, each, extract, rows, sitePage, USED_CARS } from '../learn/testing/pages.ts';

const KETTLES = [
  'Brindle Steel Kettle',
  'Harlow Glass Kettle',
  'Tamsin Travel Kettle',
  'Orwell Gooseneck Kettle',
  'Penna Jug Kettle',
];

function kettleList(extra: (index: number) => string) {
  const cards = each(
    KETTLES,
    (name, index) => `<li class="product"><a href="/p/1000${index}"><img src="/${index}.jpg"><h3>${name}</h3></a>
      <p class="price">£${30 + index}.99</p>${extra(index)}<button>Add to basket</button></li>`,
  );
  return sitePage({
    url: 'https://uk.shop.example/kettles',
    lang: 'en-GB',
    title: 'Buy kettles',
    body: `<h1>Kettles</h1><ul>${cards}</ul>`,
  });
}

describe('rare attributes need more than a mention', () => {
  test('a word in running text is no colour or condition', async () => {
    const page = await extract(
      carDetail('<p>Find us in the White Pages. This link opens in a new window, or ask for help.</p>'),
    );
    expect(page.domain).toBe('cars');
    expect(page.records[0].fields.colour).not.toBe('white');
    expect(page.records[0].fields.condition).not.toBe('new');
  });

  test('a saving is no shipping cost, and a labelled one is', async () => {
    const saving = await extract(kettleList(() => '<p>Save £4.00</p>'));
    expect(rows(saving, 'price', 'shipping')).toEqual(KETTLES.map((_, index) => [`${30 + index}.99 GBP`, undefined]));
    const shipping = await extract(kettleList(() => '<p>Delivery: £2.50</p>'));
    expect(rows(shipping, 'price', 'shipping')).toEqual(KETTLES.map((_, index) => [`${30 + index}.99 GBP`, '2.5 GBP']));
  });

  test('a value does not keep its label', async () => {
    const page = await extract(kettleList((index) => `<p class="sku">SKU: 89522${index}</p>`));
    expect(rows(page, 'sku').flat()).toEqual(KETTLES.map((_, index) => `89522${index}`));
  });

  test('a make or colour that is also a town is no location', async () => {
    const page = await extract(
      carList(each(USED_CARS, (car) => carCard(car, `<p class="price">£${car.price}</p><p>Gold</p>`))),
    );
    expect(rows(page, 'location', 'place')).toEqual(USED_CARS.map(() => [undefined, undefined]));
  });

  test('words of an address are no location where none of the cards names a place', async () => {
    const facts = (car) => `<p class="price">£${car.price}</p><p>Drive Type</p><p>Front wheels</p>`;
    const page = await extract(carList(each(USED_CARS, (car) => carCard(car, facts(car)))));
    expect(rows(page, 'location')).toEqual(USED_CARS.map(() => [undefined]));
  });

  test('words that merely hold the name of a town are no location', async () => {
    const firms = ['Leeds Motor Company', 'Derby Quality Autos', 'Bristol Trade Outlet'];
    const cards = each(USED_CARS, (car, index) =>
      carCard(car, `<p class="price">£${car.price}</p><p>${firms[index % firms.length]}</p>`),
    );
    expect(rows(await extract(carList(cards)), 'location')).toEqual(USED_CARS.map(() => [undefined]));
  });

  test('a village that the gazetteer lacks is a location where other cards have towns', async () => {
    const towns = USED_CARS.map((_, index) => ['Leeds', 'Bristol', 'Wexcombe Road', 'Sheffield', 'Derby'][index % 5]);
    const cards = each(USED_CARS, (car, index) =>
      carCard(car, `<p class="price">£${car.price}</p><p>${towns[index]}</p>`),
    );
    expect(rows(await extract(carList(cards)), 'location').flat()).toEqual(towns);
  });
});

describe('rival prices', () => {
  test('of two bare prices the lower is the reduced one', async () => {
    const page = await extract(kettleList((index) => `<p class="price">£${24 + index}.50</p>`));
    expect(rows(page, 'price').flat()).toEqual(KETTLES.map((_, index) => `${24 + index}.5 GBP`));
  });

  test('a price without tax is not taken for a reduced one', async () => {
    const page = await extract(kettleList((index) => `<p class="price">£${((30.99 + index) / 1.2).toFixed(2)}</p>`));
    expect(rows(page, 'price').flat()).toEqual(KETTLES.map((_, index) => `${30 + index}.99 GBP`));
  });
});
