import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseHtml } from '../page/parse.ts';
import { readNumeral } from './numeral.ts';

const LOCALES =
  'en en-IN en-ZA de de-AT de-CH fr fr-CH es es-MX it pt pt-PT nl pl cs sv fi hu tr el ru uk ar-EG ar-MA fa he hi mr bn my th-u-nu-thai vi id ja ja-u-nu-fullwide ko zh'.split(
    ' ',
  );

test.each(LOCALES)('reads what Intl writes in %s', (locale) => {
  const formats = [0, 1, 2].map((digits) => new Intl.NumberFormat(locale, { minimumFractionDigits: digits }));
  const size = fc.integer({ min: 1, max: 12 }).chain((digits) => fc.integer({ min: 0, max: 10 ** digits }));
  fc.assert(
    fc.property(size, fc.nat(2), (units, decimals) => {
      const value = units / 10 ** decimals;
      const { text } = parseHtml(formats[decimals].format(value));
      expect(readNumeral(text, 0)).toMatchObject({ value, decimals, end: text.length });
    }),
    { seed: 1 },
  );
});

test.each([
  ['1.250', { value: 1250, asDecimal: 1.25, mark: '.' }],
  ['0,125', { value: 0.125 }],
  ['1.250,125', { value: 1250.125 }],
  ["1'250,000", { value: 1_250_000 }],
  ['1.234.56', { value: 1234.56 }],
  ['12\t,\t50', { value: 12.5 }],
  ['15.08.2017', { value: 15, end: 2 }],
  ['2019 150', { value: 2019 }],
  ['19.989999999999998', { value: 19.99 }],
  ['99²', { value: 99 }],
])('%j', (text, expected) => expect(readNumeral(text, 0)).toMatchObject(expected));
