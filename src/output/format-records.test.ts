import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import { parquetReadObjects } from 'hyparquet';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { loadOntology } from '../ontology/load.ts';
import { columnsOf } from './columns.ts';
import { type FormatOptions, formatRecords } from './format-records.ts';
import type { PrintedRecord } from './printed-record.ts';
import { xlsx } from './xlsx.ts';

const { domains } = await loadOntology();
const only = (name: string) => domains.filter((domain) => domain.name === name);

const STOCK = {
  domain: 'stocks',
  language: 'en',
  source: 'a.html',
  fields: { name: '=HYPERLINK("x")', price: { amount: 12.5, currency: 'USD' }, change: { value: -2, unit: 'percent' } },
};
const JOB = {
  domain: 'jobs',
  language: 'ja',
  id: 7,
  firstSeen: '2025-06-15T12:00:00.000Z',
  fields: {
    title: 'エンジニア\u001b[2J募集'.repeat(9),
    salary: { amount: 4_000_000, max: 6_000_000, currency: 'JPY', period: 'year' },
    posted: '2025-03-31',
    skills: ['Go', 'SQL'],
  },
};

const format = (records: PrintedRecord[], options: Partial<FormatOptions>) =>
  buffer(formatRecords(Readable.from(records), { format: 'jsonl', domains, ...options }));

test('JSON is valid with no records and with several', async () => {
  for (const records of [[], [STOCK, JOB]])
    expect(JSON.parse(`${await format(records, { format: 'json' })}`)).toEqual(records);
});

test('CSV disarms formulas and keeps negative numbers', async () => {
  expect(`${await format([STOCK], { format: 'csv' })}`.split('\r\n')).toEqual([
    '\ufeffname,symbol,price,price_max,price_currency,price_assumed,change,change_unit,volume,description,domain,language,url,country,source',
    `"'=HYPERLINK(""x"")",,12.5,,USD,,-2,percent,,,stocks,en,,,a.html`,
    '',
  ]);
});

test('CSV disarms formulas wherever a spreadsheet may begin a cell', async () => {
  const fields = { name: ' @a;=b\n+c\t"-d 1-2; +3' };
  expect(`${await format([{ ...STOCK, fields }], { format: 'csv' })}`).toContain(`" '@a;'=b\n'+c\t""'-d 1-2; +3"`);
});

test('xlsx goes on in another sheet where one is full, and keeps text as it is', async () => {
  const record = { ...STOCK, fields: { name: '<&_x0041_ 🚗 سيارة' } };
  const parts = unzipSync(await buffer(xlsx(Readable.from(Array(3).fill(record)), columnsOf(only('stocks'), true), 3)));
  const sheets = [1, 2].map((number) => strFromU8(parts[`xl/worksheets/sheet${number}.xml`]));
  expect(sheets.map((sheet) => sheet.split('>&lt;&amp;_x005F_x0041_ 🚗 سيارة<').length - 1)).toEqual([2, 1]);
  expect(sheets[1]).toContain('price_currency');
  expect(strFromU8(parts['xl/workbook.xml'])).toContain('records, part 2 of 2');
});

test('Parquet has typed columns for the domains that occur, over several row groups', async () => {
  const file = await format([...Array(10_001).fill(STOCK), JOB], { format: 'parquet', stored: true });
  const rows = await parquetReadObjects({ file: new Uint8Array(file).buffer });
  expect(rows).toHaveLength(10_002);
  expect(rows[10_000]).toMatchObject({ price: 12.5, change: -2, salary: null });
  expect(rows.at(-1)).toMatchObject({
    id: 7n,
    salary_max: 6_000_000,
    skills: 'Go; SQL',
    firstSeen: new Date(JOB.firstSeen),
  });
  expect(rows[0]).not.toHaveProperty('mileage');
  expect(await parquetReadObjects({ file: new Uint8Array(await format([], { format: 'parquet' })).buffer })).toEqual(
    [],
  );
});

test('xlsx has numbers and dates as such, and no formula', async () => {
  const parts = unzipSync(await format([STOCK, JOB], { format: 'xlsx' }));
  const sheet = strFromU8(parts['xl/worksheets/sheet1.xml']);
  expect(sheet).toContain('<v>4000000</v>');
  expect(sheet).toContain('<v>45747</v>');
  expect(sheet).not.toContain('<f>');
  expect(sheet).toMatch(/=HYPERLINK.*エンジニア\[2J/s);
});

test('a table fits its width in wide scripts, names what it leaves out, and passes no control character', async () => {
  const text = `${await format([JOB], { format: 'table', domains: only('jobs'), width: 70 })}`;
  expect(text).toContain('4 000 000–6 000 000 JPY/year');
  expect(text).toContain('other formats add posted, skills');
  expect(text).not.toContain('\u001b');
  expect(Math.max(...text.split('\n').map((line) => stringWidth(line)))).toBeLessThanOrEqual(70);
});

test("an attribute that is named like another's part keeps its own column", () => {
  const [stocks] = only('stocks');
  const attributes = [...stocks.attributes, { ...stocks.attributes[0], name: 'price_currency' }];
  const record = { ...STOCK, fields: { ...STOCK.fields, price_currency: 'own' } };
  const cells = columnsOf([{ ...stocks, attributes }], false).map(({ name, cell }) => [name, cell(record)]);
  expect(Object.fromEntries(cells)).toMatchObject({ price__currency: 'USD', price_currency: 'own' });
});
