/** What CLDR says of each language, as `scripts/build-locales.ts` packs it. Asking `Intl` takes milliseconds a language. */
import packed from '../../world/locales.json' with { type: 'json' };

const { months, decimalComma }: { months: Record<string, string | undefined>; decimalComma: string } = packed;

/** A language's long and short names of each month, alone and as a date inflects them, by the month's number. */
export function monthNames(language: string): Record<string, string[]> {
  const names = months[language]?.split(';') ?? [];
  return Object.fromEntries(names.map((spellings, index) => [index + 1, spellings.split('|')]));
}

export function writesDecimalComma(language: string): boolean {
  return decimalComma.split(' ').includes(language);
}
