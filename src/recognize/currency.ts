import type { Phrase } from './phrases.ts';

/** What decides between the meanings of `$`, `kr` or `¥`. */
export interface CurrencyContext {
  /** Those that the page declares or its country uses, likeliest first. */
  local: string[];
  countryIsCertain: boolean;
  language: string;
}

/** The currency that a phrase means on this page, if it means one. */
export function resolveCurrency(text: string, phrase: Phrase, context: CurrencyContext): string | undefined {
  const senses = phrase.senses.filter((sense) => sense.kind === 'currency');
  const printed = text.slice(phrase.start, phrase.end);
  const isExact = senses.some(({ written }) => written.replace(/\.$/, '') === printed);
  const isLetters = /^[a-z]{1,3}$/i.test(printed);
  const isAlsoUnit = phrase.senses.some((sense) => sense.kind === 'unit');
  if (isLetters && !isExact && (isAlsoUnit || printed.length === 1)) return undefined;
  const local = context.local.find((code) => senses.some((sense) => sense.value === code));
  if (local) return local;
  // The page's own language wins: Ukrainian "р." is a year, though Russian's is a rouble.
  if (
    phrase.senses.some(({ kind, language }) => language === context.language && kind === 'counter') &&
    senses[0].language !== context.language
  )
    return undefined;
  // Abroad, "R", "KM" or "mad" is hardly ever money.
  const isPlausible =
    printed.length === 3
      ? isExact || /^(eur|usd|gbp|chf|rmb)$/i.test(printed)
      : isExact && printed.length > 1 && !context.countryIsCertain && !isAlsoUnit;
  return !isLetters || isPlausible ? senses[0]?.value : undefined;
}

/** Dinars and rials with 1,000 subunits, whose prices show three decimals (ISO 4217). */
export const THREE_DECIMAL_CURRENCIES: ReadonlySet<string> = new Set(['BHD', 'JOD', 'KWD', 'LYD', 'OMR', 'TND']);
