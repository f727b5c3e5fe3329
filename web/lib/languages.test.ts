import { expect, test } from 'vitest';
import { localeOf } from './languages.ts';

test.each([
  ['en', ['de', 'en-GB-oxendict'], 'en-GB'],
  ['de', ['de-CH-1996'], 'de-CH'],
  ['es', ['es-419'], 'es-419'],
  ['zh-Hant', ['zh-CN', 'zh-TW'], 'zh-TW'],
  ['zh-Hans', ['en'], 'zh-Hans'],
])('%s in a browser of %j is asked for as %s', (language, wanted, locale) => {
  expect(localeOf(language, wanted)).toBe(locale);
});
