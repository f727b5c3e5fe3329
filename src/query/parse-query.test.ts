import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadOntology } from '../ontology/load.ts';
import { parseQuery, type QueryOptions } from './parse-query.ts';
import { QueryError } from './query-error.ts';

const ontology = await loadOntology();
const parse = (text: string, domain = 'cars', options: QueryOptions = {}) =>
  parseQuery(ontology, domain, text, { today: '2025-03-10', ...options });

function fault(text: string, domain?: string) {
  try {
    parse(text, domain);
  } catch (error) {
    if (error instanceof QueryError) return { message: error.message, at: text.slice(error.start, error.end) };
    throw error;
  }
}

test('NOT binds tightest, then AND, XOR and OR', () => {
  const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((text) => ({ kind: 'search', text }));
  const and = { kind: 'and', operands: [{ kind: 'not', operand: c }, d] };
  expect(parse('a OR b XOR NOT c AND d').condition).toEqual({
    kind: 'or',
    operands: [a, { kind: 'xor', operands: [b, and] }],
  });
});

test.each([
  ['cars', 'MAKE is toyota && !(Year≥2015)', 'make = Toyota AND NOT year >= 2015'],
  ['cars', '（ｙｅａｒ＞２０１５）', 'year > 2015'],
  ['cars', 'make = land rover year at least 2015 has vin', 'make = "Land Rover" AND year >= 2015 AND has vin'],
  ['cars', 'make ≠ VW', 'NOT make = Volkswagen'],
  ['cars', 'fuel not in [gasoline, Diesel]', 'NOT fuel = (petrol, diesel)'],
  ['cars', 'year in (2015,2016)', 'year in (2015, 2016)'],
  ['cars', 'year = 2015..2018 or year in 2001-2003', 'year between 2015 and 2018 OR year between 2001 and 2003'],
  ['cars', 'price between 5 and 10k USD and diesel', '(price between 5000 USD and 10000 USD) AND "diesel"'],
  ['cars', 'price = €500 to 10k', 'price between 500 EUR and 10000 EUR'],
  ['cars', 'features contains abs features has radio', 'features = abs AND features = radio'],
  ['cars', 'country = Germany and language in (Greek, JA)', 'country = DE AND language in (el, ja)'],
  ['cars', 'Preis < 10.000 € and 廠牌 = 豐田', 'price < 10000 EUR AND make = Toyota'],
  ['homes', 'sunny living area over 50 sqm', 'sunny AND area > 50 m2'],
  ['homes', 'view in Lyon', '"view" location = Lyon'],
  ['laptops', 'screen > 14 in and screen < 16" ram = 16gb', 'screen > 14 inch AND screen < 16 inch AND ram = 16 GB'],
  ['jobs', 'posted since 2 weeks ago or posted = yesterday', 'posted >= 2025-02-24 OR posted = 2025/3/9'],
])('%s: %s', (domain, typed, plain) => {
  expect(parse(typed, domain).condition).toEqual(parse(plain, domain).condition);
});

test.each([
  ['cars', 'price < $9,999.50', { amount: 9999.5, currency: 'USD' }],
  ['cars', 'price < 1.234,5 zł', { amount: 1234.5, currency: 'PLN' }],
  ['cars', 'price < 10 000 kr', { amount: 10000, currency: 'SEK' }],
  ['cars', 'price < 12,50,000 INR', { amount: 1250000, currency: 'INR' }],
  ['cars', 'price < 120万円', { amount: 1200000, currency: 'JPY' }],
  ['cars', 'mileage < 50k miles', { value: 50000, unit: 'mi' }],
  ['cars', 'mileage < 50,000km', { value: 50000, unit: 'km' }],
  ['homes', 'price < £300 pw', { amount: 300, currency: 'GBP', period: 'week' }],
  ['jobs', 'salary > 1.1k €/month', { amount: 1100, currency: 'EUR', period: 'month' }],
  ['laptops', 'screen > 15,6', { value: 15.6, unit: 'in' }],
  ['stocks', 'change < -2.5%', { value: -2.5, unit: 'percent' }],
])('%s: the value in %s', (domain, text, value) => {
  expect(parse(text, domain).condition).toMatchObject({ value });
});

test("a bare amount or a shared sign takes the user's currency, and says so", () => {
  const { condition, notes } = parse('price > 5 and price < $9', 'cars', { currency: 'cad' });
  expect(condition).toMatchObject({ operands: [{ value: { currency: 'CAD' } }, { value: { currency: 'CAD' } }] });
  expect(notes).toEqual(['Price: "5" is taken as 5 CAD.', 'Price: "$9" is taken as 9 CAD.']);
  expect(parse('salary > 5 EUR', 'jobs').notes).toEqual([expect.stringContaining('5 EUR/month')]);
  expect(parse('make = Toyotta').notes).toEqual([expect.stringContaining('Did you mean "Toyota"?')]);
});

describe('a fault is pointed at', () => {
  test.each([
    ['year > 2015 and mileagge < 5', 'mileagge', 'Did you mean "mileage"?'],
    ['fuel = deisel', 'deisel', 'Did you mean "diesel"?'],
    ['mileage < 5 kg', '5 kg', 'such as 200,000 km'],
    ['mileage < 50.000', '50.000', 'Write 50000 or 50.0000'],
    ['price < 5 per month', '5 per month', 'such as 900 EUR'],
    ['price in (100,200)', '100,200', 'one number or several'],
    ['year = 2018..2015', '2018..2015', 'ends before it starts'],
    ['lastSeen > 2025-02-30', '2025-02-30', 'such as 2025-03-31'],
    ['lastSeen > 01/02/2025', '01/02/2025', 'Write 2025-02-01 or 2025-01-02'],
    ['make > Kia', '>', 'does not apply'],
    ['(year > 1', '(', 'never closed'],
    ['year > 1)', ')', 'never opened'],
    ['title = "open', '"', 'never closed'],
    ['year > and x', 'and', 'A value is missing'],
    ['x or', '', 'A condition is missing'],
    [`${'('.repeat(51)}x`, '(', '50 levels'],
    ['x '.repeat(2001), '', '4000 characters'],
  ])('%#', (text, at, message) => {
    expect(fault(text)).toEqual({ at, message: expect.stringContaining(message) });
  });
});

test('any text is a query or a QueryError', () => {
  const words =
    'price year make features contact lastSeen country ( ) , = != < in not and or has between contains " 1 2,5 .. - € k abs constructor 價格 和 非 は 以下 值 und nicht y و 가격이 이하 「 」 、 万';
  const pieces = fc.array(
    fc.oneof(
      { weight: 9, arbitrary: fc.constantFrom(...words.split(' ')) },
      { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
    ),
  );
  fc.assert(
    fc.property(pieces, fc.constantFrom(' ', ''), (parts, gap) => {
      expect(() => fault(parts.join(gap))).not.toThrow();
    }),
    { seed: 2, numRuns: 400 },
  );
});

test.each([
  ['location = München', ['München', 'Munich']],
  ['location = münchen', ['münchen', 'Munich']],
  ['place = 慕尼黑', ['慕尼黑', 'Munich']],
  ['location = Sachsen', ['Sachsen', 'Saxony']],
  ['location = Munich', ['Munich']],
  ['location = München Nordost', ['München Nordost']],
])('%s looks for %j', (text, names) => {
  const values = names.map((value) => ({ kind: 'text', value }));
  expect(parse(text, 'homes').condition).toEqual({ kind: 'equals', attribute: 'location', values });
});
