import type { Amount } from './amount.ts';
import { BREAK, classAt } from './characters.ts';

/** Currencies whose unit is large enough for shares and fuel to be priced to three decimals. */
const QUOTED_IN_THOUSANDTHS = new Set('BGN BRL CHF DKK EUR GBP NOK PLN RON SEK USD'.split(' '));
/** Thousands in prices and mileages mostly end like this, and thousandths of a share's price do not. */
const ROUND_ENDINGS = new Set([0, 50, 90, 95, 99]);
/** Evidence for the decimal comma must outweigh that against it this many times. */
const LEAD = 2;
/** A number with no currency needs this much of it. */
const MIN_EVIDENCE_FOR_BARE = 3;

/**
 * In a language with a decimal comma, "63,480 €" is a share's price, but some of its sites write "12,500 €" in the
 * English way. The text's other numbers tell which.
 */
export function settleDecimalCommas(amounts: Amount[], text: string): void {
  const doubtful = amounts.filter((amount) => isDoubtful(amount, text));
  if (doubtful.length === 0) return;
  const leanings = amounts.map(leaningOf);
  const decimal = leanings.filter((leaning) => leaning === 'decimal').length;
  const grouping = leanings.filter((leaning) => leaning === 'grouping').length;
  if (decimal < LEAD * grouping) return;
  for (const amount of doubtful) {
    // Spanish and Portuguese are also written where the comma groups, but not with euros.
    const needed = amount.currency === 'EUR' ? 0 : amount.currency ? 1 : MIN_EVIDENCE_FOR_BARE;
    if (decimal < needed) continue;
    amount.value = amount.numeral.asDecimal!;
    amount.numeral = { ...amount.numeral, value: amount.value, isGrouped: false, decimals: 3, asDecimal: undefined };
  }
}

function isDoubtful({ start, end, numeral, multiplier, currency, units, counters }: Amount, text: string): boolean {
  if (numeral.asDecimal === undefined || numeral.mark !== ',' || multiplier > 1) return false;
  if (currency) return QUOTED_IN_THOUSANDTHS.has(currency);
  const fillsLine = classAt(text, start - 1) === BREAK && classAt(text, end) === BREAK;
  return fillsLine && units.length === 0 && counters.length === 0;
}

/** What an amount shows the comma to be. */
function leaningOf({ numeral, currency, units, multiplier }: Amount): 'decimal' | 'grouping' | undefined {
  const { mark, decimals, asDecimal, value } = numeral;
  if (mark === undefined || multiplier > 1) return undefined;
  if (decimals > 0) {
    // Versions and engine sizes are written either way.
    if (!currency && !units.includes('percent')) return undefined;
    return mark === ',' ? 'decimal' : 'grouping';
  }
  if (mark === '.') return 'decimal';
  return asDecimal === undefined || ROUND_ENDINGS.has(value % 100) ? 'grouping' : undefined;
}
