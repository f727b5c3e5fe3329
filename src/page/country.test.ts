import { expect, test } from 'vitest';
import { loadOntology } from '../ontology/load.ts';
import { countryOfAddress, inferCountry } from './country.ts';

const { countries } = await loadOntology(['stocks']);

test.each([
  ['https://www.example.de/en-us/', 'DE'],
  ['https://example.co.uk./', 'GB'],
  ['https://example.com.co/', 'CO'],
  ['https://пример.рф/', 'RU'],
  ['https://example.edu/', 'US'],
  ['https://ca.example.com/', 'CA'],
  ['https://example.com/en-ca/cars', 'CA'],
  ['https://example.io/ch/fr/', 'CH'],
  ['https://example.io/', undefined],
  ['https://example.co/', undefined],
  ['https://example.eu/', undefined],
  ['https://my.example.com/', undefined],
  ['https://ar.example.com/', undefined],
  ['https://bj.example.com/', undefined],
  ['https://example.com/to-do/', undefined],
  ['saved/page.html', undefined],
])('%s is in %s', (url, code) => expect(countryOfAddress(url, countries)?.code).toBe(code));

test.each([
  ['https://example.at/', ['de-DE'], 'de', 'AT', true],
  ['https://example.com/', ['en-US', 'en_GB'], 'en', 'GB', true],
  ['https://example.com/', ['es-MX'], 'es', 'MX', true],
  ['https://example.com/', ['en-US'], 'en', 'US', false],
  ['https://example.com/', ['en-US'], 'es', 'ES', false],
  ['https://gt.example.com/', ['en-US'], 'pl', 'PL', false],
  [undefined, ['ar_AR'], 'ar', 'EG', false],
  [undefined, [], 'zh-Hant', 'TW', false],
  [undefined, [], 'und', undefined, false],
])('%s with %j in %s is in %s', (url, locales, language, code, certain) => {
  const inferred = inferCountry({ url, locales, language }, countries);
  expect([inferred.country?.code, inferred.certain]).toEqual([code, certain]);
});
