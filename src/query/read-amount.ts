/** Reads what people type for an amount: "10k", "€ 1.200 a month", "50,000 miles". */
import type { Attribute, Period } from '../ontology/types.ts';
import { writesDecimalComma } from '../recognize/locales.ts';
import { foldText } from './comparable.ts';
import { withCompoundsSummed } from './compound-numbers.ts';
import { literalText } from './literal-text.ts';
import type { Phrase } from './query-error.ts';
import type { Literal } from './syntax.ts';
import { spellingKey, type Vocabulary } from './vocabulary.ts';
import { languageTag } from './wording.ts';
import type { Writer } from './writer.ts';

/** Only what was written. */
export interface Amount {
  value: number;
  multiplier?: number;
  /** The unit, or all currencies that the sign may mean. */
  measures?: string[];
  period?: Period;
}

const AMOUNT = /^(?<before>[^\d-]{0,20}?)(?<minus>-?)(?<digits>\.?\d+(?:[.,]\d+|[ '_]\d{3}(?!\d))*)(?<after>.{0,60})$/;

export const isGroupedNumber = (digits: string): boolean =>
  /^[1-9]\d{0,2}(?:([.,])\d{2,3}(?=\1))*[.,]\d{3}$/.test(digits);

function readNumber(
  written: string,
  phrase: Phrase,
  attribute: Attribute,
  writer: Writer,
  isMultiplied: boolean,
): number {
  const digits = written.replace(/[ '_]/g, '');
  const [, whole = digits, mark, fraction] = /^(.*)([.,])(\d+)$/.exec(digits) ?? [];
  if (!mark) return Number(digits);
  const grouped = Number(digits.replace(/[.,]/g, ''));
  const decimal = Number(`${whole.replace(/[.,]/g, '')}.${fraction}`);
  if (/[.,]/.test(whole)) {
    if (isGroupedNumber(whole.includes(mark) ? digits : whole)) return whole.includes(mark) ? grouped : decimal;
    throw notAnAmount(phrase, attribute, writer);
  }
  if (!isGroupedNumber(digits)) return decimal;
  // Prices have no third decimal. Otherwise "1.250" depends on the writer's habit.
  const isDecimalMark = (locale: string): boolean => writesDecimalComma(languageTag(locale)) === (mark === ',');
  if ((attribute.type === 'money' && !isMultiplied) || !writer.locales.some(isDecimalMark)) return grouped;
  // Many type another language's thousands, so the decimal reading stands only where they make no sense.
  if (attribute.range && grouped > attribute.range[1] && !fraction!.endsWith('00')) return decimal;
  throw writer.fault('ambiguous', phrase, { first: grouped, second: `${digits}0` });
}

function readPeriod(key: string, vocabulary: Vocabulary): Period | undefined {
  let [period] = vocabulary.meanings('periods', key);
  for (let split = 1; !period && split < key.length; split++) {
    const per = key.slice(0, split);
    if (per === '/' || vocabulary.meanings('cues', per).includes('per')) {
      [period] = vocabulary.meanings('durations', key.slice(split));
    }
  }
  return period === 'minute' ? undefined : (period as Period | undefined);
}

/** Tries each way to cut what follows the number into a multiplier, a measure and a period, the shortest first. */
function readWords(
  before: string,
  after: string,
  vocabulary: Vocabulary,
  attribute: Attribute,
  { ontology }: Writer,
): Partial<Amount> | undefined {
  const dimension = ontology.units[attribute.units[0] ?? '']?.dimension;
  const measuresOf = (key: string): string[] =>
    dimension
      ? vocabulary.meanings('units', key).filter((unit) => ontology.units[unit]?.dimension === dimension)
      : vocabulary.meanings(attribute.type === 'money' ? 'currencies' : `counters:${attribute.name}`, key);

  for (let first = 0; first <= after.length; first++) {
    const [multiplier] = vocabulary.meanings('multipliers', after.slice(0, first));
    if (first > 0 && !multiplier) continue;
    for (let second = before ? first : after.length; second >= first; second--) {
      const measure = before || after.slice(first, second);
      const measures = measure ? measuresOf(measure) : undefined;
      if (measures?.length === 0) continue;
      const period =
        attribute.recurs && second < after.length ? readPeriod(after.slice(second), vocabulary) : undefined;
      if (period || second === after.length) return { multiplier: Number(multiplier) || undefined, measures, period };
    }
  }
  return undefined;
}

function notAnAmount(phrase: Phrase, attribute: Attribute, writer: Writer): Error {
  const { type, units, recurs, range } = attribute;
  const value = Number(((range?.[1] ?? 100) / 10).toPrecision(1));
  const money: Literal = { kind: 'money', amount: 900, currency: writer.habits.currency, period: recurs && 'month' };
  const other: Literal =
    type === 'quantity' ? { kind: 'quantity', value, unit: units[0]! } : { kind: 'number', value: range?.[0] || 3 };
  return writer.expected(attribute, literalText(type === 'money' ? money : other, attribute, writer.wording), phrase);
}

function amountIn(
  vocabulary: Vocabulary,
  phrase: Phrase,
  attribute: Attribute,
  writer: Writer,
  numberOf: (digits: string, isMultiplied: boolean) => number,
): Amount | undefined {
  const text = foldText(phrase.text.replaceAll('″', '"'));
  const parts = AMOUNT.exec(withCompoundsSummed(text, vocabulary))?.groups;
  const words =
    parts && readWords(spellingKey(parts.before!), spellingKey(parts.after!), vocabulary, attribute, writer);
  return words && { ...words, value: numberOf(parts.digits!, !!words.multiplier) * (parts.minus ? -1 : 1) || 0 };
}

export function readAmount(phrase: Phrase, attribute: Attribute, writer: Writer): Amount {
  const numberOf = (digits: string, isMultiplied: boolean): number =>
    readNumber(digits, phrase, attribute, writer, isMultiplied);
  const amount = writer.lookUp((vocabulary) => amountIn(vocabulary, phrase, attribute, writer, numberOf));
  if (amount && Number.isFinite(amount.value * (amount.multiplier ?? 1))) return amount;
  throw notAnAmount(phrase, attribute, writer);
}

/** For trying whether a text is an amount of the attribute. It refuses nothing, and so only guesses at "1.250". */
export function findAmount(
  phrase: Phrase,
  attribute: Attribute,
  vocabulary: Vocabulary,
  writer: Writer,
): Amount | undefined {
  return amountIn(vocabulary, phrase, attribute, writer, (digits) =>
    Number(digits.replace(/[ '_]|[.,](?=\d{3}(?!\d)|\d+[.,])/g, '').replace(',', '.')),
  );
}
