import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Fields } from '../extract/types.ts';
import { loadOntology } from '../ontology/load.ts';
import { parseQuery } from '../query/parse-query.ts';
import { Searcher } from './search/searcher.ts';
import { onBothDatabases } from './testing/databases.ts';

const ontology = { ...(await loadOntology()), rates: { EUR: 1, USD: 2, GBP: 0.5 } };

onBothDatabases(async (database) => {
  const store = await database.open();
  const searcher = new Searcher(store);

  async function fill(domain: string, records: Fields[], page = {}) {
    const list = {
      source: 'a',
      url: 'https://www.shop.a.example/',
      encoding: 'utf-8',
      language: 'zh-Hant',
      country: 'TW',
    };
    const found = records.map((fields) => ({ fields, evidence: {} }));
    const result = { ...list, domain, confidence: 1, kind: 'list' as const, records: found, ...page };
    await store.add([{ page: result, seenAt: '2025-06-15T12:00:00Z' }], ontology);
  }

  /** What SQL finds, once the columns in memory have found the same in the same order. */
  async function titles(domain: string, text: string, sort: string[] = []) {
    const found = [];
    const query = parseQuery(ontology, domain, text, { sort });
    for await (const listing of store.find(query)) found.push(listing);
    expect(await searcher.page(query, { limit: 1000 })).toEqual({ count: found.length, listings: found });
    return found.map(({ fields }) => fields.title);
  }

  await fill('cars', [
    {
      title: 'Škoda 100%',
      mileage: { value: 30_000, unit: 'mi' },
      contact: ['+436641234567'],
      location: '8010 Graz, Lend',
    },
    {
      title: '丰田卡罗拉',
      mileage: { value: 49_000, unit: 'km' },
      location: 'Wien 3',
      place: { city: 'Vienna', country: 'AT' },
    },
    { title: "O'Neill_1", price: { amount: 5 }, location: 'Grazerfeld' },
  ]);
  await fill('jobs', [
    { title: 'hourly', salary: { amount: 30, currency: 'EUR', period: 'hour' }, posted: '2025-03-31' },
    {
      title: 'yearly',
      salary: { amount: 100_000, max: 140_000, currency: 'USD', period: 'year' },
      posted: '2025-04-01',
    },
    { title: 'silent' },
  ]);

  test.each([
    ['cars', 'mileage < 48500 km', ['Škoda 100%']],
    ['cars', 'mileage = 30000 miles', ['Škoda 100%']],
    ['cars', 'SKODA', ['Škoda 100%']],
    ['cars', '卡罗', ['丰田卡罗拉']],
    ['cars', 'title contains %', ['Škoda 100%']],
    ['cars', `"'neill_"`, ["O'Neill_1"]],
    ['cars', 'location = graz', ['Škoda 100%']],
    ['cars', 'location = Vienna and country = Austria', ['丰田卡罗拉']],
    ['cars', 'contact = 0664 1234567', ['Škoda 100%']],
    ['cars', 'location != graz', ['丰田卡罗拉', "O'Neill_1"]],
    ['cars', 'vien', ['丰田卡罗拉']],
    ['cars', '"da 10"', ['Škoda 100%']],
    ['cars', 'has contact and has location', ['Škoda 100%']],
    ['cars', 'has price and not has mileage', ["O'Neill_1"]],
    ['cars', 'price < 9 or not price < 9', []],
    ['jobs', 'salary > 65000 EUR per year', ['yearly']],
    ['jobs', 'salary = 5200', ['hourly', 'yearly']],
    ['jobs', 'posted = 2025-03', ['hourly']],
    ['jobs', 'posted > 2025-03', ['yearly']],
    ['jobs', 'site = a.example language = zh firstSeen = 2025-06-15 and silent', ['silent']],
    ['jobs', 'site = op.a.example', []],
    ['jobs', `${'y xor '.repeat(600)}silent`, ['silent']],
  ])('%s: %s', async (domain, text, expected) => {
    expect(await titles(domain, text)).toEqual(expected);
  });

  test('a query of more words than a statement can take is refused clearly', async () => {
    await expect(titles('cars', '1 '.repeat(1999))).rejects.toThrow('too many words');
    const german = parseQuery(ontology, 'cars', '1 '.repeat(1999), { language: 'de' });
    await expect(searcher.page(german)).rejects.toThrow('zu viele Wörter');
  });

  test('sorting converts, and puts missing values last in both directions', async () => {
    expect(await titles('cars', '', ['mileage'])).toEqual(['Škoda 100%', '丰田卡罗拉', "O'Neill_1"]);
    expect(await titles('cars', '', ['-mileage'])).toEqual(['丰田卡罗拉', 'Škoda 100%', "O'Neill_1"]);
  });

  test('SQL and the columns in memory agree with a plain evaluator in three-valued logic', async () => {
    const small = fc.integer({ min: 1, max: 6 });
    const currency = fc.constantFrom('EUR', 'USD', 'GBP');
    const period = fc.constantFrom(undefined, 'week', 'month', 'year');
    const home = fc.record(
      {
        rooms: small,
        price: fc
          .tuple(small, fc.constantFrom(0, 0, 2), fc.oneof(currency, fc.constant('XXX')), period)
          .map(([amount, more, currency, period]) => ({
            amount,
            max: more ? amount + more : undefined,
            currency,
            period,
          })),
        area: fc.record({ value: small, unit: fc.constantFrom('m2', 'ping') }),
        type: fc.constantFrom('apartment', 'studio', 'villa', 'land'),
        features: fc.subarray(['balcony', 'pool', 'lift'], { minLength: 1 }),
      },
      { requiredKeys: [], noNullPrototype: true },
    );
    const homes = fc
      .sample(home, { seed: 3, numRuns: 80 })
      .map((fields, index) => ({ ...fields, title: `home ${index}` }));
    await fill('homes', homes);

    // Each case is a query's text beside its truth for a home; undefined is unknown. Sums are in whole numbers.
    const yearlyHalfEuros = (amount, money) =>
      amount * { EUR: 2, USD: 1, GBP: 4 }[money.currency] * { week: 52, month: 12, year: 1 }[money.period ?? 'month'];
    const squareMetres = ({ value, unit }) => value * (unit === 'ping' ? 3.305785 : 1);
    const holds = (sign, low, high, x) =>
      ({
        '<': low < x,
        '<=': low <= x,
        '>': high > x,
        '>=': high >= x,
        '=': low <= x && x <= high,
        '!=': x < low || high < x,
      })[sign];
    const sign = fc.constantFrom('<', '<=', '>', '>=', '=', '!=');
    const known = (text, name, truth) => ({
      text,
      truth: (one) => (one[name] === undefined ? undefined : truth(one[name])),
    });
    const narrower = {
      apartment: ['apartment', 'studio'],
      studio: ['studio'],
      house: ['villa'],
      outdoors: ['balcony', 'pool'],
      lift: ['lift'],
    };
    const leaf = fc.oneof(
      fc.tuple(sign, small).map(([s, x]) => known(`rooms ${s} ${x}`, 'rooms', (rooms) => holds(s, rooms, rooms, x))),
      small.map((x) => known(`rooms between ${x} and ${x + 2}`, 'rooms', (rooms) => rooms >= x && rooms <= x + 2)),
      fc
        .tuple(sign, small, fc.constantFrom('m2', 'ping'))
        .map(([s, value, unit]) =>
          known(`area ${s} ${value} ${unit}`, 'area', (area) =>
            holds(s, squareMetres(area), squareMetres(area), squareMetres({ value, unit })),
          ),
        ),
      fc.tuple(sign, small, currency, period).map(([s, x, currency, period]) =>
        known(`price ${s} ${x} ${currency} ${period ? `per ${period}` : ''}`, 'price', (price) => {
          if (price.currency === 'XXX' || (period && !price.period)) return undefined;
          const [low, high] = [price.amount, price.max ?? price.amount].map((amount) => yearlyHalfEuros(amount, price));
          return holds(s, low, high, yearlyHalfEuros(x, { currency, period }));
        }),
      ),
      fc
        .subarray(['apartment', 'studio', 'house'], { minLength: 1 })
        .map((terms) =>
          known(`type in (${terms})`, 'type', (type) => terms.some((term) => narrower[term].includes(type))),
        ),
      fc
        .constantFrom('outdoors', 'lift')
        .map((term) =>
          known(`features = ${term}`, 'features', (features) =>
            features.some((feature) => narrower[term].includes(feature)),
          ),
        ),
      fc
        .constantFrom('price', 'features', 'area')
        .map((name) => ({ text: `has ${name}`, truth: (one) => name in one })),
      small.map((x) => ({ text: `"home ${x}"`, truth: (one) => one.title.startsWith(`home ${x}`) })),
    );
    const connect = {
      AND: (a, b) => (a === false || b === false ? false : a && b),
      OR: (a, b) => (a || b ? true : a === undefined ? a : b),
      XOR: (a, b) => (a === undefined || b === undefined ? undefined : a !== b),
    };
    const { tree } = fc.letrec((tie) => ({
      tree: fc.oneof(
        { maxDepth: 4 },
        leaf,
        tie('tree').map(({ text, truth }) => ({ text: `NOT ${text}`, truth: (one) => connect.XOR(true, truth(one)) })),
        fc.tuple(tie('tree'), fc.constantFrom('AND', 'OR', 'XOR'), tie('tree')).map(([a, word, b]) => ({
          text: `(${a.text} ${word} ${b.text})`,
          truth: (one) => connect[word](a.truth(one), b.truth(one)),
        })),
      ),
    }));
    const agrees = fc.asyncProperty(tree, async ({ text, truth }) => {
      const expected = homes.filter((one) => truth(one) === true).map(({ title }) => title);
      expect(await titles('homes', text)).toEqual(expected);
      expect(await store.count(parseQuery(ontology, 'homes', text))).toBe(expected.length);
    });
    await fc.assert(agrees, { seed: 4, numRuns: 300 });

    const names = ['rooms', 'price', 'area', 'type', 'features', 'title'];
    const keys = fc.array(fc.constantFrom(...names, ...names.map((name) => `-${name}`)), {
      minLength: 1,
      maxLength: 3,
    });
    const pagesAgree = fc.asyncProperty(keys, fc.nat(85), fc.nat(9), async (sort, offset, limit) => {
      const { listings } = await searcher.page(parseQuery(ontology, 'homes', '', { sort }), { offset, limit });
      const all = await titles('homes', '', sort);
      expect(listings.map(({ fields }) => fields.title)).toEqual(all.slice(offset, offset + limit));
    });
    await fc.assert(pagesAgree, { seed: 5, numRuns: 60 });
  });

  test('text sorts by code point, whatever the locale of the database', async () => {
    const sorted = ['a b', 'a-c', 'ab', 'я', '車', '\ue000', '🚗'];
    await fill(
      'products',
      sorted.toReversed().map((title) => ({ title })),
    );
    expect(await titles('products', '', ['title'])).toEqual(sorted);
  });
});
