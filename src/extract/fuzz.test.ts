import fc from 'fast-check';
import { expect, test } from 'vitest';
import { carDetail, carList, extract, USED_CARS } from '../learn/testing/pages.ts';
import { PageError } from '../page/page-error.ts';

const RUNS = { seed: 7, numRuns: 300 };

async function expectSound(source, options = { explain: true, mentions: true }) {
  const page = await extract(source, options).catch((error) => {
    if (!(error instanceof PageError)) throw error;
  });
  if (!page) return;
  // JSON would turn NaN and Infinity into null.
  JSON.stringify(page, (key, value) => {
    if (typeof value === 'number') expect(Number.isFinite(value), key).toBe(true);
    if (key === 'span' && value)
      expect(value[0] >= 0 && value[0] <= value[1] && value[1] <= source.html.length, `span ${value}`).toBe(true);
    return value;
  });
}

const SCRAPS = [
  '<',
  '>',
  '</div>',
  '<table>',
  '<tr><td colspan="999">',
  '</ul>',
  '<a href="http://[">',
  '<a href="?page=2" rel="next">',
  '<base href="::">',
  '<!--',
  '<script>',
  '<svg>',
  '<h1></h1>',
  '"',
  '&#0;',
  '&#xD800;',
  '£',
  '-',
  '万',
  '٣',
  '\u202e',
  '1e999',
  '9'.repeat(400),
  '<div itemscope itemprop="offers">',
  '<img srcset=", ,">',
];
const edits = fc.array(fc.record({ at: fc.nat(1000), cut: fc.nat(60), scrap: fc.constantFrom('', ...SCRAPS) }), {
  minLength: 1,
  maxLength: 12,
});
const mutate = (text, changes) =>
  changes.reduce((edited, { at, cut, scrap }) => {
    const start = Math.floor((edited.length * at) / 1000);
    return edited.slice(0, start) + scrap + edited.slice(start + cut);
  }, text);

test.each([
  ['list', carList()],
  ['detail page', carDetail()],
])('a mutated %s gives a sound result or a PageError', async (_, { url, html }) => {
  await fc.assert(
    fc.asyncProperty(edits, fc.boolean(), (changes, isForced) =>
      expectSound({ url, html: mutate(html, changes) }, isForced ? { as: 'homes' } : undefined),
    ),
    RUNS,
  );
});

const KEYS = [
  '@type',
  '@graph',
  '@id',
  'name',
  'title',
  'url',
  'image',
  'offers',
  'price',
  'priceCurrency',
  'itemListElement',
  'item',
  'brand',
  'mileageFromOdometer',
  'value',
  'unitCode',
  'address',
  'description',
  'constructor',
  '__proto__',
  'toString',
];
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(
      null,
      true,
      0,
      -1,
      1e308,
      8495,
      '',
      'Car',
      'ItemList',
      'Product',
      'GBP',
      'constructor',
      'http://[',
      'Ford Focus',
      '<b>',
    ),
    fc.array(tie('json'), { maxLength: 4 }),
    tie('object'),
  ),
  object: fc.dictionary(fc.constantFrom(...KEYS), tie('json'), { maxKeys: 6 }),
}));
const odd = fc.dictionary(fc.constantFrom(...KEYS), json, { maxKeys: 6 });

test('JSON-LD of any shape gives a sound result', async () => {
  await fc.assert(
    fc.asyncProperty(odd, (item) =>
      expectSound(
        carDetail('', `<script type="application/ld+json">${JSON.stringify({ '@type': 'Car', ...item })}</script>`),
      ),
    ),
    RUNS,
  );
});

test('state of any shape, whole or damaged, gives a sound result', async () => {
  await fc.assert(
    fc.asyncProperty(odd, fc.option(edits), (item, changes) => {
      const state = JSON.stringify({
        results: USED_CARS.map((car) => ({
          ...car,
          title: `${car.make} ${car.model}`,
          url: `/car/${car.id}`,
          ...item,
        })),
      });
      return expectSound(carList('', `<script>window.state = ${mutate(state, changes ?? [])};</script>`));
    }),
    RUNS,
  );
});
