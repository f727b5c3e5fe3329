import { afterAll, beforeAll, expect, test } from 'vitest';
import { expectAccessible, screenshot, startApp, type TestApp } from '../../testing/browser.ts';

let app: TestApp;
beforeAll(async () => {
  app = await startApp(['samples/pages/cars-en.html', 'samples/pages/cars-ru-windows-1251.html']);
});
afterAll(() => app.close());
const saved = async (name) => (await app.server.ask('api/profiles')).body.find((one) => one.name === name);

async function withNewProfile(name, visitor = {}) {
  const page = await app.open('/profiles', visitor);
  await page.getByRole('button', { name: 'New profile' }).click();
  await page.getByRole('dialog').getByLabel('Name').fill(name);
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name }).waitFor();
  return page;
}

test('a profile takes a stereotype and preferences, learns from a search, and forgets', async () => {
  const page = await withNewProfile('Ada');
  await page.getByRole('checkbox', { name: 'Family' }).click();
  await expect.poll(() => page.getByRole('checkbox', { name: 'Family' }).isChecked()).toBe(true);
  await page.getByRole('button', { name: 'Add a preference' }).click();
  await page.getByLabel('Attribute').selectOption('mileage');
  await page.getByLabel('Wish').selectOption('near');
  await page.getByLabel('Value').pressSequentially('50000');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();
  // The browser is British, so it typed miles.
  await expect
    .poll(async () => (await saved('Ada')).domains.cars)
    .toEqual({
      stereotype: 'family',
      preferences: [{ attribute: 'mileage', weight: 3, target: expect.closeTo(80_467, 0) }],
    });

  await page.goto(app.server.url);
  const taught = page.waitForResponse((response) => response.url().includes('/learned'));
  await page.getByRole('textbox').first().fill('make = Toyota');
  await page.keyboard.press('Enter');
  await taught;
  await page.getByRole('navigation', { name: 'Menu' }).getByRole('link', { name: 'Profiles' }).click();
  await expect.poll(() => page.getByText('Make: Toyota').count()).toBe(2);
  await screenshot(page, 'profiles');
  await page.getByRole('button', { name: 'Erase what was learned about Make' }).click();
  await page.getByText('Nothing has been learned here yet.').waitFor();
  await expect.poll(() => page.getByText('Make: Toyota').count()).toBe(0);
});

test('a listing that is loaded again teaches once, and a target is told as one', async () => {
  const page = await withNewProfile('Cy');
  const { listings } = (await app.server.ask('api/search/cars?limit=2')).body;
  const lessons = [];
  page.on('request', (request) => request.method() === 'POST' && lessons.push(request.postDataJSON().listing));
  for (const { id } of [listings[0], listings[0], listings[1]]) {
    await page.goto(`${app.server.url}listings/${id}`);
    await expect.poll(() => lessons.at(-1)).toBe(id);
    await expectAccessible(page);
  }
  expect(lessons).toEqual(listings.map(({ id }) => id));

  await app.server.ask('api/profiles/Cy/learned', 'DELETE');
  await app.server.ask('api/profiles/Cy/learned', 'POST', { domain: 'cars', q: 'year = 2018' });
  await page.goto(`${app.server.url}profiles`);
  await page.getByText('Year: close to 2018').waitFor();
});

test('on a phone, a stereotype is changed and put back', async () => {
  const page = await withNewProfile('Bo', { phone: true, dark: true });
  await page.getByRole('button', { name: 'Edit: Enthusiast' }).click();
  await page.getByRole('group', { name: 'Fuel' }).getByLabel('Value').selectOption('electric');
  await expectAccessible(page);
  await screenshot(page, 'stereotype-phone');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  const card = page.locator('.stereotype', { hasText: 'Enthusiast' });
  await card.getByText('Fuel: Electric').waitFor();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Edit: Enthusiast' }).click();
  await page.getByRole('button', { name: 'Restore the original' }).click();
  await card.getByText('Fuel: Petrol').waitFor();
});
