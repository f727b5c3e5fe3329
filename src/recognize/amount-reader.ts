import { affixAfter, countersOf, standsAlone, startsModelName, unitsOf } from './affixes.ts';
import { type Amount, type AmountContext, bareAmount } from './amount.ts';
import { readCentsAfterNumber, readCentsAfterSign, skipMissingCents } from './cents.ts';
import {
  BREAK,
  classAt,
  DIGIT,
  foldAt,
  isGap,
  LETTER,
  NEWLINE,
  SEAM,
  SPACE,
  STOP,
  SYMBOL,
  UNSPACED,
} from './characters.ts';
import { resolveCurrency } from './currency.ts';
import { MultiplierReader } from './multipliers.ts';
import { isYearLike, readFraction, readNumeral } from './numeral.ts';
import type { Phrase, Phrases } from './phrases.ts';
import { isDashBetween } from './ranges.ts';
import { readRate } from './rates.ts';
import { KIND, senseOf } from './senses.ts';

/** Marks that refer to a footnote, between a number and its sign. */
const FOOTNOTE = /[\t ]?(?:\(?[⁰¹²³⁴-⁹]\)?,?|\*){1,4}/y;
/** A smaller bare number before a period is a count, as in "2 per day". */
const MIN_BARE_RATE = 10;
/** Gaps from the narrowest to the widest. */
const GAPS = [SPACE, SEAM, NEWLINE];
const TOUCHING = 0;
const SEAM_WIDTH = GAPS.indexOf(SEAM) + 1;
const LINE_WIDTH = GAPS.indexOf(NEWLINE) + 1;

/** Reads a number with the signs and words around it. */
export class AmountReader {
  readonly #phrases: Phrases;
  readonly #text: string;
  readonly #context: AmountContext;
  readonly #multipliers: MultiplierReader;

  constructor(phrases: Phrases, context: AmountContext) {
    this.#phrases = phrases;
    this.#text = phrases.text;
    this.#context = context;
    this.#multipliers = new MultiplierReader(phrases, context);
  }

  /** Reads the amount whose first digit is at `start`. */
  read(start: number, previous: Amount | undefined): Amount {
    const phrases = this.#phrases;
    const text = this.#text;
    const taken = previous?.end ?? 0;
    const amount = this.#readFraction(start, taken) ?? bareAmount(start, readNumeral(text, start));
    this.#readCurrencyBefore(amount, taken);
    readCentsAfterNumber(amount, phrases);
    skipMissingCents(amount, text);
    let affix = affixAfter(phrases, amount.end) ?? this.#signAfterFootnote(amount.end);
    if (affix && affix.kinds & KIND.multiplier) {
      const shared = previous?.currency && isDashBetween(text, taken, start) ? previous.currency : undefined;
      if (this.#multipliers.read(amount, affix, amount.currency ?? shared)) affix = affixAfter(phrases, amount.end);
    }
    if (affix && !(isYearLike(amount.numeral) && startsModelName(text, affix))) this.#readAffix(amount, affix);
    if (amount.currency || amount.multiplier > 1 || amount.units.length > 0 || amount.value >= MIN_BARE_RATE) {
      readRate(amount, phrases);
    }
    return amount;
  }

  /** Reads "$.75" and ".75 €". After a word, as in "Rs.75", the stop belongs to the word. */
  #readFraction(start: number, taken: number): Amount | undefined {
    const text = this.#text;
    const point = start - 1;
    if (point < taken || foldAt(text, point) !== STOP) return undefined;
    const sign = classAt(text, point - 1) === SYMBOL && this.#phrases.endingAt(point, 'currency');
    const numeral = readFraction(text, start);
    if (!numeral) return undefined;
    const isMoney = sign
      ? sign.end - sign.start === 1 || text[point - 1] === '$'
      : (classAt(text, point - 1) === BREAK || foldAt(text, point - 1) === SPACE) &&
        senseOf(affixAfter(this.#phrases, numeral.end), 'currency');
    return isMoney ? bareAmount(point, numeral) : undefined;
  }

  #signAfterFootnote(position: number): Phrase | undefined {
    if (classAt(this.#text, position) !== SYMBOL && classAt(this.#text, position + 1) !== SYMBOL) return undefined;
    FOOTNOTE.lastIndex = position;
    const affix = FOOTNOTE.test(this.#text) ? affixAfter(this.#phrases, FOOTNOTE.lastIndex) : undefined;
    return affix && affix.kinds & (KIND.currency | KIND.unit) ? affix : undefined;
  }

  #readCurrencyBefore(amount: Amount, taken: number): void {
    const text = this.#text;
    let end = amount.start;
    const gap = foldAt(text, end - 1);
    if (isGap(gap)) end--;
    const isAbbreviated = classAt(text, end - 2) === LETTER || text[end - 2] === '/';
    if (text[end - 1] === ':' || (foldAt(text, end - 1) === STOP && isAbbreviated)) end--;
    const phrase = this.#phrases.endingAt(end, 'currency');
    if (!phrase || phrase.start < taken || (gap === NEWLINE && !standsAlone(text, phrase))) return;
    // 元, 円 and 원 follow their number; before one they end another word.
    if (classAt(text, phrase.start) === UNSPACED && phrase.end - phrase.start === 1) return;
    amount.currency = resolveCurrency(text, phrase, this.#context);
    if (amount.currency) amount.start = phrase.start;
  }

  #readAffix(amount: Amount, affix: Phrase): void {
    const text = this.#text;
    const currency = senseOf(affix, 'currency') && resolveCurrency(text, affix, this.#context);
    if (currency && !this.#opensNextAmount(amount, affix)) {
      amount.currency = currency;
      const touches = affix.start - amount.end <= (foldAt(text, amount.end) === SEAM ? 1 : 0);
      amount.end = affix.end;
      if (touches && affix.end - affix.start === 1) readCentsAfterSign(amount, this.#phrases);
    } else if (amount.currency) return;
    if (!amount.currency) amount.units = unitsOf(text, affix);
    if (amount.multiplier === 1) amount.counters = countersOf(affix);
    amount.duration = senseOf(affix, 'duration')?.value;
    if (amount.units.length > 0 || amount.counters.length > 0 || amount.duration) {
      amount.end = Math.max(amount.end, affix.end);
    }
  }

  /** Tells "2019 € 15.000" from "15.000 € 2019". A sign between two numbers goes with the nearer. */
  #opensNextAmount(amount: Amount, sign: Phrase): boolean {
    const text = this.#text;
    const after = foldAt(text, sign.end) === STOP ? sign.end + 1 : sign.end;
    const right = gapWidth(text, after);
    const start = right === TOUCHING ? after : after + 1;
    if (classAt(text, start) !== DIGIT || classAt(text, sign.start) === UNSPACED) return false;
    if (amount.currency) return right < LINE_WIDTH;
    const left = gapWidth(text, sign.start - 1);
    if (left === TOUCHING || left < right) return false;
    const next = readNumeral(text, start);
    const isCents = left === SEAM_WIDTH && right === TOUCHING && next.end === start + 2;
    if (isCents && !isYearLike(amount.numeral)) return false;
    const nextKinds = affixAfter(this.#phrases, next.end)?.kinds ?? 0;
    if (nextKinds & ~KIND.multiplier && right !== TOUCHING) return false;
    return left > right || isYearLike(amount.numeral) || (!isYearLike(next) && next.value > amount.value);
  }
}

function gapWidth(text: string, at: number): number {
  return GAPS.indexOf(foldAt(text, at)) + 1;
}
