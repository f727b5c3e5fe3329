import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { translateDomain } from '../author/translate/translate-domain.ts';
import { crawl } from '../crawl/crawl.ts';
import { discover } from '../crawl/discover/discover.ts';
import { carDetail, carList, dealer, serve } from '../crawl/testing/site.ts';
import { extractPage } from '../input/extract-page.ts';
import { loadExtractor } from '../learn/load-extractor.ts';
import { loadOntology } from '../ontology/load.ts';
import { Localizer } from '../output/localize.ts';
import { parseQuery } from '../query/parse-query.ts';
import { printQuery } from '../query/print-query.ts';
import { sqlite } from '../store/testing/databases.ts';
import { loadPlugins, usePlugins } from './plugins.ts';
import type { Plugin, ValueType } from './types.ts';

const pageOf = (html: string) => ({ source: 'page', url: 'https://shop.example/', bytes: Buffer.from(html) });
const fail = () => {
  throw new Error('out of order');
};
const FAILURE = 'the plug-in "mine" failed: out of order';
const pluginsWith = (parts: object) => loadPlugins([{ name: 'mine', ...parts } as Plugin]);
const carsWith = async (parts: object) => loadExtractor({ domains: ['cars'], plugins: await pluginsWith(parts) });

describe('a value type', () => {
  const tyre: ValueType = {
    name: 'tyre',
    storedAs: 'text',
    pattern: /\b(\d{3})[/ -](\d\d) ?Z?R ?(\d\d)\b/i,
    normalize: ([, width, profile, rim]) => `${width}/${profile} R${rim}`,
  };
  const span: ValueType = {
    name: 'span',
    storedAs: 'number',
    pattern: /\b(\d+)\s*y(?:[\s-]*(\d+)m?)?\b/,
    normalize: ([, years, months = 0]) => Number(years) * 12 + Number(months),
    format: (months) => `${Math.floor(months / 12)} y ${months % 12}`,
  };
  const tyres = () =>
    folderWith({
      'domain.yaml': `name: tyres
attributes:
  title: { like: common.title }
  price: { like: common.price }
  size: { type: Tyre, cardinality: { average: 0.9 } }
  warranty: { type: span, cardinality: { average: 0.9 } }
  stored: { like: tyres.warranty, cardinality: { average: 0.01 } }
`,
      'lexicon/en.yaml':
        'keywords: [tyre, tyres]\nattributes: { size: { keywords: size }, warranty: { keywords: warranty } }',
    });
  const detail = (size: string, warranty: string) =>
    pageOf(`<html lang="en"><h1>Summer tyre Grip Pro</h1><p>€89</p><table><tr><th>Size</th><td>${size}</td></tr>
      <tr><th>Warranty</th><td>${warranty}</td></tr><tr><td>7 in stock</td></tr></table>`);
  const load = async (valueTypes = [tyre, span]) =>
    loadExtractor({ as: tyres(), plugins: await pluginsWith({ valueTypes }) });

  test('is found, normalized, stored, queried in any spelling and printed', async () => {
    const extractor = await load();
    const { ontology } = extractor;
    const page = extractor.extract(detail('２０５/55ZR16', '2 y 6m'));
    const [record] = page.records;
    expect(record.fields).toMatchObject({ size: '205/55 R16', warranty: 30 });
    expect(record.evidence.warranty.text).toBe('2 y 6m');
    expect(new Localizer(ontology.domains[0], ontology, {}).fields(record)).toContainEqual(
      expect.objectContaining({ attribute: 'warranty', text: '2 y 6' }),
    );

    const store = await sqlite.open();
    await store.add([{ page, seenAt: new Date().toISOString() }], ontology);
    const counts = {
      'size = 205-55r16': 1,
      'size = 205 55 R 16 and warranty > 2y': 1,
      'size = 215/55R16': 0,
      'size contains R16': 1,
      'warranty = 2y-6': 1,
      'warranty = 30': 1,
      'warranty between 1y and 2 y 5': 0,
      'warranty = 2y..3y': 1,
      'warranty in (1y, 2 y 6)': 1,
    };
    for (const [expression, count] of Object.entries(counts)) {
      const query = parseQuery(ontology, 'tyres', expression);
      expect(await store.count(query), expression).toBe(count);
      expect(parseQuery(ontology, 'tyres', printQuery(query)).condition).toEqual(query.condition);
    }
    expect(printQuery(parseQuery(ontology, 'tyres', 'warranty > 30'))).toBe('warranty > 2 y 6');
  });

  test('takes nothing that its pattern does not match, and no match across lines', async () => {
    const extractor = await load();
    const { fields } = extractor.extract(detail('on request', '24')).records[0];
    expect(Object.keys(fields)).toEqual(['title', 'price']);
    expect(extractor.extract(detail('', '2 y')).records[0].fields.warranty).toBe(24);
  });

  test('passes to an attribute that is like one of it', async () => {
    expect((await load()).ontology.domains[0].attributes.at(-1)).toMatchObject({ ownType: { name: 'span' } });
  });

  test('is asked for by name where its plug-in is missing', async () => {
    await expect(loadOntology([tyres()])).rejects.toThrow(/domain.yaml:5: .*"tyre" is a plug-in's type.*--plugin FILE/);
  });

  test.each([
    [fail, FAILURE],
    [() => Number.NaN, `"mine" failed: expected a number or undefined from span's normalize`],
    [async () => fail(), 'not a promise'],
  ])('that fails gives up that page alone (%#)', async (normalize, message) => {
    const extractor = await load([tyre, { ...span, normalize } as ValueType]);
    expect(extractPage(extractor, detail('205/55R16', '2 y'))).toEqual({
      source: 'page',
      error: expect.stringContaining(message),
    });
    expect(extractPage(extractor, detail('205/55R16', 'none'))).toMatchObject({
      records: [{ fields: { size: '205/55 R16' } }],
    });
  });
});

describe('a search provider', () => {
  test('finds sites beside one that fails', async () => {
    const site = await serve(dealer(6));
    const searchProviders = [
      { name: 'broken', search: fail },
      { name: 'index', search: async ({ text }) => ({ urls: text === 'autos' ? [site.url] : [], hasMore: false }) },
    ];
    const extractor = await carsWith({ searchProviders });
    const access = { allowHosts: [site.host], delayMs: 0, browser: false as const, env: {} };
    const report = await discover({ ...access, extractor, domain: 'cars', queries: ['autos'], queriesPerLanguage: 0 });
    expect(report.sites).toMatchObject([{ outcome: 'fit' }]);
    expect(report.startPoints.map(({ error }) => error)).toEqual([FAILURE, undefined]);
  });
});

describe('a link scorer', () => {
  async function crawlWith(linkScorer: Plugin['linkScorer']) {
    const backRoom = (url: URL) => (url.pathname === '/x7' ? carList([20, 21, 22, 23, 24]) : undefined);
    const site = await serve(dealer(6, backRoom, '<a href="/x7">Back <b>room</b></a>'));
    const options = { seeds: [site.url], delayMs: 0, browser: false as const, env: {} };
    const [report] = await crawl(await sqlite.open(), await carsWith({ linkScorer }), options);
    return { report, order: site.paths(/^\/(x7|used-cars)$/) };
  }

  test('changes which link is followed first', async () => {
    expect((await crawlWith(() => undefined)).order[0]).toBe('/used-cars');
    const { order } = await crawlWith(({ text, domains, score }) =>
      text === 'Back room' && domains.join() === 'cars' ? 2 : score - 1,
    );
    expect(order[0]).toBe('/x7');
  });

  test('that fails leaves the crawl partial, with the reason', async () => {
    const { report } = await crawlWith(fail);
    expect(report).toMatchObject({ state: 'partial', note: expect.stringContaining(FAILURE) });
  });
});

describe('a translator', () => {
  test('is asked before the built-in ones, which take over from one that fails', async () => {
    const translate = async (phrases) => phrases.map(({ text }) => (text === 'colour' ? ['Anstrich'] : []));
    const translators = [
      { name: 'broken', translate: fail },
      { name: 'glossary', translate },
    ];
    await usePlugins([{ name: 'mine', translators }]);
    onTestFinished(() => usePlugins([]));
    const folder = folderWith({
      'domain.yaml': 'name: boats\nattributes: { paint: { type: text }, cost: { type: money } }',
      'lexicon/en.yaml': 'attributes:\n  paint:\n    keywords: [colour]\n  cost:\n    keywords: [price]\n',
    });
    expect((await translateDomain(folder, { to: ['de'] })).failures).toEqual([FAILURE]);
    expect(readFileSync(join(folder, 'lexicon/de.yaml'), 'utf8')).toMatch(/Anstrich[\s\S]*Preis/i);
  });
});

describe('a fact extractor', () => {
  const page = pageOf(carDetail(1, '<p>Was £19,999</p>'));

  test('chooses among the recognized values', async () => {
    const extract = (records) =>
      records.map(({ entities }) => ({ price: { entity: entities.price.at(-1), confidence: 0.5 } }));
    const [record] = (await carsWith({ factExtractor: { name: 'last', extract } })).extract(page).records;
    expect(record.fields.price).toMatchObject({ amount: 19_999 });
    expect((await carsWith({})).extract(page).records[0].fields.price).not.toMatchObject({ amount: 19_999 });
  });

  test.each([
    [fail, FAILURE],
    [() => [{ price: { entity: { value: 1 }, confidence: 1 } }], '"mine" failed: expected facts for each record'],
  ])('that fails gives up the page (%#)', async (extract, message) => {
    const extractor = await carsWith({ factExtractor: { name: 'last', extract } });
    expect(extractPage(extractor, page)).toEqual({ source: 'page', error: expect.stringContaining(message) });
  });
});

test.each([
  ['export const name = 1;', /one.mjs" failed: it has no default export/],
  ['throw new Error("no licence");', /one.mjs" failed: no licence/],
  ['export default { name: "one", valueType: [] };', /Unrecognized key: "valueType"/],
  ['export default { name: "one", valueTypes: [{ name: "money" }] };', /valueTypes.0.name: is a built-in type/],
  ['export default { name: "one", linkScorer: {} };', /linkScorer: expected a function/],
])('a module with %s is refused', async (text, message) => {
  await expect(loadPlugins([join(folderWith({ 'one.mjs': text }), 'one.mjs')])).rejects.toThrow(message);
});
