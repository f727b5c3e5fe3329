import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { expectAccessible, screenshot, startApp, type TestApp } from '../testing/browser.ts';

let app: TestApp;
beforeAll(async () => {
  app = await startApp();
});
afterAll(() => app.close());

test('language and theme follow the browser, and a choice is remembered', async () => {
  const page = await app.open('/', { language: 'ar-EG', dark: true });
  const root = () =>
    page.evaluate(() => [
      document.documentElement.lang,
      document.dir,
      getComputedStyle(document.documentElement).colorScheme,
    ]);
  expect(await root()).toEqual(['ar', 'rtl', 'light dark']);
  await expectAccessible(page);
  await page.locator('select:has(option[lang=el])').selectOption('en');
  await page.getByRole('button', { name: 'Dark mode', pressed: true }).click();
  await page.getByRole('button', { name: 'Dark mode', pressed: false }).waitFor();
  await page.reload();
  await page.getByRole('banner').waitFor();
  expect(await root()).toEqual(['en', 'ltr', 'light']);
  await screenshot(page, 'shell');
});

test('on a phone the menu opens, and leads away from a page that does not exist', async () => {
  const page = await app.open('/nowhere', { phone: true });
  expect(await page.locator('h1').innerText()).toBe('There is no such page');
  expect(await page.getByRole('navigation').count()).toBe(0);
  await page.getByRole('button', { name: 'Menu' }).click();
  await expectAccessible(page);
  await page.getByRole('navigation').getByRole('link', { name: 'Search', exact: true }).click();
  await page.waitForURL(app.server.url);
  await page.goBack();
  await page.getByText('There is no such page').waitFor();
});

test('a server with a token asks for it once', async () => {
  const token = 'a-secret-of-some-length';
  const guarded = await startApp([], { token });
  onTestFinished(() => guarded.close());
  const page = await guarded.open('/');
  await page.getByLabel('Access token').fill('a guess');
  await page.keyboard.press('Enter');
  await page.getByText('That is not this server’s token.').waitFor();
  await expectAccessible(page);
  await page.getByLabel('Access token').fill(token);
  await page.keyboard.press('Enter');
  await page.getByText('No listings here yet').waitFor();
  await page.reload();
  await page.getByText('No listings here yet').waitFor();
});
