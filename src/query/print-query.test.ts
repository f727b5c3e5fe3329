import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadOntology } from '../ontology/load.ts';
import { type Attribute, type Domain, PERIODS } from '../ontology/types.ts';
import { isOrdered } from './comparable.ts';
import { parseQuery } from './parse-query.ts';
import { printLiteral, printQuery } from './print-query.ts';
import { type Condition, type Literal, searchableAttributes } from './syntax.ts';

const ontology = await loadOntology();
const languages = ontology.languages.filter((tag) => ontology.language(tag)?.query);

test.each([
  ['en', 'Make = Toyota AND (Year ≥ 2015 OR NOT Price > 10,000 USD)'],
  ['de', 'Marke = Toyota UND (Erstzulassung ≥ 2015 ODER NICHT Preis > 10.000 USD)'],
  ['zh-Hant', '廠牌 = Toyota 和 (年份 ≥ 2015 或 非 售價 > 10,000 USD)'],
])('a query prints in %s, with the currency that it was given', (language, text) => {
  const query = parseQuery(ontology, 'cars', 'make = toyota (year >= 2015 or not price > 10k)', { currency: 'USD' });
  expect(printQuery(query, language)).toBe(text);
});

test.each([
  ['cars', 'a or b c', 'a OR (b AND c)'],
  ['cars', 'not fuel in (lpg, cng) mileage = 5-9k mi', 'Fuel ≠ (LPG, CNG) AND Mileage = 5,000 mi – 9,000 mi'],
  ['cars', 'gasoline location = München', 'gasoline AND Location = München'],
  ['homes', 'price < £300 pw', 'Price < 300 GBP/week'],
])('%s: %s prints as %s', (domain, typed, text) => {
  expect(printQuery(parseQuery(ontology, domain, typed), 'en')).toBe(text);
});

test('a value has quotes only where it needs them', () => {
  const query = parseQuery(ontology, 'cars');
  const [title] = query.domain.attributes;
  const printed = ['or', 'ore'].map((value) => printLiteral({ kind: 'text', value }, title!, query, 'en'));
  expect(printed).toEqual(['"or"', 'ore']);
});

const operatorWords = languages.flatMap((tag) => Object.values(ontology.language(tag)!.query!.operators).flat());
const text = fc
  .array(
    fc.oneof(fc.constantFrom(...operatorWords), fc.constantFrom('x', '"', '\\', '(', '，', '１', 'price', '價格', '=')),
    { minLength: 1, maxLength: 3 },
  )
  .chain((words) => fc.constantFrom(words.join(''), words.join(' ')));
const number = fc
  .tuple(fc.integer({ min: -9999, max: 99_999_999 }), fc.constantFrom(1, 10, 1000, 100_000))
  .map(([n, by]) => n / by);
const date = fc
  .tuple(fc.integer({ min: 0, max: 20_000 }), fc.constantFrom(4, 7, 10))
  .map(([days, length]) => new Date(days * 86_400_000).toJSON().slice(0, length));

function literalOf(attribute: Attribute): fc.Arbitrary<Literal> {
  const record = (kind: string, fields: object) =>
    fc.record({ kind: fc.constant(kind), ...fields }, { noNullPrototype: true }) as fc.Arbitrary<Literal>;
  switch (attribute.type) {
    case 'number':
      return record('number', { value: number });
    case 'quantity':
      return record('quantity', { value: number, unit: fc.constantFrom(...attribute.units) });
    case 'money': {
      const money = { amount: number, currency: fc.constantFrom(...Object.keys(ontology.rates)) };
      const periodic = record('money', { ...money, period: fc.constantFrom(...PERIODS) });
      return attribute.recurs ? fc.oneof(record('money', money), periodic) : record('money', money);
    }
    case 'date':
      return record('date', { value: date });
    case 'term': {
      const ids = { country: Object.keys(ontology.countries), language: languages }[attribute.name];
      return record('term', { value: fc.constantFrom(...(ids ?? attribute.terms.map(({ id }) => id))) });
    }
    default:
      // A city's name would bring its stored name with it.
      return record('text', {
        value:
          attribute.type === 'phone'
            ? fc.constant('+30 21 0123')
            : attribute.type === 'place'
              ? text.map((words) => `${words} 7`)
              : text,
      });
  }
}

function testsOf(attribute: Attribute): fc.Arbitrary<Condition>[] {
  const { name } = attribute;
  const literal = literalOf(attribute);
  const tests: fc.Arbitrary<Condition>[] = [
    fc.constant({ kind: 'has', attribute: name }),
    fc.array(literal, { minLength: 1, maxLength: 3 }).map((values) => ({ kind: 'equals', attribute: name, values })),
  ];
  if (!isOrdered(attribute))
    return attribute.many ? tests : [...tests, text.map((text) => ({ kind: 'contains', attribute: name, text }))];
  return [
    ...tests,
    fc
      .tuple(fc.constantFrom('<', '<=', '>', '>='), literal)
      .map(([operator, value]) => ({ kind: 'compare', attribute: name, operator, value })),
    literal.map((from) => ({ kind: 'between', attribute: name, from, to: from })),
  ];
}

function treeOf(domain: Domain): fc.Arbitrary<Condition> {
  const leaf = fc.oneof(
    ...searchableAttributes(domain).flatMap(testsOf),
    text.map((text) => ({ kind: 'search', text })),
  );
  return fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      leaf,
      tie('tree').map((operand) => ({ kind: 'not', operand })),
      fc
        .tuple(fc.constantFrom('and', 'or', 'xor'), fc.array(tie('tree'), { minLength: 2, maxLength: 3 }))
        .map(([kind, operands]) => ({ kind, operands })),
    ),
  })).tree as fc.Arbitrary<Condition>;
}

const queries = fc.oneof(
  ...ontology.domains.map((domain) => treeOf(domain).map((condition) => ({ name: domain.name, condition }))),
);

test.each(languages)('any tree prints in %s and parses back the same', (language) => {
  fc.assert(
    fc.property(queries, ({ name, condition }) => {
      const printed = printQuery({ ...parseQuery(ontology, name), condition }, language);
      expect(parseQuery(ontology, name, printed, { language }).condition, printed).toEqual(condition);
    }),
    { seed: 5 + languages.indexOf(language), numRuns: 25 },
  );
});
