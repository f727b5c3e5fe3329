import { afterAll, beforeAll, expect, test } from 'vitest';
import { loadOntology } from '../../../src/ontology/load.ts';
import type { SeenPage } from '../../../src/store/sighted.ts';
import { Store } from '../../../src/store/store.ts';
import { GOLF, listPage, money } from '../../../src/store/testing/ads.ts';
import { startReceiver } from '../../../src/watch/testing/receiver.ts';
import { expectAccessible, screenshot, startApp, type TestApp } from '../../testing/browser.ts';

let app: TestApp;
beforeAll(async () => {
  app = await startApp([], { allowHosts: ['127.0.0.1'] });
});
afterAll(() => app.close());

async function crawled(page: SeenPage) {
  const store = await Store.open(app.server.db);
  await store.add([page], await loadOntology()).finally(() => store.close());
  await app.server.ask('/api/upkeep', 'POST');
}

test('a search is saved from its results, shows its alerts, and is edited and deleted', async () => {
  const receiver = await startReceiver(410);
  await crawled(listPage('autos', { a: GOLF }));
  let page = await app.open('/saved');
  await page.getByText('No saved searches yet').waitFor();
  await expectAccessible(page);

  page = await app.open(`/?domain=cars&q=${encodeURIComponent('price < 15000 EUR')}&lang=en`);
  await page.getByRole('button', { name: 'Save this search' }).click();
  await page.getByLabel('Name').fill('Cheap cars');
  await page.getByLabel('Webhook').fill('ftp://127.0.0.1/hook');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await page.getByRole('alert').getByText('http or https').waitFor();
  await expectAccessible(page);
  await screenshot(page, 'saved-dialog');
  await page.getByLabel('Webhook').fill(receiver.url);
  await page.keyboard.press('Enter');
  expect(await page.getByRole('textbox', { name: 'Signing secret' }).inputValue()).toMatch(/^whsec_/);
  await screenshot(page, 'saved-secret');
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Saved', exact: true }).click();
  await page.getByText('Nothing new yet').waitFor();

  const panda = { title: '<b>Fiat</b> Panda', price: money(4900, 'GBP') };
  await crawled(listPage('autos', { a: { ...GOLF, price: money(11_900) }, b: panda }, { day: 2 }));
  await page.reload();
  const alerts = page.locator('.alert-list li');
  await expect
    .poll(() => alerts.allTextContents())
    .toEqual([
      expect.stringMatching(/New.*<b>Fiat<\/b> Panda.*£4,900/),
      expect.stringMatching(/Price cut.*Golf.*€12,490.*€11,900/),
    ]);
  await page.getByText('2 not delivered').waitFor();
  await expectAccessible(page);
  await screenshot(page, 'saved');
  const feed = await fetch(await page.getByRole('textbox', { name: 'Atom feed' }).inputValue());
  expect(await feed.text()).toContain('€12,490 → €11,900');

  page = await app.open('/saved', { phone: true, dark: true });
  await page.getByText('Price cut', { exact: true }).waitFor();
  await expectAccessible(page);
  await screenshot(page, 'saved-phone');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect.poll(() => receiver.requests.length).toBe(3);

  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Name').fill('Bargains');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Bargains' }).waitFor();
  await page.getByText(`Webhook: ${receiver.host}`).waitFor();
  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await page.getByText('No saved searches yet').waitFor();
  expect((await fetch(feed.url)).status).toBe(404);
});
