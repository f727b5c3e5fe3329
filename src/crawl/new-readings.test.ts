import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Extractor } from '../extract/extractor.ts';
import { loadExtractor, SHIPPED_WEIGHTS } from '../learn/load-extractor.ts';
import { historyOf } from '../store/history.ts';
import { importPages } from '../store/import-pages.ts';
import { crawl } from './crawl.ts';
import { reextract } from './reextract.ts';
import { carList, openTestStore, range, scratchFolder, serve } from './testing/site.ts';

/** Reads every year as the one before, as other weights might choose another number. */
class Retrained extends Extractor {
  pages = 0;

  constructor({ resources }) {
    super({ ...resources, editionOf: () => 'retrained' });
  }

  interpret(reading) {
    this.pages++;
    const result = super.interpret(reading);
    for (const { fields } of result.records) fields.year--;
    return result;
  }
}

const ways = {
  crawl: (store, extractor, url) => crawl(store, extractor, { seeds: [url], delayMs: 0, details: false, env: {} }),
  async import(store, extractor, url, day) {
    const input = { source: url, url, bytes: Buffer.from(await (await fetch(url)).arrayBuffer()) };
    async function* pages() {
      yield { page: extractor.extract(input), seenAt: `2025-06-0${day}`, input, extractor };
    }
    await importPages(store, pages(), extractor.ontology);
  },
};

async function openShop() {
  const shop = { html: carList(range(0, 6)) };
  const site = await serve(({ pathname }) => (pathname === '/used-cars' ? shop.html : undefined));
  return { ...(await openTestStore()), shop, url: `${site.url}used-cars` };
}

test.each(Object.keys(ways))('a new reading is no change, and a new price still is: %s', async (way) => {
  const { store, extractor, listings, shop, url } = await openShop();
  await ways[way](store, extractor, url, 1);
  const before = await listings();
  const price = before[0].fields.price.amount.toLocaleString('en');
  shop.html = shop.html.replace(price, '1,234');
  const retrained = new Retrained(extractor);
  await ways[way](store, retrained, url, 2);

  const after = await listings();
  expect(after.map(({ fields }) => fields.year + 1)).toEqual(before.map(({ fields }) => fields.year));
  const changes = (await Promise.all(after.map(({ id }) => historyOf(store, id)))).flat();
  expect(changes.filter(({ kind }) => kind === 'changed')).toMatchObject([{ field: 'price', new: { amount: 1234 } }]);
  expect(retrained.pages).toBe(2);
  await ways[way](store, retrained, url, 3);
  expect(retrained.pages).toBe(3);
});

test('pages that were extracted again are not read once more', async () => {
  const { store, extractor, url } = await openShop();
  await ways.crawl(store, extractor, url);
  const retrained = new Retrained(extractor);
  await reextract(store, retrained);
  await ways.crawl(store, retrained, url);
  expect(retrained.pages).toBe(2);
});

test('other weights make another edition', async () => {
  const weights = JSON.parse(readFileSync(SHIPPED_WEIGHTS, 'utf8'));
  const editionWith = async () => {
    const file = join(scratchFolder(), 'weights.json');
    writeFileSync(file, JSON.stringify(weights));
    return (await loadExtractor({ weights: file })).editionOf('cars');
  };
  const shipped = (await loadExtractor({ domains: ['cars'] })).editionOf('cars');
  expect(await editionWith()).toBe(shipped);
  weights.money.bias++;
  expect(await editionWith()).not.toBe(shipped);
});
