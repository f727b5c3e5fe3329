import { expect, test } from 'vitest';
import { loadOntology } from '../ontology/load.ts';
import { parseQuery } from './parse-query.ts';
import { printQuery } from './print-query.ts';

const ontology = await loadOntology();
const read = (domain: string, text: string, language = 'en') => parseQuery(ontology, domain, text, { language });

test.each([
  ['cars', 'toyota under 10000', 'toyota AND Price < 10,000 EUR'],
  ['cars', 'toyota < 10000', 'toyota AND Price < 10,000 EUR'],
  ['cars', 'automatic toyota cars under €10k', 'automatic AND toyota AND Price < 10,000 EUR'],
  ['cars', 'diesel under 100,000 km after 2015', 'diesel AND Mileage < 100,000 km AND Year > 2015'],
  ['cars', 'under 2000', 'Price < 2,000 EUR'],
  ['cars', 'before 2000', 'Year < 2000'],
  ['cars', '>= 2016', 'Year ≥ 2016'],
  ['cars', 'bmw 2015-2018', 'bmw AND Year = 2015 – 2018'],
  ['cars', '2018+ 5-10k', 'Year ≥ 2018 AND Price = 5,000 EUR – 10,000 EUR'],
  ['cars', 'between 5000 and 9000 USD and diesel', 'Price = 5,000 USD – 9,000 USD AND diesel'],
  ['cars', 'from 2015 up to 9000', 'Year ≥ 2015 AND Price ≤ 9,000 EUR'],
  ['cars', 'under 9000 top condition', 'Price < 9,000 EUR AND top AND condition'],
  ['cars', 'under 20000 m sport', 'Price < 20,000 EUR AND m AND sport'],
  ['cars', 'under 5000 500', 'Price < 5,000 EUR AND 500'],
  ['cars', 'after 2015 CR-V', 'Year > 2015 AND CR-V'],
  ['cars', 'year > 2015 under 10000', 'Year > 2015 AND Price < 10,000 EUR'],
  ['cars', 'price < 9000 toyota', 'Price < 9,000 EUR AND toyota'],
  ['cars', 'golf in germany', 'golf AND Country = Germany'],
  ['cars', 'in the Netherlands', 'Country = Netherlands'],
  ['cars', 'toyota, hybrid -manual', 'toyota AND hybrid AND NOT manual'],
  ['cars', 'make:toyota price:<5000 fuel: diesel', 'Make = Toyota AND Price < 5,000 EUR AND Fuel = Diesel'],
  ['cars', 'year 2015 price 5000-9000', 'Year = 2015 AND Price = 5,000 EUR – 9,000 EUR'],
  [
    'homes',
    '2 bedroom apartment in berlin under 900',
    'Bedrooms = 2 AND apartment AND Location = Berlin AND Price < 900 EUR',
  ],
  ['homes', '3+ rooms with balcony over 80 m2', 'Rooms ≥ 3 AND balcony AND Floor area > 80 m²'],
  ['homes', '2-3 bedrooms without garden', 'Bedrooms = 2 – 3 AND NOT garden'],
  ['homes', 'location = Berlin under £300 pw', 'Location = Berlin AND Price < 300 GBP/week'],
  [
    'jobs',
    'nursing jobs in New York over $60k a year',
    'nursing AND Location = "New York" AND Salary > 60,000 USD/year',
  ],
  ['laptops', 'at least 16 GB over 500gb under 1.5 kg', 'Memory ≥ 16 GB AND Storage > 500 GB AND Weight < 1.5 kg'],
  ['obituaries', 'over 80', 'Age > 80'],
])('%s: %s', (domain, typed, printed) => {
  expect(printQuery(read(domain, typed))).toBe(printed);
});

test.each([
  ['de', 'cars', 'Golf unter 10.000 € ab 2015', 'Golf price < 10000 year >= 2015'],
  ['de', 'cars', 'von 5000 bis 9000 Euro', 'price = 5000..9000'],
  ['de', 'homes', '3 Zimmer in München bis 1500', 'rooms = 3 AND location = München AND price <= 1500'],
  ['fr', 'homes', '2 pièces à Lyon moins de 900 €', 'rooms = 2 AND location = Lyon AND price < 900'],
  ['es', 'cars', 'Seat menos de 80.000 km', 'Seat mileage < 80000'],
  ['ru', 'cars', 'Kia до 1,5 млн рублей', 'Kia price <= 1500000 RUB'],
  ['tr', 'cars', 'Fiat 500 bin TL altı', 'Fiat price < 500000 TRY'],
  ['ar', 'cars', 'Kia أقل من ٥٠٠٠', 'Kia price < 5000'],
  ['ja', 'cars', 'トヨタ100万円以下2015年以降', 'トヨタ price <= 1000000 JPY year >= 2015'],
  ['ja', 'cars', '5万km未満のトヨタ', 'mileage < 50000 km トヨタ'],
  ['ko', 'cars', '현대 1000만원 이하', '현대 price <= 10000000 KRW'],
  ['zh-Hans', 'cars', '丰田低于10万元', '丰田 price < 100000 CNY'],
])('%s %s: %s', (language, domain, typed, plain) => {
  expect(read(domain, typed, language).condition).toEqual(read(domain, plain).condition);
});

test.each([
  ['cars', 'saab 9-3 555-1234 2015'],
  ['cars', 'under 5 years'],
  ['cars', 'no accidents'],
  ['cars', 'cars'],
  ['homes', 'after 2015'],
  ['homes', '3 years'],
  ['laptops', '16gb'],
])('%s: "%s" stays words', (domain, text) => {
  const quoted = text.replace(/\S+/g, '"$&"');
  expect(read(domain, text).condition).toEqual(read(domain, quoted).condition);
});

test("a city's or a country's name also finds what lies there", () => {
  const either = (text: string, attribute: string) => `"${text}" OR has ${attribute} AND ${attribute} = ${text}`;
  expect(read('homes', 'Мюнхен', 'ru').condition).toEqual(read('homes', either('Мюнхен', 'location')).condition);
  expect(read('cars', 'germany').condition).toEqual(read('cars', either('germany', 'country')).condition);
});
