/** The ways in which shops set cents apart from the whole amount, or say that there are none. */
import { affixAfter } from './affixes.ts';
import type { Amount } from './amount.ts';
import { BREAK, COMMA, classAt, DIGIT, foldAt, SEAM, SPACE, STOP, SYMBOL, UNSPACED } from './characters.ts';
import { isYearLike, readNumeral } from './numeral.ts';
import type { Phrases } from './phrases.ts';
import { senseOf } from './senses.ts';

const CENT_DIGITS = 2;
const CENTS = 100;
const NO_CENTS = /\t?[.,:]\s?[-–—]{1,2}|\/-|\+/y;

/** Reads "19<sup>99</sup>", and "19, 99 €", where the markup left a space after the separator. */
export function readCentsAfterNumber(amount: Amount, phrases: Phrases): void {
  const { text } = phrases;
  const mark = foldAt(text, amount.end);
  const isSpaced = (mark === COMMA || mark === STOP) && foldAt(text, amount.end + 1) === SPACE;
  if (mark !== SEAM && !isSpaced) return;
  const start = amount.end + (isSpaced ? 2 : 1);
  const end = start + CENT_DIGITS;
  const isSignAfter = !!senseOf(affixAfter(phrases, end), 'currency');
  if (!amount.currency && !isSignAfter) return;
  // Within a sentence, a comma or stop and a space part two numbers.
  const fillsLine = classAt(text, isSignAfter ? amount.start - 1 : end) === BREAK && !isYearLike(amount.numeral);
  if (!isSpaced || fillsLine) readCents(amount, phrases, start);
}

/** Reads "19€99", and "19€ 99" at the end of a line. The amount ends with its sign so far. */
export function readCentsAfterSign(amount: Amount, phrases: Phrases): void {
  const { text } = phrases;
  const gap = foldAt(text, amount.end);
  const isSkipped =
    gap === SEAM ||
    (gap === SPACE &&
      classAt(text, amount.end + 1 + CENT_DIGITS) === BREAK &&
      amount.start === amount.numberStart &&
      classAt(text, amount.end - 1) !== UNSPACED);
  readCents(amount, phrases, isSkipped ? amount.end + 1 : amount.end);
}

/** Passes the dash of "2,160.–" and "500/-". */
export function skipMissingCents(amount: Amount, text: string): void {
  if (classAt(text, amount.end) !== SYMBOL && foldAt(text, amount.end) !== STOP && foldAt(text, amount.end) !== SEAM)
    return;
  NO_CENTS.lastIndex = amount.end;
  if (NO_CENTS.test(text) && classAt(text, NO_CENTS.lastIndex) !== DIGIT) amount.end = NO_CENTS.lastIndex;
}

function readCents(amount: Amount, phrases: Phrases, start: number): void {
  const { text } = phrases;
  if (amount.numeral.decimals > 0 || amount.multiplier > 1 || classAt(text, start) !== DIGIT) return;
  const cents = readNumeral(text, start);
  if (cents.end !== start + CENT_DIGITS) return;
  const following = affixAfter(phrases, cents.end);
  if (following ? !senseOf(following, 'currency') : classAt(text, cents.end) <= UNSPACED) return;
  amount.value = (amount.value * CENTS + cents.value) / CENTS;
  amount.numeral = {
    ...amount.numeral,
    value: amount.value,
    decimals: CENT_DIGITS,
    asDecimal: undefined,
    mark: undefined,
  };
  amount.end = cents.end;
}
