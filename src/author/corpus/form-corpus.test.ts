import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readCorpus } from '../../learn/corpus.ts';
import { loadExtractor } from '../../learn/load-extractor.ts';
import { CorpusFolder, doubtOf } from './corpus-folder.ts';
import { formCorpus } from './form-corpus.ts';

const extractor = await loadExtractor({ domains: ['cars'] });
const root = mkdtempSync(join(tmpdir(), 'polyglean-corpus-'));
afterAll(() => rmSync(root, { recursive: true }));

const WORDS = {
  en: ['Used cars for sale', 'Price', 'Mileage'],
  de: ['Gebrauchtwagen kaufen und verkaufen', 'Preis', 'Kilometerstand'],
};
function listPage(site, language, number) {
  const [heading, price, mileage] = WORDS[language];
  const cards = ['Ford Focus', 'Kia Ceed', 'Opel Astra', 'Seat Leon'].map(
    (model, at) =>
      `<li><a href="/ad/${number}-${at}">${model} ${2010 + at}</a> <p>${number % 3 ? `${price}: ` : ''}${number + 5}${at}00 €</p>${number % 7 === 5 ? `<p>${number + 6}${at}50 €</p>` : ''}<p>${mileage}: 8${at}000 km</p>`,
  );
  const bytes = Buffer.from(`<html lang="${language}"><h1>${heading}</h1><ul>${cards.join('')}</ul>`);
  return { source: `${site}/${number}`, url: `https://${site}.example/cars?page=${number}`, bytes };
}
const pagesOf = (site, language, count, first = 0) =>
  Array.from({ length: count }, (_, at) => listPage(site, language, first + at));
const CRAWL = [
  ...pagesOf('huge', 'en', 40),
  ...pagesOf('a--b', 'en', 5, 40),
  ...pagesOf('c', 'en', 5, 50),
  ...pagesOf('klein', 'de', 12),
];
async function* crawl() {
  yield* CRAWL;
}

test('balances languages and sites, takes doubtful pages first, and splits by site', async () => {
  const folder = join(root, 'balanced');
  const added = await formCorpus(folder, extractor, crawl(), { pages: 12 });
  const of = (site) => added.filter((entry) => entry.site === `${site}.example`);
  expect(['klein', 'huge', 'a-b', 'c'].map((site) => of(site).length)).toEqual([6, 2, 2, 2]);
  const doubts = CRAWL.slice(0, 40).map((page) => doubtOf(extractor.extract(page)));
  expect(new Set(doubts).size).toBeGreaterThan(1);
  expect(of('huge')[0].label.doubt).toBe(Math.max(...doubts));

  const more = await formCorpus(folder, extractor, crawl(), { pages: 12 });
  const all = new CorpusFolder(folder).entries();
  expect([more.length, all.length]).toEqual([12, 24]);
  const sitesIn = (side) => new Set(all.filter(({ id }) => id.startsWith(side)).map(({ site }) => site));
  expect([sitesIn('train/').size, sitesIn('test/').size]).toEqual([3, 1]);
});

test('a page that nobody has checked is no label to train on', async () => {
  const folder = join(root, 'waiting');
  await formCorpus(folder, extractor, crawl(), { pages: 2 });
  expect(() => readCorpus(folder)).toThrow(/no labelled pages/);
});
