import type { Period } from '../ontology/types.ts';
import { BREAK, classAt, DIGIT, foldAt, LETTER, UNSPACED } from './characters.ts';
import { type CurrencyContext, resolveCurrency } from './currency.ts';
import { type Numeral, readNumeral } from './numeral.ts';
import type { Phrase, Phrases } from './phrases.ts';
import { joinRanges } from './ranges.ts';
import { readRate } from './rates.ts';
import { KIND, senseOf } from './senses.ts';

/** A number with all that is written around it. A word with two senses, such as "KM", keeps both. */
export interface Amount {
  start: number;
  end: number;
  numberStart: number;
  numeral: Numeral;
  /** With its multiplier applied. */
  value: number;
  multiplier: number;
  currency: string | undefined;
  units: string[];
  /** The roles whose counter follows, as "rooms" follows 3. */
  counters: number[];
  /** A span of time, as in "3 days". */
  duration: string | undefined;
  period: Period | undefined;
  /** It is so much for each square metre, litre or the like. */
  isPerUnit: boolean;
  /** The other end of a range. */
  upper: Amount | undefined;
  lower: Amount | undefined;
}

export interface AmountContext extends CurrencyContext {
  writesDecimalComma: boolean;
}

const AFFIXES = KIND.multiplier | KIND.currency | KIND.unit | KIND.counter | KIND.duration;
const [SEAM, NEWLINE, SPACE, HYPHEN, STOP] = [9, 10, 32, 45, 46];
const NO_CENTS = /\t?[.,:]\s?[-–—]{1,2}|\/-|\+/y;
const MAX_SIGN_LENGTH = 5;
const NONE: never[] = [];

export function findAmounts(phrases: Phrases, context: AmountContext): Amount[] {
  const { text } = phrases;
  const reader = new AmountReader(phrases, context);
  const amounts: Amount[] = [];
  for (let at = 0; at < text.length; at++) {
    if (classAt(text, at) !== DIGIT) continue;
    const amount = reader.read(at, amounts.at(-1)?.end ?? 0);
    amounts.push(amount);
    at = amount.end - 1;
  }
  joinRanges(amounts, phrases);
  return amounts;
}

/** Rounds away the error of binary fractions: 3.53 lakh is 353,000. */
export function times(value: number, factor: number): number {
  return factor === 1 ? value : Number((value * factor).toPrecision(13));
}

export function isYearLike({ value, isGrouped, decimals }: Numeral): boolean {
  return value >= 1900 && value <= 2099 && !isGrouped && decimals === 0;
}

class AmountReader {
  readonly #phrases: Phrases;
  readonly #text: string;
  readonly #context: AmountContext;

  constructor(phrases: Phrases, context: AmountContext) {
    this.#phrases = phrases;
    this.#text = phrases.text;
    this.#context = context;
  }

  /** Reads the amount whose first digit is at `start`. The text before `taken` belongs to another. */
  read(start: number, taken: number): Amount {
    const numeral = readNumeral(this.#text, start);
    const amount: Amount = {
      start,
      end: numeral.end,
      numberStart: start,
      numeral,
      value: numeral.value,
      multiplier: 1,
      currency: undefined,
      units: NONE,
      counters: NONE,
      duration: undefined,
      period: undefined,
      isPerUnit: false,
      upper: undefined,
      lower: undefined,
    };
    this.#readCurrencyBefore(amount, taken);
    if (amount.currency || this.#currencyAfter(amount.end + 3)) this.#readRaisedCents(amount);
    NO_CENTS.lastIndex = amount.end;
    if (NO_CENTS.test(this.#text) && classAt(this.#text, NO_CENTS.lastIndex) !== DIGIT) amount.end = NO_CENTS.lastIndex;
    let affix = this.#affixAfter(amount.end);
    if (affix && this.#readMultipliers(amount, affix)) affix = this.#affixAfter(amount.end);
    if (affix) this.#readAffix(amount, affix);
    if (amount.currency || amount.multiplier > 1 || amount.units.length > 0 || amount.value >= 10)
      readRate(amount, this.#phrases);
    return amount;
  }

  /** A sign or unit on a line of its own belongs to the number on the next or last. */
  #standsAlone(phrase: Phrase): boolean {
    const after = foldAt(this.#text, phrase.end) === STOP ? phrase.end + 1 : phrase.end;
    const endsLine =
      classAt(this.#text, after) === BREAK || (this.#text[after] === '/' && !!senseOf(phrase, 'currency'));
    return classAt(this.#text, phrase.start - 1) === BREAK && endsLine;
  }

  #readCurrencyBefore(amount: Amount, taken: number): void {
    const text = this.#text;
    let end = amount.start;
    const gap = foldAt(text, end - 1);
    if (gap === SPACE || gap === SEAM || gap === NEWLINE) end--;
    if (text[end - 1] === ':' || (foldAt(text, end - 1) === STOP && classAt(text, end - 2) === LETTER)) end--;
    const phrase = this.#phrases.endingAt(end, 'currency');
    if (!phrase || phrase.start < taken || (gap === NEWLINE && !this.#standsAlone(phrase))) return;
    // 元, 円 and 원 follow their number; before one they end another word.
    if (classAt(text, phrase.start) === UNSPACED && phrase.end - phrase.start === 1) return;
    amount.currency = resolveCurrency(text, phrase, this.#context);
    if (amount.currency) amount.start = phrase.start;
  }

  #currencyAfter(position: number): boolean {
    return foldAt(this.#text, position - 3) === SEAM && !!senseOf(this.#affixAfter(position), 'currency');
  }

  /** Shops set cents in an element of their own, with no separator. */
  #readRaisedCents(amount: Amount, touching = false): void {
    const text = this.#text;
    const start = foldAt(text, amount.end) === SEAM ? amount.end + 1 : touching ? amount.end : -1;
    if (start < 0 || amount.numeral.decimals > 0 || amount.multiplier > 1 || classAt(text, start) !== DIGIT) return;
    const cents = readNumeral(text, start);
    if (cents.end !== start + 2) return;
    const following = this.#affixAfter(cents.end);
    if (following ? !senseOf(following, 'currency') : classAt(text, cents.end) <= UNSPACED) return;
    amount.value = Number(`${amount.value}.${String(cents.value).padStart(2, '0')}`);
    amount.numeral = { ...amount.numeral, value: amount.value, decimals: 2, asDecimal: undefined };
    amount.end = cents.end;
  }

  #affixAfter(position: number): Phrase | undefined {
    const text = this.#text;
    let at = position;
    if (foldAt(text, at) === STOP && classAt(text, at - 1) === LETTER) at++;
    const gap = foldAt(text, at);
    if (gap === SPACE || gap === SEAM || gap === NEWLINE || gap === HYPHEN) at++;
    if (gap === SPACE && foldAt(text, at) === HYPHEN && foldAt(text, at + 1) === SPACE) {
      return this.#phrases.startingAt(at + 2, KIND.counter);
    }
    const phrase = this.#phrases.startingAt(at, AFFIXES);
    if (!phrase || gap !== NEWLINE) return phrase;
    // A counter under a number may as well be the label of the next one, which only the tree can tell.
    const isSign = phrase.end - phrase.start <= MAX_SIGN_LENGTH;
    return isSign && this.#standsAlone(phrase) && !senseOf(phrase, 'counter') && !senseOf(phrase, 'label')
      ? phrase
      : undefined;
  }

  /** Reads "7,7 млн", and sums such as "1億4,900万". */
  #readMultipliers(amount: Amount, affix: Phrase): boolean {
    const factor = this.#factorOf(amount, affix);
    if (!factor) return false;
    const text = this.#text;
    const { asDecimal, mark, value } = amount.numeral;
    const isDecimal = asDecimal !== undefined && (mark === ',') === this.#context.writesDecimalComma;
    amount.counters = counters(affix);
    // One word may give scale, currency and period together, as "LPA" does.
    if (senseOf(affix, 'period')) {
      amount.period = senseOf(affix, 'period')!.value as Period;
      amount.currency ??= senseOf(affix, 'currency')?.value;
    }
    amount.value = times(isDecimal ? asDecimal : value, factor);
    amount.multiplier = factor;
    amount.end = affix.end;
    for (let larger = factor; larger > 1; ) {
      const gap = foldAt(text, amount.end);
      const start = gap === SPACE || gap === SEAM ? amount.end + 1 : amount.end;
      if (classAt(text, start) !== DIGIT) break;
      const part = readNumeral(text, start);
      const next = this.#affixAfter(part.end);
      const smaller = Number(senseOf(next, 'multiplier')?.value ?? 1);
      const isUnspaced = classAt(text, amount.end - 1) === UNSPACED;
      if (part.value * smaller >= larger || (smaller === 1 && !(isUnspaced && (next || part.isGrouped)))) break;
      // "1억 2,000" leaves out the 만.
      const implied = smaller === 1 && larger === 1e8 && !next ? 1e4 : smaller;
      amount.value += times(part.value, implied);
      amount.end = smaller > 1 ? next!.end : part.end;
      larger = smaller;
    }
    return true;
  }

  #factorOf(amount: Amount, affix: Phrase): number {
    const sense = senseOf(affix, 'multiplier');
    if (!sense) return 0;
    const isAmbiguous =
      senseOf(affix, 'unit') || (affix.end - affix.start === 1 && classAt(this.#text, affix.start) === LETTER);
    if (!isAmbiguous || amount.currency) return Number(sense.value);
    const next = this.#affixAfter(affix.end);
    const isMeant =
      senseOf(next, 'currency') || (!senseOf(affix, 'unit') && (senseOf(next, 'unit') || affix.start === amount.end));
    return isMeant ? Number(sense.value) : 0;
  }

  #readAffix(amount: Amount, affix: Phrase): void {
    const text = this.#text;
    const currency = senseOf(affix, 'currency') && resolveCurrency(text, affix, this.#context);
    if (currency && !this.#opensNextAmount(amount, affix)) {
      amount.currency = currency;
      const touches = affix.start - amount.end <= (foldAt(text, amount.end) === SEAM ? 1 : 0);
      amount.end = affix.end;
      if (touches && affix.end - affix.start === 1) this.#readRaisedCents(amount, true);
    } else if (amount.currency) return;
    const units = this.#unitsOf(affix, amount.currency !== undefined);
    if (units.length > 0) amount.units = units;
    if (amount.multiplier === 1) amount.counters = counters(affix);
    amount.duration = senseOf(affix, 'duration')?.value;
    if (units.length > 0 || amount.counters.length > 0 || amount.duration) amount.end = Math.max(amount.end, affix.end);
  }

  /** Where letter case tells two senses apart, as "km" from "KM", it is heeded. */
  #unitsOf(affix: Phrase, isMoney: boolean): string[] {
    const senses = affix.senses.filter(({ kind }) => kind === 'unit');
    if (senses.length === 0 || (!isMoney && senses.every(({ value }) => value === senses[0].value)))
      return senses.slice(0, 1).map(({ value }) => value);
    const printed = this.#text.slice(affix.start, affix.end);
    const exact = senses.filter(({ written }) => written === printed);
    return isMoney ? NONE : [...new Set([...exact, ...senses].map(({ value }) => value))];
  }

  /** Tells "2019 € 15.000" from "15.000 € 2019". */
  #opensNextAmount(amount: Amount, sign: Phrase): boolean {
    const text = this.#text;
    const gapWidth = (at: number): number => [SPACE, SEAM, NEWLINE].indexOf(foldAt(text, at)) + 1;
    const after = foldAt(text, sign.end) === STOP ? sign.end + 1 : sign.end;
    const start = after + Math.min(1, gapWidth(after));
    if (classAt(text, start) !== DIGIT || classAt(text, sign.start) === UNSPACED) return false;
    if (amount.currency) return gapWidth(after) < 3;
    const [left, right] = [gapWidth(sign.start - 1), gapWidth(after)];
    if (left === 0 || left < right) return false;
    const next = readNumeral(text, start);
    if (left === 2 && right === 0 && next.end === start + 2 && !isYearLike(amount.numeral)) return false;
    if (this.#affixAfter(next.end)?.senses.some(({ kind }) => kind !== 'multiplier') && right > 0) return false;
    return left > right || isYearLike(amount.numeral) || (!isYearLike(next) && next.value > amount.value);
  }
}

function counters(affix: Phrase): number[] {
  return senseOf(affix, 'counter')
    ? affix.senses.filter(({ kind }) => kind === 'counter').map(({ owner }) => owner)
    : NONE;
}
