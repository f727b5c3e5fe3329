import { expect, test } from 'vitest';
import { carCard, carList, each, extract, rows, USED_CARS } from '../learn/testing/pages.ts';

const STORY = 'has had one careful owner from new, and comes with its full service history and two keys.';

async function descriptionsOf(extra: (car: (typeof USED_CARS)[number]) => string) {
  const cards = each(USED_CARS, (car) => carCard(car, `<p class="price">£${car.price}</p>${extra(car)}`));
  return rows(await extract(carList(cards)), 'description').flat();
}

const stories = USED_CARS.map(({ model }) => `This ${model} ${STORY}`);

test('a highlighted word does not cut a description', async () => {
  expect(await descriptionsOf(({ model }) => `<p>This <mark>${model}</mark> ${STORY}</p>`)).toEqual(stories);
});

test('its heading is no part of it', async () => {
  const section = ({ model }) => `<div class="description"><h4>Description</h4><p>This ${model} ${STORY}</p></div>`;
  expect(await descriptionsOf(section)).toEqual(stories);
});

test('small print on every card is none', async () => {
  const print = '<p>Representative figures are given as a guide, and are subject to status and to our terms.</p>';
  expect(await descriptionsOf(() => print)).toEqual(USED_CARS.map(() => undefined));
});

test('nor is the title, given again', async () => {
  const cars = USED_CARS.map((car) => ({
    ...car,
    trim: `${car.trim} five-door with heated seats and a panoramic roof`,
  }));
  const again = (car) => `<p class="price">£${car.price}</p><span>${car.make} ${car.model} ${car.trim}</span>`;
  const page = await extract(carList(each(cars, (car) => carCard(car, again(car)))));
  expect(rows(page, 'description').flat()).toEqual(cars.map(() => undefined));
});
