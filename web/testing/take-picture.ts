/** Makes the README's picture of the app, on the invented pages of corpus/. */
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/ontology/package-root.ts';
import { buildApp } from '../build.ts';
import { corpusPages, settled, startApp } from './browser.ts';

const QUERY = 'make in (Toyota, Kia, Volkswagen) AND price <= 20000 EUR AND (year >= 2016 OR mileage < 100000 km)';

await buildApp();
const app = await startApp(
  corpusPages('cars', 'homes', 'jobs', 'laptops', 'products', 'courses', 'obituaries', 'stocks'),
);
try {
  const page = await app.open(`/?${new URLSearchParams({ domain: 'cars', q: QUERY, sort: '-price' })}`, {
    language: 'en-IE',
  });
  await page.setViewportSize({ width: 1440, height: 1200 });
  await page.locator('.sketch span').first().waitFor({ state: 'attached' });
  await settled(page);
  await page.screenshot({ path: join(PACKAGE_ROOT, 'docs', 'images', 'search.png') });
} finally {
  await app.close();
}
