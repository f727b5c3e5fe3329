import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMentions } from './testing/read-mentions.ts';

const LOCALES = (
  'en-US en-GB en-IN de-DE de-CH de-AT fr-FR fr-CA es-ES it-IT pt-BR nl-NL pl-PL cs-CZ sv-SE fi-FI hu-HU lt-LT lv-LV ' +
  'tr-TR el-GR ru-RU uk-UA ar-EG hi-IN th-TH id-ID ja-JP zh-Hans-CN'
).split(' ');

test.each(LOCALES)('reads the prices and dates that Intl writes in %s', (locale) => {
  const prices = new Intl.NumberFormat(locale, { style: 'currency', currency: 'EUR' });
  const dates = ['medium', 'long'].map((dateStyle) => new Intl.DateTimeFormat(locale, { dateStyle, timeZone: 'UTC' }));
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e9 }), fc.nat(9000), fc.constantFrom(...dates), (cents, days, format) => {
      const { amounts } = readMentions(locale, prices.format(cents / 100));
      expect(amounts.values).toMatchObject([{ value: cents / 100, currency: 'EUR' }]);
      const date = new Date(Date.UTC(2000, 0, 1 + days));
      expect(readMentions(locale, format.format(date)).dates.values).toEqual([date.toISOString().slice(0, 10)]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

const SCRAPS = [
  ..."0 1 12 31 250 2019 ٣ ５ . , ' - ~ / : * ² € $ kr k M 万 億 tỷ lakh km m2 % per month to ago days May 年 月 three rooms 三 室".split(
    ' ',
  ),
  ...[' ', ' ', '<b>', '<sup>', '<td>', '9'.repeat(23), '0'.repeat(30)],
];

test('any soup of digits and signs gives finite amounts in order, and dates within a line', () => {
  const locale = fc.constantFrom('en-IN', 'de-DE', 'vi-VN', 'zh-Hans-CN');
  fc.assert(
    fc.property(locale, fc.array(fc.constantFrom(...SCRAPS), { maxLength: 16, size: 'max' }), (tag, scraps) => {
      const { text, amounts, dates } = readMentions(tag, scraps.join(''));
      let reached = 0;
      for (const { start, end, value } of amounts.values) {
        expect(reached <= start && start < end && end <= text.length).toBe(true);
        expect(value >= 0 && Number.isFinite(value)).toBe(true);
        reached = end;
      }
      for (const [index, start] of dates.starts.entries()) {
        expect(text.slice(start, dates.ends[index])).toMatch(/^.+$/);
        expect(dates.values[index] ?? '2000-01-01').toMatch(/^\d{4}-\d\d-\d\d$/);
      }
    }),
    {
      seed: 1,
      numRuns: 2000,
      examples: [
        ['en-IN', ['9'.repeat(23), '$', '31']],
        ['de-DE', ['vor 3', '<td>', 'Tagen']],
      ],
    },
  );
});
