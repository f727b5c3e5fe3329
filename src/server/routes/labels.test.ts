import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer, type TestServer } from '../testing/server.ts';

const corpusFolder = mkdtempSync(join(tmpdir(), 'polyglean-labels-'));
let server: TestServer;
beforeAll(async () => {
  server = await startTestServer([], { corpusFolder });
});
afterAll(() => server.close().finally(() => rmSync(corpusFolder, { recursive: true })));

const cards = ['Ford Focus', 'Kia Ceed', 'Opel Astra', 'Seat Leon'].map(
  (model, at) =>
    `<li><h3><a href="/ad/${at}">${model}</a></h3><p>201${at}, 4${at},000 km, Petrol</p><b>€${at + 5},900</b>`,
);
const HTML = `<html lang="en"><title>Used cars</title><h1>Used cars for sale</h1><ul>${cards.join('')}</ul>`;
const euros = (amount) => ({ amount, currency: 'EUR' });

const labelOf = (id) => JSON.parse(readFileSync(join(corpusFolder, `${id}.json`), 'utf8'));
const open = async (id) => (await server.ask(`api/labels/sheet?id=${id}`)).body;
const save = (id, sheet) => server.ask(`api/labels/sheet?id=${id}`, 'PUT', sheet);
const upload = (name, bytes) =>
  server.ask('api/labels', 'POST', { name, base64: Buffer.from(bytes).toString('base64') });
function put(id, label, ending = '.json') {
  writeFileSync(join(corpusFolder, `${id}.html`), HTML);
  writeFileSync(join(corpusFolder, id + ending), JSON.stringify({ language: 'en', kind: 'list', ...label }));
}

test('a label that is opened and saved stays as it was', async () => {
  cpSync('corpus/laptops', join(corpusFolder, 'laptops'), { recursive: true });
  const ids = (await server.ask('api/labels')).body.map(({ id }) => id);
  expect(ids.length).toBeGreaterThan(3);
  for (const id of ids) {
    const before = labelOf(id);
    expect((await save(id, await open(id))).status).toBe(200);
    expect(labelOf(id)).toEqual(before);
  }
});

test('a correction changes only its own field', async () => {
  const first = {
    url: { anyOf: ['/ad/0', '/0'] },
    title: { anyOf: ['Ford Focus', 'Focus'] },
    year: 2010,
    optional: true,
  };
  const records = [{ ...first, price: { anyOf: [euros(1), euros(2)] }, spans: { title: [90, 100], price: [1, 2] } }];
  put('kept', { domain: 'cars', origin: 'a book', unscored: ['year'], records });
  const sheet = await open('kept');
  expect(sheet.scored).toEqual(['title', 'price']);
  sheet.records[0].fields.price = { value: euros(5900), spans: [] };
  await save('kept', sheet);
  expect(labelOf('kept')).toMatchObject({ origin: 'a book', unscored: ['year'] });
  expect(labelOf('kept').records).toEqual([{ ...first, price: euros(5900), spans: { title: [90, 100] } }]);
  await save('kept', { domain: null });
  expect(labelOf('kept')).toEqual({ language: 'en', origin: 'a book', domain: null, kind: 'other', records: [] });
});

test('corrections that teach nothing are saved, and the answer says so', async () => {
  put('untaught', { domain: 'cars', url: 'https://cars.example/' }, '.todo');
  const records = [{ fields: { title: { value: 'Nowhere', spans: [] } } }];
  const saved = await save('untaught', { domain: 'cars', kind: 'list', scored: ['title'], records, teach: [0] });
  expect(saved).toMatchObject({ status: 200, body: { notTaught: expect.stringContaining('not in the page') } });
  expect(labelOf('untaught').records).toMatchObject([{ title: 'Nowhere' }]);
});

test.each(['.todo', '.json'])(
  'a page of a domain that the server lacks is not read as another (%s)',
  async (ending) => {
    put(`vans${ending}`, { domain: 'vans' }, ending);
    expect((await open(`vans${ending}`)).error).toMatch(/"vans".*--domain/);
  },
);

test('a waiting page opens in the domain that it was chosen for', async () => {
  put('chosen', { domain: 'products' }, '.todo');
  expect((await open('chosen')).domain).toBe('products');
});

test('a packed upload gives the page inside it', async () => {
  const part = `Content-Type: text/html\r\nContent-Transfer-Encoding: base64\r\n\r\n${Buffer.from(HTML).toString('base64')}`;
  const head = 'From: <Saved by Blink>\r\nSnapshot-Content-Location: https://packed.example/\r\nMIME-Version: 1.0';
  const mhtml = `${head}\r\nContent-Type: multipart/related; boundary="B"\r\n\r\n--B\r\n${part}\r\n--B--\r\n`;
  for (const bytes of [mhtml, gzipSync(mhtml)]) {
    const sheet = await open((await upload('page', bytes)).body[0]);
    expect([sheet.site, sheet.records.length]).toEqual(['packed.example', 4]);
    const page = { base64: Buffer.from(bytes).toString('base64') };
    expect((await server.ask('api/editor/cars/preview', 'POST', { page })).body.count).toBe(4);
  }
  expect(await upload('cut.gz', gzipSync(HTML).subarray(0, 30))).toMatchObject({ status: 422 });
});
