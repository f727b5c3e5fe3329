import type { Amount, AmountContext } from './amount.ts';
import { AmountReader } from './amount-reader.ts';
import { classAt, DIGIT, nextDigit } from './characters.ts';
import { settleDecimalCommas } from './decimal-commas.ts';
import { MAX_AMOUNTS, tooMany } from './limits.ts';
import { withNumberWords } from './number-words.ts';
import { MAX_DIGITS } from './numeral.ts';
import type { Phrases } from './phrases.ts';
import { joinRanges } from './ranges.ts';

export { isYearLike, times } from './numeral.ts';
export type { Amount, AmountContext };

/** Every amount in a text, in order. Throws a `PageError` past `MAX_AMOUNTS`. */
export function findAmounts(phrases: Phrases, context: AmountContext): Amount[] {
  const { text } = phrases;
  const reader = new AmountReader(phrases, context);
  const amounts: Amount[] = [];
  let previous: Amount | undefined;
  for (let at = nextDigit(text, 0); at < text.length; ) {
    let end = at + 1;
    while (classAt(text, end) === DIGIT) end++;
    if (end - at <= MAX_DIGITS) {
      previous = reader.read(at, previous);
      if (amounts.push(previous) > MAX_AMOUNTS) throw tooMany(MAX_AMOUNTS, 'numbers');
      end = previous.end;
    }
    at = nextDigit(text, end);
  }
  if (context.writesDecimalComma) settleDecimalCommas(amounts, text);
  joinRanges(amounts, phrases);
  return withNumberWords(amounts, phrases);
}
