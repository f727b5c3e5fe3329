import { afterAll, beforeAll, expect, test } from 'vitest';
import { type SampleWeb, startSampleWeb } from '../../../demo/sample-web.ts';
import { expectAccessible, screenshot, settled, startApp, type TestApp } from '../../testing/browser.ts';

let app: TestApp;
let web: SampleWeb;
const hostOf = (id: string) => new URL(web.site(id).url).host;

beforeAll(async () => {
  web = await startSampleWeb({ only: ['gazette', 'peregon', 'wagenhof', 'brindle'], scale: 0.4 });
  const allowHosts = web.hosts.filter((host) => host !== hostOf('brindle'));
  app = await startApp([], { allowHosts, searxng: web.searchUrl });
});
afterAll(async () => {
  await app.close();
  await web.close();
});

const rowOf = (page, id: string) =>
  page.getByRole('listitem').filter({ has: page.getByRole('heading', { name: hostOf(id) }) });
const press = (within, name: string) => within.getByRole('button', { name, exact: true }).click();

async function start(page, seconds: string) {
  const dialog = page.getByRole('dialog');
  await dialog.getByText('More options').click();
  await dialog.getByLabel('Seconds between requests').fill(seconds);
  await press(dialog, 'Start');
}

async function add(page, id: string, seconds = '0') {
  await press(page, 'Add a site');
  await page.getByLabel('Addresses').fill(hostOf(id));
  await page.getByRole('dialog').getByLabel('Domain').selectOption('cars');
  await start(page, seconds);
}

test('a site is added, refreshed, warned of, pruned and deleted', { timeout: 240_000 }, async () => {
  const page = await app.open('/sources');
  page.setDefaultTimeout(90_000);
  await page.getByText('No listings here yet').waitFor();
  await add(page, 'brindle');
  await page.getByRole('alert').getByText('is a private address').waitFor();
  expect(web.requests).toEqual([]);
  await expectAccessible(page);
  await screenshot(page, 'sources-add');
  await press(page, 'Cancel');

  await add(page, 'gazette');
  const row = rowOf(page, 'gazette');
  await row.getByText('Complete').waitFor();
  await row.getByText('12 listings').waitFor();

  const before = web.site('gazette').listings();
  web.advance(3);
  web.site('gazette').redesign();
  await press(row, 'Refresh');
  await row.getByText(/Listings with Description fell from 100% to 0%/i).waitFor();

  await add(page, 'peregon', '30');
  await rowOf(page, 'peregon').getByRole('progressbar').waitFor();
  await expectAccessible(page);
  await screenshot(page, 'sources');
  await press(rowOf(page, 'peregon'), 'Stop');
  await rowOf(page, 'peregon').getByRole('button', { name: 'Resume' }).waitFor();

  await press(row, 'Accept');
  await row.getByRole('status').waitFor({ state: 'detached' });
  await press(row, 'Refresh');
  const left = new Set(web.listings().map(({ id }) => id));
  await row.getByText(`Gone: ${before.filter(({ id }) => !left.has(id)).length}`).waitFor();
  await press(page.locator('dl'), 'Delete gone listings');
  await press(page.getByRole('dialog'), 'Delete');
  await row.getByText('Gone:').waitFor({ state: 'detached' });

  await row.getByRole('link').click();
  await page
    .getByText(`${web.site('gazette').listings().length} listings`)
    .first()
    .waitFor();
  await page.goBack();
  await press(row, 'Actions');
  await press(row, 'Delete');
  await press(page.getByRole('dialog'), 'Delete');
  await row.waitFor({ state: 'detached' });
  expect((await app.server.ask('/api/sources')).body.datasets).toMatchObject([{ name: hostOf('peregon') }]);
});

test('on a phone, sites are discovered and one is crawled', { timeout: 240_000 }, async () => {
  const page = await app.open('/sources', { phone: true, dark: true });
  page.setDefaultTimeout(90_000);
  await settled(page);
  await press(page, 'Discover sites');
  await page.getByRole('dialog').getByLabel('Domain').selectOption('cars');
  await page.getByLabel('A directory page').fill(`${web.directoryUrl}cars/`);
  await expectAccessible(page);
  await start(page, '0');
  await page.getByText('4 of 4 checked, 3 fit').waitFor();
  const found = page.getByRole('list', { name: 'Discovered sites' }).getByRole('listitem');
  await press(found.filter({ hasText: hostOf('wagenhof') }), 'Start');
  await rowOf(page, 'wagenhof').getByText('Crawling').waitFor();
  await expectAccessible(page);
  await screenshot(page, 'sources-phone');
  expect(web.requests.filter(({ site }) => site === 'brindle')).toEqual([]);
});
