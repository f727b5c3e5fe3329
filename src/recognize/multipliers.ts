import type { Period } from '../ontology/types.ts';
import { affixAfter, countersOf } from './affixes.ts';
import type { Amount, AmountContext } from './amount.ts';
import { classAt, DIGIT, foldAt, LETTER, SEAM, SLASH, SPACE, UNSPACED } from './characters.ts';
import { LAKH_CURRENCIES, resolveCurrency } from './currency.ts';
import { type Numeral, readNumeral, times } from './numeral.ts';
import type { Phrase, Phrases } from './phrases.ts';
import { KIND, type Sense, senseOf } from './senses.ts';

const LAKH = 1e5;
const CRORE = 1e7;
const MYRIAD = 1e4;
const ROUND = 500;
const MAX_INITIALS = 2;
const MAX_FRACTION_DIGITS = 3;
/** These languages put the multiplier in the place of the decimal mark: "1 tỷ 250", "3tr5". */
const FRACTION_FOLLOWS = new Set(['vi']);

/** Reads "7,7 млн", and sums such as "1億4,900万". */
export class MultiplierReader {
  readonly #phrases: Phrases;
  readonly #text: string;
  readonly #context: AmountContext;

  constructor(phrases: Phrases, context: AmountContext) {
    this.#phrases = phrases;
    this.#text = phrases.text;
    this.#context = context;
  }

  /** Returns whether the affix is a multiplier here. `currency` is the one that stands before the amount or its range. */
  read(amount: Amount, affix: Phrase, currency: string | undefined): boolean {
    const sense = senseOf(affix, 'multiplier');
    if (!sense || !this.#isMeant(amount, affix, sense, currency)) return false;
    const { asDecimal, mark, value } = amount.numeral;
    const isDecimal = asDecimal !== undefined && (mark === ',') === this.#context.writesDecimalComma;
    amount.multiplier = Number(sense.value);
    amount.value = times(isDecimal ? asDecimal : value, amount.multiplier);
    amount.counters = countersOf(affix);
    amount.end = affix.end;
    // One word may give scale, currency and period together, as "MFt" and "LPA" do.
    amount.currency ??= fusedSense(affix, sense, 'currency')?.value;
    amount.period = fusedSense(affix, sense, 'period')?.value as Period | undefined;
    this.#addSmallerParts(amount, FRACTION_FOLLOWS.has(sense.language));
    return true;
  }

  #isMeant(amount: Amount, affix: Phrase, sense: Sense, currencyBefore: string | undefined): boolean {
    const length = affix.end - affix.start;
    const isLetters = classAt(this.#text, affix.start) === LETTER;
    const isUnit = (affix.kinds & KIND.unit) !== 0;
    const next = affixAfter(this.#phrases, affix.end);
    const factor = Number(sense.value);
    // Away from rupees, "L" is a litre or a size, and "Cr" a credit.
    if ((factor === LAKH || factor === CRORE) && isLetters && length <= MAX_INITIALS) {
      const written =
        currencyBefore ?? (senseOf(next, 'currency') && resolveCurrency(this.#text, next!, this.#context));
      return written
        ? LAKH_CURRENCIES.has(written)
        : !isUnit && this.#context.local.some((code) => LAKH_CURRENCIES.has(code));
    }
    const isAmbiguous = isUnit || (length === 1 && isLetters);
    if (!isAmbiguous || currencyBefore || senseOf(next, 'currency')) return true;
    return !isUnit && (!!senseOf(next, 'unit') || affix.start === amount.end);
  }

  #addSmallerParts(amount: Amount, fractionFollows: boolean): void {
    const text = this.#text;
    for (let larger = amount.multiplier; larger > 1; ) {
      const gap = foldAt(text, amount.end);
      const start = gap === SPACE || gap === SEAM ? amount.end + 1 : amount.end;
      if (classAt(text, start) !== DIGIT) return;
      const part = readNumeral(text, start);
      const next = affixAfter(this.#phrases, part.end);
      const smaller = Number(senseOf(next, 'multiplier')?.value ?? 1);
      const scale = smaller > 1 ? smaller : this.#scaleOfRest(amount, start, part, next, larger, fractionFollows);
      if (scale === 0 || part.value * scale >= larger) return;
      amount.value += times(part.value, scale);
      amount.end = smaller > 1 ? next!.end : part.end;
      larger = smaller;
    }
  }

  /** After "85万" and a gap, "3室", "89㎡" and "9500元/㎡" are further facts, but "5000円" and "5,000km" go on. */
  #isOwnFact(part: Numeral, affix: Phrase): boolean {
    if (!senseOf(affix, 'currency')) return part.value % ROUND !== 0;
    return foldAt(this.#text, affix.end) === SLASH && !!this.#phrases.startingAt(affix.end + 1, KIND.unit);
  }

  /** What a last part with no multiplier of its own is counted in, or 0 if it is another number. */
  #scaleOfRest(
    amount: Amount,
    start: number,
    part: Numeral,
    next: Phrase | undefined,
    larger: number,
    fractionFollows: boolean,
  ): number {
    const text = this.#text;
    const digits = part.end - start;
    const touches = start === amount.end;
    const isComplete = next ? !!senseOf(next, 'currency') : classAt(text, part.end) > UNSPACED;
    if (classAt(text, amount.end - 1) === UNSPACED) {
      // "3万5" is 35,000, and "1억 2,000" leaves out the 만.
      if (touches && digits === 1 && isComplete) return larger / 10;
      if (amount.numeral.decimals > 0 || (next && !touches && this.#isOwnFact(part, next))) return 0;
      if (!next && !part.isGrouped && !(touches && isComplete)) return 0;
      return larger === MYRIAD * MYRIAD && !next ? MYRIAD : 1;
    }
    if (!fractionFollows || !isComplete || amount.numeral.decimals > 0 || part.decimals > 0) return 0;
    const countsNextWord =
      !touches &&
      !next &&
      digits < MAX_FRACTION_DIGITS &&
      foldAt(text, part.end) === SPACE &&
      classAt(text, part.end + 1) === LETTER;
    return digits > MAX_FRACTION_DIGITS || countsNextWord ? 0 : larger / 10 ** digits;
  }
}

/** The sense that one language lists for the very spelling of a multiplier. */
function fusedSense(affix: Phrase, multiplier: Sense, kind: 'currency' | 'period'): Sense | undefined {
  return affix.senses.find(
    (sense) => sense.kind === kind && sense.language === multiplier.language && sense.written === multiplier.written,
  );
}
