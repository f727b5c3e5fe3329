import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer, type TestServer } from '../../../../src/server/testing/server.ts';
import { LANGUAGE_NAMES } from '../../../lib/languages.ts';
import { withBounds } from '../filters/bounds.ts';
import { withChoices } from '../filters/choices.ts';
import { conjunction, conjunctsOf } from './conjuncts.ts';
import { blankRow, connect, regroup, rowsOf, textOf, tidy, withUnit } from './rows.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

const describeDomain = async (name, language) =>
  (await server.ask(`api/domains/${name}?language=${language}&currency=EUR`)).body;

async function parse(q, language = 'en', written = language, domain = 'cars') {
  const { status, body } = await server.ask(
    `api/search/${domain}/query?${new URLSearchParams({ q, language, written })}`,
  );
  expect(status, `${q}: ${body.error}`).toBe(200);
  return body;
}

const TESTS = [
  'make = Toyota',
  'make != (Kia, "Alfa Romeo")',
  'fuel = (diesel, lpg)',
  'features = air-conditioning',
  'year between 2010 and 2015',
  'price <= 12500.5 USD',
  'mileage > 50000 mi',
  'location = Munich',
  'title contains "say \\"and\\" (twice)"',
  'has vin',
  'firstSeen >= 2025-03',
  '"one owner"',
  'diesel',
];

const { query } = fc.letrec((tie) => ({
  query: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(...TESTS),
    tie('query').map((operand) => `NOT (${operand})`),
    fc
      .tuple(fc.array(tie('query'), { minLength: 2, maxLength: 3 }), fc.constantFrom(' AND ', ' OR ', ' XOR '))
      .map(([operands, connective]) => `(${operands.join(connective)})`),
  ),
}));

/** Without double negation and needless parentheses, which the rows drop. */
function meaning(node) {
  if (node.kind === 'not')
    return node.operand.kind === 'not' ? meaning(node.operand.operand) : { not: meaning(node.operand) };
  if (!node.operands) return node.printed;
  return { [node.kind]: node.operands.map(meaning).flatMap((operand) => operand[node.kind] ?? [operand]) };
}

test.each(Object.keys(LANGUAGE_NAMES))(
  'in %s, the rows, the chips and the quick form write what they mean',
  async (language) => {
    const domain = await describeDomain('cars', language);
    const keepsMeaning = fc.asyncProperty(query, async (text) => {
      const { tree } = await parse(text, language, 'en');
      for (const written of [textOf(rowsOf(tree), domain), conjunction(conjunctsOf(tree), domain.operators)]) {
        expect(meaning((await parse(written, language)).tree)).toEqual(meaning(tree));
      }
    });
    await fc.assert(keepsMeaning, { seed: language.codePointAt(1), numRuns: 4, examples: [[TESTS.join(' OR ')]] });

    const homes = await describeDomain('homes', language);
    const named = (name) => homes.attributes.find((attribute) => attribute.name === name);
    const form = [
      ...withBounds([], named('price'), { max: { sign: '<=', typed: withUnit('900', named('price'), 'month') } }),
      ...withBounds([], named('area'), { min: { sign: '>=', typed: withUnit('5000', named('area')) } }),
      ...withChoices([], named('status'), [{ typed: 'active' }, { typed: 'gone' }]),
    ];
    expect((await parse(conjunction(form, homes.operators), language, language, 'homes')).tree.operands).toMatchObject([
      { operator: '<=', value: { amount: 900, currency: 'EUR', period: 'month' } },
      {
        operator: '>=',
        value: { value: 5000, unit: homes.reader.units.find((unit) => /^(m2|sqft|ping|pyeong)$/.test(unit)) },
      },
      { attribute: 'status', values: [{ value: 'active' }, { value: 'gone' }] },
    ]);
  },
);

test('mixed connectives get parentheses, which can be moved and which go when they are not needed', async () => {
  const domain = await describeDomain('cars', 'en');
  const rows = rowsOf((await parse('year = 2001 AND year = 2002 AND year = 2003')).tree);
  const mixed = tidy(connect(rows, 2, 'or'));
  expect(textOf(mixed, domain)).toBe('Year = 2001 AND (Year = 2002 OR Year = 2003)');
  const moved = tidy(regroup(mixed, 1));
  expect(textOf(moved, domain)).toBe('(Year = 2001 AND Year = 2002) OR Year = 2003');
  expect(tidy(regroup(moved, 0))).toEqual(mixed);
  expect(tidy(connect(moved, 1, 'and'))).toEqual(rows);
});

test('what is typed into a row stays one value, and an unfinished row is left out', async () => {
  const domain = await describeDomain('cars', 'en');
  const row = (name, text) => ({ ...blankRow(domain.attributes.find((one) => one.name === name)), value: { text } });
  const items = [row('title', 'a" OR (b'), row('fuel', 'diesel, petrol'), row('year', ' '), row('', 'not this')];
  const { tree } = await parse(textOf({ negated: false, connective: 'and', items }, domain));
  expect(tree.operands).toMatchObject([
    { kind: 'contains', text: 'a" OR (b' },
    { kind: 'equals', values: [{ value: 'diesel' }, { value: 'petrol' }] },
    { kind: 'search', text: 'not this' },
  ]);
});
