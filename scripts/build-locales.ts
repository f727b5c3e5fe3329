// Writes world/locales.json from the CLDR data in Node's Intl. Usage: tsx scripts/build-locales.ts
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../src/ontology/package-root.ts';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const MONTHS = Array.from({ length: 12 }, (_, month) => Date.UTC(2001, month, 15));

/** Months are parted by ";" and a month's spellings by "|". Names that are numbers, such as "3月", are left out. */
function monthNames(language: string): string {
  const formats = (['long', 'short'] as const).flatMap((month) =>
    [undefined, 'numeric' as const].map(
      (day) => new Intl.DateTimeFormat(language, { month, day, calendar: 'gregory', timeZone: 'UTC' }),
    ),
  );
  const names = MONTHS.map((date) => {
    const parts = formats.flatMap((format) => format.formatToParts(date));
    const words = parts.filter(({ type, value }) => type === 'month' && !/\p{N}/u.test(value));
    return [...new Set(words.map(({ value }) => value))].join('|');
  });
  return names.join(';');
}

const languages = [...LETTERS.flatMap((first) => LETTERS.map((second) => first + second)), 'zh-Hans', 'zh-Hant'].filter(
  (tag) => Intl.DateTimeFormat.supportedLocalesOf(tag).length > 0,
);
const locales = {
  decimalComma: languages
    .filter((tag) => (0.5).toLocaleString(tag, { numberingSystem: 'latn' }).includes(','))
    .join(' '),
  months: Object.fromEntries(languages.map((tag) => [tag, monthNames(tag)])),
};
writeFileSync(join(PACKAGE_ROOT, 'world', 'locales.json'), `${JSON.stringify(locales, null, 2)}\n`);
