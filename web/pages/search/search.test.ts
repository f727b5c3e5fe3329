import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { corpusPages, expectAccessible, screenshot, settled, startApp, type TestApp } from '../../testing/browser.ts';

let app: TestApp;
beforeAll(async () => {
  app = await startApp(corpusPages('cars', 'homes', 'jobs'));
});
afterAll(() => app.close());

const at = (parameters) => `/?${new URLSearchParams({ domain: 'cars', ...parameters })}`;
const ask = async (q, parameters = {}, route = 'cars') =>
  (await app.server.ask(`api/search/${route}?${new URLSearchParams({ q, language: 'en-GB', ...parameters })}`)).body;
const box = (page) => page.locator('search textarea');
const button = (within, name) => within.getByRole('button', { name, exact: true });
const group = (page, name) => page.getByRole('group', { name, exact: true });
const expectBox = (page, text) => expect.poll(() => box(page).inputValue()).toBe(text);
const shownIds = (page) =>
  page
    .locator('#answers .title-link')
    .evaluateAll((links) => links.map(({ pathname }) => Number(pathname.split('/').at(-1))));

async function type(page, text) {
  await box(page).fill(text);
  await box(page).press('Enter');
}

/** The page shows what the API answers to this query, which must find something. */
async function expectAnswer(page, q, parameters = {}) {
  const { count, listings } = await ask(q, parameters);
  expect(count).toBeGreaterThan(0);
  await expect.poll(() => shownIds(page)).toEqual(listings.map(({ id }) => id));
  if ((await page.locator('html').getAttribute('lang')) !== 'en') return;
  await expect.poll(() => page.locator('.answer-count').innerText()).toMatch(new RegExp(`^${count} `));
}

test('a typed query is answered, printed with its currency, and kept in the address', async () => {
  const page = await app.open(at({}));
  await expectAnswer(page, '');
  await expectAccessible(page);
  await type(page, 'make=toyota and price<20000');
  await expectBox(page, 'Make = Toyota AND Price < 20,000 GBP');
  await expectAnswer(page, 'make = Toyota AND price < 20000 GBP');
  expect(await page.locator('.chip').allInnerTexts()).toEqual(['Make = Toyota', 'Price < 20,000 GBP']);
  expect(await group(page, 'Make').getByLabel('Toyota').isChecked()).toBe(true);
  expect(await group(page, 'Price').getByLabel('Max').inputValue()).toBe('20,000');
  await screenshot(page, 'search');

  await button(page, 'Remove Make = Toyota').click();
  await expectAnswer(page, 'price < 20000 GBP');
  await page.goBack();
  await expectBox(page, 'Make = Toyota AND Price < 20,000 GBP');
  await page.goForward();
  await expectBox(page, 'Price < 20,000 GBP');

  // In German "20,000" would be twenty.
  const shared = await app.open(page.url(), { language: 'de-DE' });
  await expectBox(shared, 'Preis < 20.000 GBP');
});

test('a slip is underlined, and its suggestion is one click away', async () => {
  const page = await app.open(at({}));
  await type(page, 'year > 2010 AND mileaje < 90000 km');
  expect(await page.locator('search mark').textContent()).toBe('mileaje');
  await expectAccessible(page);
  await screenshot(page, 'slip');
  await page.getByRole('alert').getByRole('button').click();
  await expectAnswer(page, 'year > 2010 AND mileage < 90000 km');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test.each(['es-MX', 'de-CH', 'ar-EG'])(
  'in %s, amounts keep their size as the query is refined, and the examples work',
  async (language) => {
    const page = await app.open(at({ q: 'price < 12500.5 EUR AND mileage < 150000 km', lang: 'en' }), { language });
    await expectAnswer(page, 'price < 12500.5 EUR AND mileage < 150000 km');
    await page
      .getByLabel(/Toyota|تويوتا/)
      .and(page.locator('.facet input'))
      .click();
    await expectAnswer(page, 'price < 12500.5 EUR AND mileage < 150000 km AND make = Toyota');
    const examples = await page.locator('.example').allTextContents();
    expect(examples).toHaveLength(3);
    for (const q of examples) expect(await ask(q, { language })).toHaveProperty('count');
  },
);

test('changing language, currency and units prints the query and the answers anew', async () => {
  const page = await app.open(at({ q: 'make = Toyota AND mileage < 90,000 km', lang: 'en' }));
  await page.getByLabel('Currency').selectOption('JPY');
  await page.getByLabel('Units').selectOption('km,m2');
  await expect.poll(() => page.locator('.listing-card').first().innerText()).toMatch(/¥[\s\S]*\skm/);
  await page.getByLabel('Language', { exact: true }).first().selectOption('zh-Hant');
  await expect.poll(() => box(page).inputValue()).toMatch(/^廠牌 = \S+ 和 /);
  await expect
    .poll(() => shownIds(page))
    .toEqual((await ask('make = Toyota AND mileage < 90000 km')).listings.map(({ id }) => id));
});

test('rows of menus write the query, by keyboard too, with parentheses where connectives mix', async () => {
  const page = await app.open(at({}));
  await button(page, 'Query builder').click();
  const row = (number) => group(page, `Condition ${number}`);
  const value = (number) => row(number).getByRole('combobox', { name: 'Value' });
  await value(1).fill('toy');
  const toyotas = (await ask('make = Toyota')).count;
  await expect
    .poll(() => row(1).getByRole('listbox').getByRole('option').allTextContents())
    .toEqual([`Toyota${toyotas}`]);
  await expectAccessible(page);
  await value(1).press('ArrowDown');
  await value(1).press('Enter');
  await expectBox(page, 'Make = Toyota');

  await button(page, 'Add a condition').click();
  await value(2).click();
  const models = row(2).getByRole('listbox').locator('bdi');
  await expect
    .poll(() => models.allTextContents())
    .toEqual((await ask('make = Toyota', { attribute: 'model' }, 'cars/values')).map(({ label }) => label));
  await row(2).getByLabel('Attribute').selectOption('year');
  await row(2).getByLabel('Comparison').selectOption('>=');
  await value(2).fill('2018');
  await value(2).press('Escape');
  await button(page, 'Add a condition').click();
  await row(3).getByLabel('Attribute').selectOption('fuel');
  await row(3).getByLabel('NOT').check();
  await value(3).click();
  await row(3).getByRole('option', { name: 'Petrol' }).click();
  await page.getByLabel('Connective').last().selectOption('or');
  await expectBox(page, 'Make = Toyota AND (Year ≥ 2018 OR NOT Fuel = Petrol)');
  expect(await group(page, 'Group in parentheses').getByLabel('Attribute').count()).toBe(2);
  await button(page, 'Move the parentheses').click();
  await button(page.locator('#builder'), 'Search').click();
  await expectAnswer(page, '(make = Toyota AND year >= 2018) OR fuel != petrol');

  await box(page).fill('colour = red XOR has vin');
  await expect
    .poll(() => page.getByLabel('Attribute', { exact: true }).evaluateAll((menus) => menus.map(({ value }) => value)))
    .toEqual(['colour', 'vin']);
  expect(await page.getByLabel('Connective').inputValue()).toBe('xor');
  await button(row(1), 'About Colour').click();
  await row(1).getByText('Matched in every language.').waitFor();
  await button(page.locator('#builder'), 'Reset').click();
  await expectAnswer(page, '');
  await expectBox(page, '');
});

test('facets and the quick form change their own conditions and keep the others', async () => {
  const page = await app.open(at({ q: 'has price OR has vin' }));
  await settled(page);
  // Two clicks before either is answered.
  await group(page, 'Fuel').evaluate((facet) => {
    for (const label of facet.querySelectorAll('label')) if (/Diesel|Hybrid/.test(label.textContent)) label.click();
  });
  await group(page, 'Year').getByLabel('Min').fill('2015');
  await page.keyboard.press('Tab');
  await page.keyboard.type('2020');
  await page.keyboard.press('Enter');
  await expectAnswer(page, '(has price OR has vin) AND fuel in (diesel, hybrid) AND year between 2015 and 2020');
  await group(page, 'Fuel').getByLabel('Diesel').click();
  await group(page, 'Year').getByLabel('Min').fill('');
  await page.keyboard.press('Enter');
  await expectBox(page, '(has Price OR has VIN) AND Fuel = Hybrid AND Year ≤ 2020');
});

test('a salary is asked for by the period that is chosen', async () => {
  const page = await app.open(at({ domain: 'jobs' }));
  await group(page, 'Salary').getByLabel('Period').selectOption('year');
  await group(page, 'Salary').getByLabel('Min').fill('30000');
  await page.keyboard.press('Enter');
  await expectBox(page, 'Salary ≥ 30,000 GBP/year');
  await group(page, 'Salary').getByLabel('Period').selectOption('month');
  await expectBox(page, 'Salary ≥ 30,000 GBP/month');
});

test('results are sorted, paged, compared side by side and exported', async () => {
  const page = await app.open(at({}));
  await page.getByLabel('Sort').selectOption('-price');
  await expectAnswer(page, '', { sort: '-price' });
  const [first] = await shownIds(page);
  await page.locator('.listing-card').first().getByRole('checkbox').check();
  await page.getByRole('link', { name: 'Next page' }).click();
  await expectAnswer(page, '', { sort: '-price', offset: 24 });
  await button(page, 'Table').click();
  await button(page.getByRole('table'), 'Year').click();
  await expectAnswer(page, '', { sort: 'year' });
  const [second] = await shownIds(page);
  await page.getByRole('table').getByRole('checkbox').first().check();
  await expectAccessible(page);

  await button(page, 'Show selected').click();
  const compared = page.getByRole('dialog').locator('.title-link');
  await expect
    .poll(() => compared.evaluateAll((links) => links.map(({ pathname }) => pathname)))
    .toEqual([first, second].map((id) => `/listings/${id}`));
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await type(page, 'make = Toyota');
  await expectAnswer(page, 'make = Toyota', { sort: 'year' });
  await button(page, 'Export').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'JSON', exact: true }).click(),
  ]);
  const records = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(records.map(({ fields }) => fields.make)).toEqual(Array((await ask('make = Toyota')).count).fill('Toyota'));
});

test('a bar narrows the search, a point opens its listing, and the market is told by any attribute', async () => {
  const page = await app.open(at({ view: 'charts' }));
  await page.locator('.scatter canvas').waitFor();
  await expectAccessible(page);
  const bar = page.locator('.histogram button:enabled').nth(1);
  const [, count] = /: (\d+) /.exec(await bar.getAttribute('aria-label'));
  await bar.click();
  await expect.poll(() => page.locator('.answer-count').innerText()).toMatch(new RegExp(`^${count} `));
  await page.goBack();

  await button(page, 'Market').click();
  await page.getByLabel('Group by').selectOption('fuel');
  const { rows } = await ask('', { by: 'fuel' }, 'cars/market');
  const cells = () => page.locator('tbody tr').first().locator('td').allTextContents();
  const [{ label, lowerQuartile, median, upperQuartile, count: listings }] = rows;
  await expect.poll(cells).toEqual([label, String(listings), lowerQuartile.text, median.text, upperQuartile.text, '']);
  await page.getByText(/converted at the rates of \d+ \w+ 20\d\d/).waitFor();
  await expectAccessible(page);

  const [{ id, x }] = (await ask('', { x: 'mileage' }, 'cars/scatter')).points.toSorted((a, b) => b.x - a.x);
  const alone = await app.open(at({ view: 'charts', q: `mileage > ${Math.floor(x) - 1} mi` }));
  const plot = alone.locator('.u-over');
  await plot.scrollIntoViewIfNeeded();
  const { width, height } = await plot.boundingBox();
  for (let y = 10; y < height && (await alone.locator('.reading').count()) === 0; y += 20) {
    await plot.hover({ position: { x: width / 2, y } });
  }
  await alone.mouse.down();
  await alone.mouse.up();
  await alone.waitForURL(`**/listings/${id}`);
});

test('a profile shows its stereotype’s preferences, gives reasons, and learns from a search', async () => {
  const preferences = [{ attribute: 'fuel', value: 'diesel', weight: 5 }];
  await app.server.ask('api/profiles/Ada', 'PUT', { domains: { cars: { stereotype: 'student', preferences } } });
  const page = await app.open(at({ sort: 'best' }));
  await page.getByRole('link', { name: 'Choose a profile' }).waitFor();
  await page.getByRole('banner').getByLabel('Profile', { exact: true }).selectOption('Ada');
  await group(page, 'Price').getByText('Student prefers: low').waitFor();
  await page.locator('.listing-card').first().getByText('Fuel: Diesel').waitFor();
  await expectAccessible(page);
  await screenshot(page, 'best');
  await type(page, 'make = Toyota');
  await expect
    .poll(async () => JSON.stringify((await app.server.ask('api/profiles/Ada/learned')).body))
    .toContain('Toyota');
});

test('no match, no listings, a bad address and a silent server each say what to do', async () => {
  const page = await app.open(at({ q: 'year > 2034' }));
  await page.getByText('Nothing matches').waitFor();
  await page.getByRole('link', { name: 'Stocks' }).click();
  await page.getByRole('link', { name: 'Add a site' }).waitFor();
  await page.route('**/api/search/cars?*', (route) => route.abort());
  await page.getByRole('link', { name: 'Cars' }).click();
  await page.getByText('The server does not answer').waitFor();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expectAnswer(page, '');

  const broken = await app.open(at({ q: 'make = (Toyota' }));
  await broken.locator('search mark').waitFor();
  await expectBox(broken, 'make = (Toyota');
  await expectAccessible(broken);
});

test.each([
  ['ar', { phone: true, dark: true }],
  ['zh-CN', { phone: true }],
  ['de', { dark: true }],
])('in %s with %j, every panel fits and is accessible', async (language, look) => {
  const page = await app.open(at({ domain: 'homes', q: 'price < 900000 EUR AND (bedrooms >= 2 OR area > 60 m2)' }), {
    language,
    ...look,
  });
  await page.locator('.listing-card').first().waitFor();
  await page.locator('search + .row button').first().click();
  if (look.phone) await page.locator('.filters-switch').click();
  await page.locator('.builder-group').waitFor();
  await expectAccessible(page);
  await screenshot(page, `search-${language}`);
});
