import { decodeHTML } from 'entities';
import { expect, test } from 'vitest';
import { carCard, carDetail, carList, each, extract, USED_CARS } from '../learn/testing/pages.ts';

const wordsAt = (html, span) =>
  decodeHTML(html.slice(...span).replace(/<[^>]*>/g, ''))
    .replace(/\s+/g, ' ')
    .trim();
const untidy = carList(
  each(USED_CARS, (car) =>
    carCard(car)
      .replace('£', '<!-- 🚗 --><sup>&pound;</sup>')
      .replace(' miles', '&nbsp;miles')
      .replace(`${car.trim}</a>`, `\r\n   ${car.trim} &amp; more</a>`),
  ),
);

test.each([
  ['a list', carList()],
  ['a detail page', carDetail()],
  ['a list with entities, comments and split values', untidy],
])("on %s, every field's span slices the HTML at its words", async (_, source) => {
  const { records } = await extract(source);
  expect(records.length).toBeGreaterThan(0);
  for (const { fields, evidence } of records) {
    expect(Object.keys(evidence)).toEqual(Object.keys(fields).filter((name) => name !== 'place'));
    for (const [name, { span, text, source: origin, confidence }] of Object.entries(evidence)) {
      if (origin === 'text') expect(wordsAt(source.html, span), name).toBe(text.replace(/\s+/g, ' '));
      else if (origin !== 'address') expect(source.html.slice(...span), name).toContain(text);
      expect(confidence > 0 && confidence <= 1, name).toBe(true);
    }
  }
});

test("a value that several records share points at each record's own", async () => {
  const source = carList();
  const { records } = await extract(source);
  const starts = [...source.html.matchAll(/Manual/g)].map(({ index }) => index);
  expect(records.map(({ evidence }) => evidence.transmission.span)).toEqual(starts.map((start) => [start, start + 6]));
});

test('`mentions` gives entities, numbers, times and terms, with the roles of those in a record', async () => {
  const source = carDetail('<p>Listed on 14 March 2025. Road tax is £190.</p>');
  const { mentions } = await extract(source, { mentions: true });
  const mention = (text) => mentions.findLast((one) => one.text === text);
  expect(mentions.find(({ role }) => role === 'make')).toMatchObject({ kind: 'entity', value: 'Honda', record: 0 });
  expect(mention('£11,450')).toMatchObject({
    kind: 'number',
    value: { amount: 11450, currency: 'GBP' },
    role: 'price',
    record: 0,
  });
  expect(mention('Petrol')).toMatchObject({ kind: 'term', value: 'petrol', role: 'fuel' });
  expect(mention('14 March 2025')).toMatchObject({ kind: 'time', value: '2025-03-14' });
  expect(mention('£190')).toEqual({
    kind: 'number',
    text: '£190',
    span: expect.any(Array),
    value: { amount: 190, currency: 'GBP' },
  });
  expect(mentions.map(({ span }) => wordsAt(source.html, span))).toEqual(mentions.map(({ text }) => text));
});

test('`mentions` gives the role of each value of a many-valued field', async () => {
  const { mentions } = await extract(carDetail(), { mentions: true });
  expect(mentions.filter(({ role }) => role === 'features').map(({ value }) => value)).toEqual([
    'air-conditioning',
    'heated-seats',
    'alloy-wheels',
  ]);
});

test('`mentions` has no role for a location that other facts have used up', async () => {
  const html = '<h1>Flat for sale</h1><p>£250,000<p>Location: 3 bedrooms in Leeds, 2 bathrooms';
  const { mentions, records } = await extract({ html }, { as: 'homes', mentions: true });
  expect(records[0].fields).not.toHaveProperty('location');
  expect(mentions.map(({ role }) => role)).not.toContain('location');
});

test('`explain` gives reasons and changes no value', async () => {
  const [plain, explained] = [await extract(carList()), await extract(carList(), { explain: true })];
  expect(plain).not.toHaveProperty('explanation');
  expect(explained.records.map(({ fields }) => fields)).toEqual(plain.records.map(({ fields }) => fields));
  const { domains, language } = explained.explanation;
  expect(language).toMatch(/\w/);
  expect(domains[0]).toMatchObject({ domain: 'cars', kind: 'list' });
  expect(domains[0].similarity).toBeGreaterThan(0.7);
  expect(domains[0].reasons.length).toBeGreaterThan(0);
  expect(explained.records[0].evidence.price.reasons.length).toBeGreaterThan(0);
});
