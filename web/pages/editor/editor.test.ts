import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { expectAccessible, screenshot, settled, startApp, type TestApp } from '../../testing/browser.ts';

const root = mkdtempSync(join(tmpdir(), 'polyglean-'));
const path = (file: string) => join(root, 'motorcycles', file);
const read = (file: string) => readFileSync(path(file), 'utf8');
let app: TestApp;

beforeAll(async () => {
  app = await startApp(['samples/pages/cars-en.html'], { domainsFolder: root });
});
afterAll(() => app.close().finally(() => rmSync(root, { recursive: true })));

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const cell = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

async function look(page: Page, name: string) {
  await expectAccessible(page);
  await screenshot(page, `editor-${name}`);
}

async function submit(page: Page) {
  await page.locator('dialog [type=submit]').click();
  await page.locator('dialog').waitFor({ state: 'detached' });
  await settled(page);
}

async function save(page: Page) {
  await button(page, 'Save').click();
  await page.getByText('Unsaved changes').waitFor({ state: 'detached' });
}

test('a domain is proposed, edited, translated, tried and saved', { timeout: 180_000 }, async () => {
  const page = await app.open('/domains');
  await button(page, 'New domain').click();
  await cell(page, 'Name').fill('Motorcycles');
  await page.getByLabel('Sample pages').setInputFiles('samples/motorcycles/en.html');
  await look(page, 'new');
  await submit(page);
  await page.getByText('8 records').waitFor();
  const proposed = read('domain.yaml');

  await button(page, 'Edit: type').click();
  await page.getByLabel('Name', { exact: true }).fill('style');
  await page.getByLabel('Maximum').fill('0.1');
  await page.locator('dialog [type=submit]').click();
  await page.getByText('needs min ≤ average ≤ max').waitFor();
  await look(page, 'attribute');
  await page.getByLabel('Maximum').fill('1');
  await submit(page);
  await button(page, 'Remove: engineSize').click();
  await page.locator('.preview').getByText('689').waitFor({ state: 'detached' });
  await button(page, 'Undo').click();
  await page.locator('.preview').getByText('689').waitFor();
  await look(page, 'attributes');

  await page.getByRole('tab', { name: 'Words' }).click();
  await button(page, 'Translate').click();
  await page.getByLabel('German').check();
  await page.getByLabel('Simplified Chinese').check();
  await submit(page);
  expect(await cell(page, 'style, sport, Simplified Chinese').inputValue()).toBe('运动');
  await page.locator('.preview [type=file]').setInputFiles('samples/motorcycles/zh.html');
  await page.getByLabel('Add: 巡航').selectOption('cruiser');
  await page.getByLabel('Add: 巡航').waitFor({ state: 'detached' });
  await cell(page, 'style, Name, German').fill('Bauart');
  await cell(page, 'style, Name, German').press('Enter');
  await look(page, 'words');

  await page.getByRole('tab', { name: 'Stereotypes' }).click();
  await button(page, 'New stereotype').click();
  await page.getByLabel('Name', { exact: true }).fill('Commuter');
  await button(page, 'Add a preference').click();
  await look(page, 'stereotype');
  await submit(page);

  await page.getByRole('tab', { name: 'Diagram' }).click();
  await page.locator('main').getByLabel('Language').selectOption('de');
  await page.locator('.diagram').getByText('Bauart').waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/^<svg xmlns=.*0:0\.95:1.*stroke-dasharray.*Bauart/);

  expect(read('domain.yaml')).toBe(proposed);
  await save(page);
  expect(read('domain.yaml')).toBe(proposed.replace('  type: #', '  style: #'));
  expect(read('lexicon/de.yaml')).toContain('    name: Bauart\n');
  expect(read('lexicon/zh-Hans.yaml')).toContain('cruiser: [巡航]\n');
  expect(read('stereotypes.yaml')).toContain('direction: low');
  expect((await app.server.ask('/api/domains/motorcycles?language=de')).body.attributes).toContainEqual(
    expect.objectContaining({ name: 'style', label: 'Bauart' }),
  );
});

test('a fault is shown at its line, and a change on disk is noticed', async () => {
  await app.server.ask('/api/editor', 'POST', { name: 'tents' });
  const file = join(root, 'tents', 'domain.yaml');
  const text = readFileSync(file, 'utf8');
  const page = await app.open('/domains/tents');
  await page.getByRole('tab', { name: 'Files' }).click();
  await cell(page, 'domain.yaml').fill(text.replace('common.price', 'common.prize'));
  await button(page, 'domain.yaml:10').click();
  await look(page, 'fault');

  await cell(page, 'domain.yaml').fill(`${text}# Mine\n`);
  await page.getByRole('tab', { name: 'Words' }).waitFor();
  writeFileSync(file, `${text}# Theirs\n`);
  await button(page, 'Save').click();
  await page.getByText('Changed on disk meanwhile: domain.yaml').waitFor();
  expect(readFileSync(file, 'utf8')).toContain('# Theirs');
  await button(page, 'Keep my version').click();
  await save(page);
  expect(readFileSync(file, 'utf8')).toBe(`${text}# Mine\n`);
});

test('a built-in domain is tried on a stored page and a pasted one', async () => {
  const page = await app.open('/domains', { dark: true });
  await look(page, 'list');
  await page.getByRole('link', { name: /^Cars/ }).click();
  await page.getByLabel('Stored page').selectOption({ index: 1 });
  await page.getByText('Recognized', { exact: true }).waitFor();
  await page.getByRole('tab', { name: 'Diagram' }).click();
  await page.locator('main').getByLabel('Language').selectOption('zh-Hant');
  await page.locator('.diagram').getByText(/^里程/).waitFor();
  await look(page, 'diagram');
  await button(page, 'Paste HTML').click();
  await page
    .getByLabel('HTML', { exact: true })
    .fill('<title>A &lt;b>bold offer</title><h1>A &lt;b>bold offer</h1><p>Price: £9,000');
  await submit(page);
  await page.getByText('not recognized').waitFor();
  expect(await page.locator('.preview dd').first().innerText()).toBe('A <b>bold offer');
});

test('it fits a phone, from right to left', async () => {
  const page = await app.open('/domains/courses', { phone: true, language: 'ar' });
  await look(page, 'phone');
  await page.getByRole('tab').nth(1).click();
  await look(page, 'phone-words');
});
