import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { create } from 'tar';
import { afterAll, expect, test } from 'vitest';
import { readCurlie } from './curlie.ts';

const folder = mkdtempSync(join(tmpdir(), 'polyglean-curlie-'));
afterAll(() => rmSync(folder, { recursive: true }));

const filler = Array.from(
  { length: 5000 },
  (_, index) => `https://n${index}.example/\tÜber ${index}\t"Bücher\t13\n`,
).join('');
const FILES = {
  'rdf-Shopping-c.tsv': `https://a.example/\tA\tCars.\t10\n${filler}https://b.example/used\tB\t\t11\nhttps://c.example/\tC\tParts.\t12`,
  'rdf-Shopping-s.tsv':
    '10\tShopping/Used_Cars\t2\t\t\t\n11\tShopping/Used_Cars/Classic\t1\t\t\t\n12\tShopping/Used_Cars_Parts\t1\t\t\t\n13\tShopping/Books\t9\t\t\t\n',
  'rdf-World-c.tsv': '\ufeffhttps://d.example/\tD\tAutos.\t20\r\n',
  'rdf-World-s.tsv': '\ufeff20\tWorld/Français/Véhicules\t1\t\t\t\r\n',
};
mkdirSync(join(folder, 'curlie-rdf'));
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, 'curlie-rdf', name), text);
const archive = join(folder, 'dump.tar.gz');
await create(
  { file: archive, gzip: true, cwd: folder },
  Object.keys(FILES).map((name) => `curlie-rdf/${name}`),
);

test.each([
  ['archive', archive],
  ['folder', folder],
])('reads categories and all below them from the %s', async (_, dump) => {
  const found = await readCurlie(dump, [
    'Shopping/Used_Cars',
    ' Top > world > français > Véhicules/',
    'shopping/books',
  ]);
  expect(found[0]).toEqual({ urls: ['https://a.example/', 'https://b.example/used'] });
  expect(found[1]).toEqual({ urls: ['https://d.example/'] });
  expect(found[2].urls).toHaveLength(5000);
});

test('a dump that a spreadsheet saved again loses no row', async () => {
  const saved = mkdtempSync(join(tmpdir(), 'polyglean-curlie-'));
  const ids = ['1000', '1000.0', '"1000"', '1000,0', '1,000', '1.0E+03', ' 01000', '2000'];
  const rows = ids.map((id, index) => `"https://s${index}.example/"\tTitle\t"Two\nlines"\t${id}\n`);
  writeFileSync(join(saved, 'a-c.tsv'), `url\ttitle\ttext\tid\n${rows.join('')}https://other.example/\tT\t\t100.0\n`);
  writeFileSync(join(saved, 'a-s.tsv'), 'id\tpath\n1000\tCars\n2000.0\t"Cars/Old"\n100\tBoats\n');
  const [{ urls }] = await readCurlie(saved, ['Cars']).finally(() => rmSync(saved, { recursive: true }));
  expect(urls).toEqual(ids.map((_, index) => `https://s${index}.example/`));
});

test('an unknown category is told, with those that end alike', async () => {
  const [{ error }] = await readCurlie(archive, ['Business/Used Cars']);
  expect(error?.message).toMatch(/no category Business\/Used Cars\. These end alike: Shopping\/Used_Cars\./);
});

test('a missing, cut or foreign file is told', async () => {
  writeFileSync(join(folder, 'cut.tar.gz'), readFileSync(archive).subarray(0, 9000));
  writeFileSync(join(folder, 'page.html'), '<h1>Download</h1>'.repeat(100));
  mkdirSync(join(folder, 'empty'));
  const read = (name: string) => readCurlie(join(folder, name), ['Shopping']);
  await expect(read('nothing')).rejects.toThrow(/nothing cannot be read.*no such file/i);
  await expect(read('cut.tar.gz')).rejects.toThrow(/no whole tar archive/);
  await expect(read('page.html')).rejects.toThrow(/no whole tar archive/);
  await expect(read('empty')).rejects.toThrow(/holds no \*-s\.tsv/);
  writeFileSync(join(folder, 'empty', 'saved-s.tsv'), '10;Shopping;1\n');
  await expect(read('empty')).rejects.toThrow(/no columns parted by tabs/);
});
