import { expect, test } from 'vitest';
import { loadOntology } from '../ontology/load.ts';
import { defaultsFor, Localizer } from './localize.ts';

const ontology = { ...(await loadOntology()), rates: { EUR: 1, USD: 2, JPY: 200 } };
const domain = (wanted: string) => ontology.domains.find(({ name }) => name === wanted)!;
const plain = (text: string) => text.replace(/\s/g, ' ');

test('a Greek reader gets euros and kilometres, marked, beside what the ad states', () => {
  const fields = {
    year: 2015,
    price: { amount: 9000, currency: 'USD' },
    mileage: { value: 50_000, unit: 'mi' },
    fuel: 'diesel',
    features: ['sunroof', 'abs'],
  };
  const localized = new Localizer(domain('cars'), ontology, {
    language: 'el',
    ...defaultsFor('el', ontology),
  }).fields({ fields });
  expect(localized.map(({ text, stated, converted }) => [plain(text), plain(stated), converted])).toEqual([
    ['2015', '2015', false],
    ['≈ 4.500 €', '9.000 $', true],
    ['≈ 80.467 χλμ.', '50.000 μίλια', true],
    ['πετρέλαιο', 'πετρέλαιο', false],
    ['ηλιοροφή, ABS', 'ηλιοροφή, ABS', false],
  ]);
  expect(localized[1]!.value).toEqual({ amount: 4500, currency: 'EUR' });
});

test.each([
  ['salary', { amount: 10, max: 12.5, currency: 'EUR', period: 'hour' }, '≈ $20 – $25/hour'],
  ['salary', { amount: 12.5, currency: 'USD' }, '$12.50'],
  ['salary', { amount: 900, currency: 'GBP' }, '£900'],
  ['salary', { amount: 900 }, '900'],
  ['posted', '2025-03-01', 'Mar 1, 2025'],
  ['posted', '2025-03', 'Mar 2025'],
] as const)('%s %j is shown as %s', (name, value, text) => {
  const [field] = new Localizer(domain('jobs'), ontology, { currency: 'usd' }).fields({ fields: { [name]: value } });
  expect(field!.text).toBe(text);
});

test("numbers on the comparable scale go to the user's and back", () => {
  const cars = domain('cars');
  const [price, mileage] = ['price', 'mileage'].map((wanted) => cars.attributes.find(({ name }) => name === wanted)!);
  const localizer = new Localizer(cars, ontology, { language: 'en-US', ...defaultsFor('en-US', ontology) });
  expect([localizer.toUserScale(1_609_344, mileage!), localizer.fromUserScale(1000, mileage!)]).toEqual([
    1000, 1_609_344,
  ]);
  expect([localizer.formatOnScale(1500, price!), plain(localizer.formatOnScale(1_609_344, mileage!))]).toEqual([
    '$3,000',
    '1,000 mi',
  ]);
});

test.each([
  ['en-US', 'USD', 'mi', 'sqft'],
  ['el', 'EUR', 'km', 'm2'],
  ['zh-Hant', 'TWD', 'km', 'ping'],
  ['pt_PT', 'EUR', 'km', 'm2'],
])('%s has %s, %s and %s', (locale, currency, ...units) => {
  expect(defaultsFor(locale, ontology)).toEqual({ currency, units: expect.arrayContaining(units) });
});
