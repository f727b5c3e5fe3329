import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { PACKAGE_ROOT } from '../ontology/package-root.ts';
import { Pipeline } from './pipeline.ts';

const ORIGIN = 'https://cars24680.example';
const CLEAN = readFileSync(join(PACKAGE_ROOT, 'samples/pages/cars-en.html'), 'utf8');
let pipeline: Pipeline;

beforeAll(async () => {
  pipeline = await Pipeline.load();
});

async function extract(files: Record<string, string | Buffer>, url?: string) {
  const pages = [];
  for await (const page of pipeline.extract([folderWith(files)], { url })) {
    const { records, next, error } = page;
    pages.push(error ?? { next, records: records.map(({ url, fields }) => ({ url, fields })) });
  }
  return pages;
}

const upperCase = (html: string) => html.replace(/<\/?\w+|\s(class|href|src|rel|lang)=/g, (name) => name.toUpperCase());

test.each([
  ['a byte order mark', 'a.html', `\ufeff${CLEAN}`],
  ['UTF-16 and CRLF', 'a.htm', Buffer.from(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['big-endian UTF-16 and no extension', 'a', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
  ['upper-case tags and extension', 'A.HTML', upperCase(CLEAN)],
  ['no head', 'a.html', /<body[^>]*>(.*)<\/body>/s.exec(CLEAN)![1]],
])('a page with %s gives what the clean one does', async (_, name, content) => {
  const url = 'https://harbour-motors.co.uk/used-cars';
  const [clean] = await extract({ 'a.html': CLEAN }, url);
  expect(clean.records).toHaveLength(5);
  expect(await extract({ [name]: content }, url)).toEqual([clean]);
});

test('the address that a browser noted may be in any script', async () => {
  const html = `<!--\n Page saved with SingleFile \n url: https://cars.example/машины/voilà/ \n-->${CLEAN}`;
  const input = { source: 'a.html', bytes: Buffer.from(html) };
  const { value: page } = await pipeline.extract([input]).next();
  expect(decodeURI(page.url)).toBe('https://cars.example/машины/voilà/');
});

test('rows that were copied without their table are still records', async () => {
  const cars = ['Toyota Yaris', 'Ford Focus', 'Honda Civic', 'Volkswagen Golf'];
  const rows = cars.map(
    (car, at) => `<tr><td>${car}</td><td>201${at}</td><td>${at + 4}1,000 miles</td><td>£${at + 5},450</td></tr>`,
  );
  const [bare] = await extract({ 'a.html': rows.join('\n') });
  expect(bare.records.map(({ fields }) => [fields.year, fields.price.amount])).toEqual([
    [2010, 5450],
    [2011, 6450],
    [2012, 7450],
    [2013, 8450],
  ]);
});

test.each(['Cars_files', 'Cars-Dateien'])(
  'a complete page with %s keeps its next link, and claims no copy as a picture',
  async (assets) => {
    const cards = ['Toyota Yaris', 'Ford Focus', 'Honda Civic'].map(
      (car, at) =>
        `<li><a href="${ORIGIN}/car/${at}"><img src="${assets}/${at}.jpg">${car}</a> <p>201${at}, petrol, 41,000 miles <p>£${at + 5},450`,
    );
    const head = `<!DOCTYPE html>\n<!-- saved from url=(0030)${ORIGIN}/used -->\n<html lang="en"><title>Used cars</title>`;
    const html = `${head}<ul>${cards.join('')}</ul><p><a href="${ORIGIN}/used2">Next »</a>`;
    const pages = await extract({ 'Cars.html': html, [`${assets}/frame.html`]: CLEAN });
    expect(pages).toMatchObject([{ next: `${ORIGIN}/used2` }]);
    expect(pages[0].records.map(({ url, fields }) => [url, fields.image])).toEqual(
      [0, 1, 2].map((at) => [`${ORIGIN}/car/${at}`, undefined]),
    );
  },
);
