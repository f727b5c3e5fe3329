import type { Phrase } from './phrases.ts';
import { KIND } from './senses.ts';

/** What decides between the meanings of `$`, `kr` or `¥`. */
export interface CurrencyContext {
  /** Those that the page declares or its country uses, likeliest first. */
  local: string[];
  countryIsCertain: boolean;
  language: string;
}

/** Units of account, with the currency beside which they are used. Chile prices homes in UF. */
const USED_BESIDE: Record<string, string | undefined> = { CLF: 'CLP' };
const CODE_LENGTH = 3;
/** Codes that are no word in any letter case. */
const WELL_KNOWN_CODES = /^(eur|usd|gbp|chf|rmb)$/i;

/** The currency that a phrase means on this page, if it means one. */
export function resolveCurrency(text: string, phrase: Phrase, context: CurrencyContext): string | undefined {
  const senses = phrase.senses.filter((sense) => sense.kind === 'currency');
  const printed = text.slice(phrase.start, phrase.end);
  const isLetters = /^[a-z]{1,3}$/i.test(printed);
  const isExact = isLetters && senses.some(({ written }) => written.replace(/\.$/, '') === printed);
  const isAlsoUnit = (phrase.kinds & KIND.unit) !== 0;
  if (isLetters && !isExact && (isAlsoUnit || printed.length === 1)) return undefined;
  for (const code of context.local) {
    const local = senses.find(({ value }) => value === code || USED_BESIDE[value] === code);
    if (local) return local.value;
  }
  // The page's own language wins: Ukrainian "р." is a year, though Russian's is a rouble.
  const isOwnCounter = phrase.senses.some(({ kind, language }) => language === context.language && kind === 'counter');
  if (isOwnCounter && senses[0].language !== context.language) return undefined;
  // Abroad, "R", "KM" or "mad" is hardly ever money.
  const isCode = printed.length === CODE_LENGTH && (isExact || WELL_KNOWN_CODES.test(printed));
  // Units are written in capitals too, but seldom as the forint's "Ft" is.
  const mayBeUnit = isAlsoUnit && !/^[A-Z][a-z]/.test(printed);
  const mayBeLocal = isExact && printed.length > 1 && !context.countryIsCertain && !mayBeUnit;
  return !isLetters || isCode || mayBeLocal ? senses[0]?.value : undefined;
}

/** Rupees and the taka, which are counted in lakhs and crores. */
export const LAKH_CURRENCIES: ReadonlySet<string> = new Set(['BDT', 'INR', 'LKR', 'NPR', 'PKR']);

/** Dinars and rials with 1,000 subunits, whose prices show three decimals (ISO 4217). */
export const THREE_DECIMAL_CURRENCIES: ReadonlySet<string> = new Set(['BHD', 'JOD', 'KWD', 'LYD', 'OMR', 'TND']);
