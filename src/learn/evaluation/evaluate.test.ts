import { expect, test } from 'vitest';
import { loadOntology } from '../../ontology/load.ts';
import { PageError } from '../../page/page-error.ts';
import { calibrate } from './calibration.ts';
import { evaluate } from './evaluate.ts';
import { checkLabels, narrowLabel } from './labels.ts';

const ontology = await loadOntology();
const euros = (amount) => ({ amount, currency: 'EUR' });
const GOLF = { title: 'Volkswagen Golf', price: euros(9000) };
const CLIO = { title: 'Renault Clio', price: euros(7000) };

const label = (records, more = {}) => ({
  id: 'page',
  url: 'https://cars.example/used',
  language: 'de',
  domain: 'cars',
  kind: 'list',
  scored: ['title', 'price'],
  records: records.map(({ optional = false, ...fields }) => ({
    optional,
    fields: Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, value.anyOf ?? [value]])),
  })),
  ...more,
});
const result = (records, more = {}) => ({
  language: 'de',
  domain: 'cars',
  kind: 'list',
  records: records.map(({ url, ...fields }) => ({
    url,
    fields,
    evidence: Object.fromEntries(Object.keys(fields).map((name) => [name, { confidence: 0.95 }])),
  })),
  ...more,
});
const NONE = { domain: null, kind: 'other' };
const score = (...pairs) =>
  evaluate(
    pairs.map(([page]) => page),
    ontology,
    (page) => pairs.find(([one]) => one === page)[1],
  );

test('records are paired in any order', () => {
  const { stages, errors } = score([label([GOLF, CLIO]), result([CLIO, GOLF])]);
  expect(stages.fields).toEqual({ precision: 1, recall: 1, f1: 1, pages: 1 });
  expect(errors).toEqual([]);
});

test('a wrong value costs precision and recall, and a missing one only recall', () => {
  const { attributes, errors } = score(
    [label([GOLF, CLIO]), result([{ ...GOLF, price: euros(90) }, { title: CLIO.title }])],
    [label([GOLF]), result([GOLF])],
  );
  expect(attributes['cars.price']).toMatchObject({ precision: 1 / 1.5, recall: 1 / 2, f1: 2 / 3.5 });
  expect(errors.map(({ attribute, want, got }) => [attribute, want, got])).toEqual([
    ['price', euros(9000), euros(90)],
    ['price', euros(7000), undefined],
  ]);
});

test('a page of forty records weighs as much as a page of one', () => {
  const many = Array.from({ length: 40 }, (_, index) => ({ title: `Car ${index}`, price: euros(1000 + index) }));
  expect(score([label(many), result(many)], [label([GOLF]), result([], NONE)]).stages.records.recall).toBeCloseTo(
    0.5,
    10,
  );
});

test('a repeated record is wrong, and an optional one counts neither way', () => {
  expect(score([label([GOLF]), result([GOLF, GOLF])]).stages.records).toMatchObject({ precision: 0.5, recall: 1 });
  for (const found of [[GOLF], [GOLF, CLIO]])
    expect(score([label([GOLF, { ...CLIO, optional: true }]), result(found)]).stages.fields.f1).toBe(1);
});

test('any of equal answers is right, and what was not labelled is not scored', () => {
  const page = label([{ ...GOLF, price: { anyOf: [euros(8000), euros(9000)] } }]);
  expect(score([page, result([{ ...GOLF, year: 1999 }])]).stages.fields.f1).toBe(1);
});

test('each value of a many-valued field has its share', () => {
  const page = label([{ ...GOLF, features: ['abs', 'radio'] }], { scored: ['title', 'features'] });
  expect(score([page, result([{ ...GOLF, features: ['abs'] }])]).attributes['cars.features']).toMatchObject({
    precision: 1,
    recall: 0.5,
  });
});

test('a page in the wrong domain loses its fields, and is one mistake', () => {
  const { stages, domains, errors } = score([label([GOLF]), result([GOLF], { domain: 'products' })]);
  expect(stages.fields).toMatchObject({ precision: 0, recall: 0 });
  expect(domains.cars.domain).toMatchObject({ precision: null, recall: 0 });
  expect(domains.products.domain).toMatchObject({ precision: 0, recall: null });
  expect(errors).toEqual([{ page: 'page', stage: 'domain', want: 'cars', got: 'products' }]);
});

test('pages rightly left alone do not raise the score for domain', () => {
  const { stages, languages } = score(
    [label([], NONE), result([], { ...NONE, language: 'nl' })],
    [label([GOLF]), result([GOLF])],
  );
  expect(stages.domain.pages).toBe(1);
  expect([languages.de.language.recall, languages.nl.language.precision]).toEqual([0.5, 0]);
});

test('the next page is scored where it is labelled, and on detail pages', () => {
  const next = (wanted, given, kind = 'list') =>
    score([label([GOLF], { next: wanted, kind }), result([GOLF], { next: given })]).stages['next page']?.f1;
  const second = 'https://cars.example/used?page=2';
  expect([
    next(['?page=2'], second),
    next(['?page=3'], second),
    next(undefined, second),
    next(undefined, second, 'detail'),
  ]).toEqual([1, 0, undefined, 0]);
});

test('an unreadable page is named and counts as missed', () => {
  const { failures, stages } = evaluate([label([GOLF])], ontology, () => {
    throw new PageError('the page is empty');
  });
  expect([failures, stages.records.recall]).toEqual([[{ page: 'page', error: 'the page is empty' }], 0]);
});

test('calibration compares mean confidence with the share right', () => {
  const claims = [
    [1, true],
    [0.9, false],
    [0.55, true],
    [0.55, false],
  ].map(([confidence, isRight]) => ({ confidence, isRight, weight: 1 }));
  const { bands, expectedError } = calibrate(claims);
  expect(bands).toEqual([
    { from: 0.5, to: 0.6, fields: 2, confidence: 0.55, right: 0.5 },
    { from: 0.9, to: 1, fields: 2, confidence: 0.95, right: 0.5 },
  ]);
  expect(expectedError).toBeCloseTo(0.25, 10);
});

test('a label narrows to the broader domain that was asked for, or to none', async () => {
  const laptop = label([GOLF], { domain: 'laptops', scored: ['title', 'ram'] });
  expect(narrowLabel(laptop, await loadOntology(['products']), ontology)).toMatchObject({
    domain: 'products',
    scored: ['title'],
  });
  expect(narrowLabel(laptop, await loadOntology(['cars']), ontology)).toMatchObject({ domain: null, records: [] });
});

test.each([
  [label([GOLF], { domain: 'wine' }), /"wine" is unknown.*--domain/],
  [label([{ prize: 1 }]), /no attribute "prize"/],
  [label([{ price: { amount: 9000, currency: 'gbp' } }]), /a code such as EUR/],
  [label([{ price: 9000 }]), /"price" must be \{amount, currency\}/],
  [label([{ mileage: { value: 1, unit: 'leagues' } }]), /known unit/],
  [label([GOLF], { url: '/used' }), /whole address/],
  [label([GOLF], { language: 'DE' }), /tag without region/],
  [label([GOLF], NONE), /needs a "domain"/],
])('a faulty label is refused: %#', (page, message) => {
  expect(() => checkLabels([page], ontology)).toThrow(message);
});
