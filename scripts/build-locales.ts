// Writes world/locales.json from the CLDR data in Node's Intl. Usage: tsx scripts/build-locales.ts
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../src/ontology/package-root.ts';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const MONTHS = Array.from({ length: 12 }, (_, month) => Date.UTC(2001, month, 15));
/** Countries that have names of their own for some months, such as "Sept" and "Jänner". */
const REGIONS: Record<string, string[] | undefined> = { ar: ['DZ', 'LB', 'MA'], de: ['AT'], en: ['GB'], fr: ['CA'] };

/** Months are parted by ";" and a month's spellings by "|". Names that are numbers, such as "3月", are left out. */
function monthNames(language: string): string {
  const locales = [language, ...(REGIONS[language] ?? []).map((region) => `${language}-${region}`)];
  const formats = locales.flatMap((locale) =>
    (['long', 'short'] as const).flatMap((month) =>
      [undefined, 'numeric' as const].map(
        (day) => new Intl.DateTimeFormat(locale, { month, day, calendar: 'gregory', timeZone: 'UTC' }),
      ),
    ),
  );
  const names = MONTHS.map((date) => {
    const parts = formats.flatMap((format) => format.formatToParts(date));
    const words = parts.filter(({ type, value }) => type === 'month' && !/\p{N}/u.test(value));
    return [...new Set(words.map(({ value }) => value))].join('|');
  });
  return names.join(';');
}

/** What follows the year, in a language whose dates begin with it and name the month. */
function afterYear(language: string): string | undefined {
  const parts = new Intl.DateTimeFormat(language, { dateStyle: 'long', calendar: 'gregory' }).formatToParts(MONTHS[0]);
  const isNamed = parts.some(({ type, value }) => type === 'month' && !/\p{N}/u.test(value));
  return isNamed && parts[0].type === 'year' ? parts[1].value.replace(/\s/g, ' ') : undefined;
}

const languages = [...LETTERS.flatMap((first) => LETTERS.map((second) => first + second)), 'zh-Hans', 'zh-Hant'].filter(
  (tag) => Intl.DateTimeFormat.supportedLocalesOf(tag).length > 0,
);
const locales = {
  decimalComma: languages
    .filter((tag) => (0.5).toLocaleString(tag, { numberingSystem: 'latn' }).includes(','))
    .join(' '),
  buddhistYears: languages
    .filter((tag) => new Intl.DateTimeFormat(tag).resolvedOptions().calendar === 'buddhist')
    .join(' '),
  afterYear: Object.fromEntries(languages.map((tag) => [tag, afterYear(tag)])),
  months: Object.fromEntries(languages.map((tag) => [tag, monthNames(tag)])),
};
writeFileSync(join(PACKAGE_ROOT, 'world', 'locales.json'), `${JSON.stringify(locales, null, 2)}\n`);
