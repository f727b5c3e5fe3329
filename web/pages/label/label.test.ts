import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readCorpus } from '../../../src/learn/corpus.ts';
import { expectAccessible, screenshot, settled, startApp, type TestApp } from '../../testing/browser.ts';

const MODELS = ['Ford Focus', 'Kia Ceed', 'Opel Astra', 'Seat Leon', 'Fiat Punto', 'Mazda CX-5'];
/** The user wants the club's price, which the extractor does not take by itself. */
function listPage(number) {
  const cards = MODELS.map((model, index) => {
    const id = number * 10 + index;
    return `<li class="card"><h3><a href="/ad/${id}">${model} 1.6</a></h3>\r\n<p>${2012 + index} &middot; ${40 + id},000 km &middot; Petrol</p>
      <p class="price">&euro;${id},900</p><p class="club">\r\n Club: &euro;${id},100</p></li>`;
  });
  const html = `<html lang="en"><title>Used cars</title><script>document.title = 'ran'</script><h1>Used cars for sale</h1><ul>${cards.join('')}</ul>`;
  return { source: `page-${number}`, url: `https://cars.example/used?page=${number}`, bytes: Buffer.from(html) };
}

const corpusFolder = mkdtempSync(join(tmpdir(), 'polyglean-corpus-'));
let app: TestApp;
beforeAll(async () => {
  app = await startApp([listPage(1), listPage(2)], { corpusFolder });
});
afterAll(() => app.close().finally(() => rmSync(corpusFolder, { recursive: true })));

const storedPrices = async () =>
  (await app.server.ask('api/search/cars/export?format=json')).body.map(({ fields }) => fields.price.amount);
const field = (page, name) => page.locator('.label-take', { hasText: name });

async function markClubPrice(page, index) {
  await page
    .frameLocator('iframe')
    .locator('.club')
    .nth(index)
    .evaluate((club) => {
      const [sign, amount] = [...club.childNodes].filter((node) => node.nodeType === 3).slice(-2);
      getSelection().setBaseAndExtent(sign, 0, amount, amount.length);
    });
  await field(page, 'Price').click();
  await expect.poll(() => field(page, 'Price').innerText()).toMatch(/,100$/);
}

test('two corrected records mend the page, its site and the corpus', async () => {
  expect((await storedPrices()).map((price) => price % 1000)).toEqual(Array(12).fill(900));
  const page = await app.open('/label');
  await page.getByRole('button', { name: 'Choose stored pages' }).click();
  await page.getByText('0 of 2 labelled').waitFor();
  await expectAccessible(page);
  await page.getByRole('link', { name: /page=1/ }).click();
  await expect.poll(() => field(page, 'Price').innerText()).toContain('€10,900');
  const frame = page.frameLocator('iframe').locator('body');
  await expect
    .poll(() => frame.evaluate(() => [...(CSS.highlights.get('current') ?? [])].map(String)))
    .toContain('€10,900');

  await markClubPrice(page, 0);
  await page.getByRole('button', { name: 'Next record' }).click();
  await markClubPrice(page, 1);
  await page.getByRole('button', { name: 'Correct the other records likewise' }).click();
  await page.getByText('The other records were read again.').waitFor();
  await page.getByRole('button', { name: 'Next record' }).click();
  await expect.poll(() => field(page, 'Price').innerText()).toContain('€12,100');
  await expectAccessible(page);
  await screenshot(page, 'label');
  await page.getByRole('button', { name: 'Save and go on' }).click();
  await page.getByText('12 stored listings were updated').waitFor();
  await page.getByText('page=2').waitFor();

  expect((await storedPrices()).map((price) => price % 1000)).toEqual(Array(12).fill(100));
  const [label, ...others] = readCorpus(corpusFolder);
  expect([label.domain, label.kind, label.site, label.records.length, others]).toEqual([
    'cars',
    'list',
    'cars.example',
    6,
    [],
  ]);
  const html = Buffer.from(label.input().bytes).toString();
  expect(label.records.map(({ spans }) => html.slice(...spans.price[0]))).toEqual(
    MODELS.map((_, at) => `&euro;1${at},100`),
  );
});

test('a value can be typed or cleared, and a label opens again as it was saved', async () => {
  const [{ id }] = (await app.server.ask('api/labels')).body;
  const page = await app.open(`/label/page?id=${id}`, { phone: true });
  await page.getByRole('button', { name: 'Type Mileage' }).click();
  await page.getByRole('dialog').getByLabel('Value').fill('12k miles');
  await page.keyboard.press('Enter');
  await expect.poll(() => field(page, 'Mileage').innerText()).toMatch(/12,000\smi/);
  await page.getByRole('button', { name: 'Clear Year' }).click();
  await page.getByLabel('Use my corrections').uncheck();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save and go on' }).click();
  await page.getByText('2 of 2 labelled').waitFor();
  await page.getByRole('link', { name: /page=2/ }).click();
  await expect.poll(() => field(page, 'Mileage').innerText()).toMatch(/12,000\smi/);
  expect(await field(page, 'Year').innerText()).toContain('not stated');
});

test("a listing's page leads to its label", async () => {
  const page = await app.open('/listings/1');
  await page.getByRole('button', { name: 'Correct this page' }).click();
  await expect.poll(() => field(page, 'Price').innerText()).toContain('€10,100');
});

test('an uploaded page is marked unfit, with the guidelines at hand', async () => {
  const page = await app.open('/label');
  await page.getByRole('button', { name: 'Upload a page' }).click();
  await page.locator('input[type=file]').setInputFiles('samples/pages/cars-ru-windows-1251.html');
  await page.getByRole('dialog').getByRole('button', { name: 'Add' }).click();
  await page.frameLocator('iframe').getByText('Тойота Королла').first().waitFor();
  await settled(page);
  await page.getByRole('button', { name: 'Guidelines' }).click();
  await page.getByText('Never guess.').waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'No listings' }).click();
  await page.getByRole('button', { name: 'Save and go on' }).click();
  await page.getByText('3 of 3 labelled').waitFor();
  expect(readCorpus(corpusFolder).find(({ language }) => language === 'ru')).toMatchObject({
    domain: null,
    kind: 'other',
  });
  expect(readdirSync(corpusFolder, { recursive: true }).filter((file) => file.endsWith('.todo'))).toEqual([]);
  expect((await app.server.ask('api/labels/page?id=../store')).status).toBe(404);
});

test('the mouse selects text under a stretched link, and styles that hide a value can be turned off', async () => {
  const style = 'li{position:relative}a::after,.cover{content:"";position:absolute;inset:0}.club{display:none}';
  const html = listPage(3)
    .bytes.toString()
    .replace('<h1>', `<style>${style}</style><h1>`)
    .replaceAll('</li>', '<span class="cover"></span><noscript>Ask for Sam</noscript></li>');
  const upload = { name: 'covered.html', base64: Buffer.from(html).toString('base64') };
  const page = await app.open(`/label/page?id=${(await app.server.ask('api/labels', 'POST', upload)).body[0]}`);
  const frame = page.frameLocator('iframe');
  await field(page, 'Title').waitFor();
  const title = await frame.locator('a[data-selectable]').nth(1).boundingBox();
  // Playwright's drag waits for a timer in each frame, which never fires where scripts are forbidden.
  const browser = await page.context().newCDPSession(page);
  const steps = { mousePressed: 1, mouseMoved: title.width - 1, mouseReleased: title.width - 1 };
  for (const [type, x] of Object.entries(steps)) {
    const place = { x: title.x + x, y: title.y + 8 };
    await browser.send('Input.dispatchMouseEvent', { type, ...place, button: 'left', buttons: 1, clickCount: 1 });
  }
  await field(page, 'Title').click();
  await expect.poll(() => field(page, 'Title').innerText()).toMatch(/Kia Ceed 1\.6$/);
  expect(await frame.getByText('Ask for Sam').count()).toBe(6);
  expect(await frame.locator('.club').first().isVisible()).toBe(false);
  await page.getByLabel('own styles').uncheck();
  await frame.locator('.club').first().waitFor();
});
