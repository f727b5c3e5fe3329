import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { expectAccessible, screenshot, startApp, type TestApp } from '../../testing/browser.ts';
import { fillStore } from '../../testing/sample-store.ts';

const MARKUP = '<b onclick=alert(1)>Fiat</b> Panda 1.2';
const card = (title, index, image) =>
  `<li class="car"><img src="${image}" width="300" height="200"><h2><a href="/car/${index}">${title}</a></h2>
   <p class="price">£${4 + index},250</p><p>201${index}, ${5 + index}1,000 miles, petrol, manual</p></li>`;
const ODD_PAGE = {
  source: 'odd.html',
  url: 'https://cars.example.com/used',
  bytes:
    Buffer.from(`<html lang="en"><title>Used cars for sale</title><script>document.title = 'ran'</script><style>html body{visibility:hidden!important}</style><h1>Used cars for sale</h1><ul>
    ${card(MARKUP.replaceAll('<', '&lt;'), 1, 'https://img.example.com/1.jpg')}
    ${card('Fiat Punto 1.4', 2, 'http://printer.local/2.jpg')}${card('Fiat Tipo 1.6', 3, '/3.jpg')}</ul>`),
};

const folder = mkdtempSync(join(tmpdir(), 'polyglean-app-'));
let app: TestApp;
beforeAll(async () => {
  const db = join(folder, 'store.sqlite');
  await fillStore(db, { only: ['brindle', 'gazette'], scale: 0.6 }, [8]);
  app = await startApp(['samples/pages/cars-ru-windows-1251.html', ODD_PAGE], { db });
});
afterAll(() => app.close().finally(() => rmSync(folder, { recursive: true })));

const get = async (path, parameters = {}) =>
  (await app.server.ask(`api/${path}?${new URLSearchParams({ language: 'en-GB', ...parameters })}`)).body;

async function find(q, fits = (_) => true) {
  for (const { id } of (await get('search/cars', { q, limit: 100 })).listings) {
    const listing = await get(`listings/${id}`);
    if (fits(listing)) return listing;
  }
  throw new Error(`No listing of "${q}" fits.`);
}

test('values stand beside the original words, which lead to their marks on the stored page', async () => {
  const page = await app.open('/?domain=cars&q=language = ru AND make = Toyota', { language: 'el' });
  await page.locator('.title-link').first().click();
  const make = page.getByRole('row', { name: 'Μάρκα' });
  await expect.poll(() => make.locator('td').allInnerTexts()).toEqual(['Toyota', 'Тойота']);
  expect(await page.locator('h1 bdi').getAttribute('lang')).toBe('ru');
  expect(await page.locator('.listing-hero .price').innerText()).toMatch(/^≈.*€\s+.*(₽|RUB)$/);
  await page.frameLocator('iframe').locator(':target').waitFor();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await make.getByRole('button').click();
  await expect.poll(() => page.frameLocator('iframe').locator(':target').innerText()).toBe('Тойота');
  await expectAccessible(page);

  await page.goBack();
  await expect.poll(() => page.locator('search textarea').inputValue()).toContain('Μάρκα = Toyota');
});

test('a price cut is charted and told, with how the price stands and a link to the source', async () => {
  const listing = await find('has price', ({ prices, standing, url }) => prices.length > 1 && standing && url);
  const page = await app.open(`/listings/${listing.id}`, { phone: true, dark: true });
  await page.getByRole('img', { name: 'Price history' }).locator('canvas').waitFor();
  expect(await page.locator('.timeline li', { hasText: 'Price:' }).first().locator('bdi').allInnerTexts()).toEqual(
    listing.prices.slice(-2).map(({ text }) => text),
  );
  expect(await page.locator('.standing-figures').innerText()).toContain(listing.standing.median.text);
  const source = page.getByRole('link', { name: 'View on' });
  expect([await source.getAttribute('href'), await source.getAttribute('rel')]).toEqual([
    listing.url,
    'noreferrer nofollow',
  ]);
  await expectAccessible(page);
  await screenshot(page, 'listing');
});

test('duplicates are shown once with all their offers, until the user parts them', async () => {
  const { group, id } = await find('has group', ({ others }) => others.length === 1 && !others[0].goneAt);
  const page = await app.open(`/?domain=cars&q=group = ${group}`);
  await page.getByText('2 offers').waitFor();
  expect(await page.locator('.listing-card').count()).toBe(1);
  const before = (await get('search/cars')).count;
  await page.locator('.title-link').click();
  await expect.poll(() => page.locator('.offers li').count()).toBe(2);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Not the same' }).click();
  await page.locator('.offers').waitFor({ state: 'detached' });
  expect((await get(`listings/${id}`)).others).toEqual([]);
  expect((await get('search/cars')).count).toBe(before + 1);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => page.locator('.offers li').count()).toBe(2);
  expect((await get('search/cars')).count).toBe(before);
});

test('gone listings come only when asked for, and are marked', async () => {
  const { id, fields } = await find('status = gone AND has mileage', ({ others }) => others.length === 0);
  const { value } = fields.find(({ attribute }) => attribute === 'mileage');
  const page = await app.open(`/?domain=cars&q=mileage = ${value.value} ${value.unit}`);
  await page.getByText('Nothing matches').waitFor();
  await page.getByLabel('Include listings that are gone').click();
  await page.locator('.listing-card').getByText('Gone', { exact: true }).waitFor();
  await expectAccessible(page);
  await page.locator(`a[href="/listings/${id}"]`).click();
  await page.getByText('has been gone from its site').waitFor();
});

test('a page’s words stay text, it shows though its scripts do not run, and pictures come only from public hosts', async () => {
  const page = await app.open('/?domain=cars&q=make = Fiat&sort=year');
  await expect
    .poll(() => page.locator('.title-link').allTextContents())
    .toEqual([MARKUP, 'Fiat Punto 1.4', 'Fiat Tipo 1.6']);
  const pictures = await page
    .locator('.picture img')
    .evaluateAll((all) => all.map(({ src, referrerPolicy }) => `${src} ${referrerPolicy}`));
  expect(pictures).toEqual(['https://img.example.com/1.jpg no-referrer', 'https://cars.example.com/3.jpg no-referrer']);
  await page.locator('.title-link').first().click();
  await page.frameLocator('iframe').locator('mark').first().waitFor();
  expect(await page.locator('h1').textContent()).toBe(MARKUP);
  expect(await page.locator('iframe').getAttribute('sandbox')).toBe('');
  expect(await page.frames()[1].title()).not.toBe('ran');
});

test('a listing that is not there says so, in the user’s language', async () => {
  const page = await app.open('/listings/999999', { language: 'el' });
  expect(await page.getByRole('alert').innerText()).toMatch(/^[\p{Script=Greek}\s]+$/u);
});
