/** What CLDR says of each language, as `scripts/build-locales.ts` packs it. Asking `Intl` takes milliseconds a language. */
import packed from '../../world/locales.json' with { type: 'json' };

type ByLanguage = Record<string, string | undefined>;
const { months, afterYear }: Record<'months' | 'afterYear', ByLanguage> = packed;
const { decimalComma, buddhistYears } = packed;

/** How a language writes years. */
export interface YearStyle {
  /** What parts the year from the rest, where it comes first: "2022. gada 3. janvāris". */
  afterYear: string | undefined;
  isBuddhist: boolean;
}

export function yearStyle(language: string): YearStyle {
  return { afterYear: afterYear[language], isBuddhist: buddhistYears.split(' ').includes(language) };
}

/** A language's long and short names of each month, alone and as a date inflects them, by the month's number. */
export function monthNames(language: string): Record<string, string[]> {
  const names = months[language]?.split(';') ?? [];
  return Object.fromEntries(names.map((spellings, index) => [index + 1, spellings.split('|')]));
}

export function writesDecimalComma(language: string): boolean {
  return decimalComma.split(' ').includes(language);
}
