import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { appendToWarc, readCorpus } from '../../bench/speed-corpus.ts';
import { buildForTest } from '../../testing/built-package.ts';

const PAGES = 'samples/pages';
const CARS = `${PAGES}/cars-en.html`;
let root: string;

beforeAll(async () => {
  root = await buildForTest();
  const pages = await readCorpus([join(root, PAGES)]);
  const padding = Buffer.from(`<!--${' '.repeat(200_000)}-->`);
  const padded = pages.map((page) => ({ ...page, bytes: Buffer.concat([page.bytes, padding]) }));
  for (let copy = 0; copy < 40; copy++) {
    appendToWarc(join(root, 'large.warc'), [...padded, { source: '', bytes: Buffer.alloc(0) }]);
  }
});
afterAll(() => rmSync(root, { recursive: true }));

function run(words: string[], input?: Buffer) {
  const options = {
    cwd: root,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: { ...process.env, POLYGLEAN_DB: undefined },
  };
  const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/cli.js', ...words], options);
  const lines = () =>
    stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, lines };
}

describe('extract', () => {
  test('reads each sample page, in order', () => {
    const { status, lines } = run(['extract', PAGES, '--pages']);
    expect(lines().map(({ language, domain, records }) => [language, domain, records.length])).toEqual([
      ['es', null, 0],
      ['en', 'cars', 1],
      ['en', 'cars', 5],
      ['en', 'cars', 5],
      ['ru', 'cars', 5],
      ['de', 'homes', 4],
      ['ja', 'homes', 4],
      ['fr', 'jobs', 4],
      ['el', 'laptops', 4],
    ]);
    expect(status).toBe(0);
  });

  test('takes standard input, with its address', () => {
    const page = readFileSync(join(root, PAGES, 'cars-ru-windows-1251.html'));
    expect(run(['extract', '-', '--url', 'https://other.example/', '--as', 'cars'], page).lines()[0]).toMatchObject({
      domain: 'cars',
      language: 'ru',
      url: 'https://other.example/obyavlenie?id=7301',
      fields: { make: 'Toyota', price: { amount: 1_150_000, currency: 'RUB' } },
    });
  });

  test('gives each bad input one line, and goes on', () => {
    writeFileSync(join(root, 'empty.html'), '');
    writeFileSync(join(root, 'binary.html'), Buffer.alloc(4000, '\x01\x02\xff', 'latin1'));
    const { status, stderr, lines } = run(['extract', 'empty.html', 'missing.html', 'binary.html', CARS, '--pages']);
    expect(stderr.trimEnd().split('\n')).toEqual([
      expect.stringMatching(/^empty.html: .*empty/),
      'missing.html: no such file or directory',
      expect.stringMatching(/^binary.html: .*binary/),
    ]);
    expect(lines().map((page) => 'error' in page)).toEqual([true, true, true, false]);
    expect(status).toBe(1);
  });

  test('explains, as JSON and for reading', () => {
    expect(run(['extract', CARS, '--explain', '--as', 'cars']).lines()[0].evidence.mileage.text).toContain('31,400');
    expect(run(['extract', CARS, '--explain', '--as', 'cars', '-f', 'table']).stdout).toMatch(
      /language +en \(.*mileage +31 400 mi/s,
    );
  });

  test('gives the same with workers as without', () => {
    const [one, three] = ['1', '3'].map((threads) => run(['extract', 'large.warc', '--pages', '--threads', threads]));
    expect(one.lines()).toHaveLength(400);
    expect(three.lines()).toEqual(one.lines());
    // Workers that fail to start leave a warning.
    expect(three.stderr).toBe(one.stderr);
  });

  test('stops quietly when its reader does', async () => {
    const child = spawn(process.execPath, ['dist/cli.js', 'extract', ...Array(200).fill(CARS), '--pages'], {
      cwd: root,
    });
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await Promise.all([once(child, 'exit'), text(child.stderr)])).toEqual([[0, null], '']);
  });
});

test('import and query', () => {
  expect(run(['query', 'cars'])).toMatchObject({ status: 1, stderr: expect.stringContaining('no store') });
  const inputs = [CARS, `${PAGES}/cars-en-detail.html`, '--domain', 'cars'];
  expect(run(['import', ...inputs]).stderr).toContain('5 new listings, 1 updated');
  expect(run(['import', ...inputs]).stderr).toContain('0 new listings, 0 updated, 6 unchanged');
  expect(run(['query', 'cars', 'mileage < 60000 km', '--count']).stdout).toBe('2\n');
  expect(run(['query', 'cars', 'make = Toyota', '--sort', '-price', '--limit', '1']).lines()).toMatchObject([
    { url: 'https://harbour-motors.example/used-cars/48211', fields: { model: 'Corolla', colour: 'silver' } },
  ]);
  const [market] = run([
    'market',
    'cars',
    'mileage < 60000 km',
    '--of',
    'year',
    '--by',
    'country',
    '-f',
    'json',
  ]).lines();
  expect(market).toMatchObject({ attribute: 'year', by: 'country', overall: { count: 2 } });
  expect(run(['market', 'cars', '--by', 'make', '--currency', 'usd']).stdout).toMatch(/^Toyota +\d+( +\$[\d,]+){3}$/m);
  expect(run(['market', 'cars']).stdout).toMatch(/rates of \d{4}-/);
  expect(run(['market', 'cars', '--by', 'maek'])).toMatchObject({ status: 2 });
  run(['query', 'cars', '--output', 'cars.csv']);
  expect(readFileSync(join(root, 'cars.csv'), 'utf8')).toMatch(/^\ufefftitle,make,(.*\r\n){6}$/);
  expect(run(['query', 'cars', '--output', 'polyglean.sqlite'])).toMatchObject({ status: 2 });
});

test("a user's own domain is checked, imported, and then known by its name", () => {
  mkdirSync(join(root, 'mine'));
  const write = (yaml: string) => writeFileSync(join(root, 'mine/domain.yaml'), yaml);
  write('name: bargains\nattributes:\n  price: { type: mony }\n');
  expect(run(['domain', 'check', 'mine'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('domain.yaml:3'),
  });
  write('name: bargains\nextends: cars\nattributes:\n  price: { range: [100, 90000] }\n');
  expect(run(['domain', 'check', 'mine'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('bargains is valid'),
  });
  run(['import', CARS, '--as', './mine', '--db', 'mine.sqlite']);
  for (const domain of ['bargains', './mine', 'cars']) {
    expect(run(['query', domain, 'price < £7000', '--count', '--db', 'mine.sqlite']).stdout).toBe('2\n');
  }
});

test('query speaks the language, currency and units of its user, and keeps the keys of data formats', () => {
  const query = (...words: string[]) => run(['query', 'cars', ...words, '--db', 'greek.sqlite']);
  run(['import', CARS, '--db', 'greek.sqlite']);
  const { stdout, stderr } = query('Τιμή > 5 ΚΑΙ ΟΧΙ ντίζελ', '--language', 'el', '--format', 'table');
  expect(stdout).toMatch(/^Αυτοκίνητα.*\nΤίτλος +Μάρκα/);
  expect(stdout).toMatch(/≈ [\d.]+\s€ +≈ [\d.]+\sχλμ\./);
  expect(stderr).toMatch(/\nΤιμή > 5 EUR ΚΑΙ ΟΧΙ ντίζελ\nΤο ≈ .* \d{4}-/);
  const data = query('Τιμή > 5 EUR', '--language', 'el');
  expect([data.stderr, data.lines()[0].fields.price.currency]).toEqual(['', 'GBP']);
  expect(query('廠牌=豐田和價格<1萬歐元', '--translate', 'de').stdout).toBe('Marke = Toyota UND Preis < 10.000 EUR\n');
});

test.each([
  [
    ['query', 'cars', 'year > 2015 AND prize < 5'],
    'Did you mean "price"?\n  year > 2015 AND prize < 5\n                  ^^^^^',
  ],
  [['query', 'car'], 'Did you mean "cars"?'],
  [['extract'], 'missing required argument'],
  [['extract', CARS, '--threads', '0'], 'whole number'],
  [['extract', CARS, '--encoding', 'klingon'], 'not known'],
  [['extract', CARS, '--domain', 'boats'], 'boats'],
  [['extract', CARS, '--pages', '--format', 'csv'], 'json or jsonl'],
  [['extract', CARS, CARS, '--url', 'https://a.example/'], 'one page'],
])('wrong usage exits with 2: %j', (words, message) => {
  expect(run(words)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
