/** Reads what people type for an amount: "10k", "€ 1.200 a month", "50,000 miles". */
import type { Attribute, Ontology, Period } from '../ontology/types.ts';
import { foldText } from './comparable.ts';
import { type Phrase, QueryError } from './query-error.ts';
import { spellingKey, type Vocabulary } from './vocabulary.ts';

/** Only what was written. */
export interface Amount {
  value: number;
  multiplier?: number;
  /** The unit, or all currencies that the sign may mean. */
  measures?: string[];
  period?: Period;
}

export interface AmountContext {
  attribute: Attribute;
  ontology: Ontology;
  language: string;
  vocabularies: Vocabulary[];
}

const AMOUNT = /^(?<before>[^\d-]{0,20}?)(?<minus>-?)(?<digits>\.?\d+(?:[.,]\d+|[ '_]\d{3}(?!\d))*)(?<after>.{0,60})$/;

export const isGroupedNumber = (digits: string): boolean =>
  /^[1-9]\d{0,2}(?:([.,])\d{2,3}(?=\1))*[.,]\d{3}$/.test(digits);

function readNumber(written: string, phrase: Phrase, { attribute, language }: AmountContext): number {
  const digits = written.replace(/[ '_]/g, '');
  const [, whole = digits, mark, fraction] = /^(.*)([.,])(\d+)$/.exec(digits) ?? [];
  if (!mark) return Number(digits);
  const grouped = Number(digits.replace(/[.,]/g, ''));
  const decimal = Number(`${whole.replace(/[.,]/g, '')}.${fraction}`);
  if (/[.,]/.test(whole)) {
    if (isGroupedNumber(whole.includes(mark) ? digits : whole)) return whole.includes(mark) ? grouped : decimal;
    throw new QueryError(`"${written}" is not a number.`, phrase);
  }
  if (!isGroupedNumber(digits)) return decimal;
  // Prices have no third decimal. Otherwise "1.250" depends on the writer's habit.
  const decimalMark = (0.5).toLocaleString(language, { numberingSystem: 'latn' })[1];
  if (mark !== decimalMark || attribute.type === 'money') return grouped;
  throw new QueryError(`"${written}" may mean ${grouped} or ${decimal}. Write ${grouped}, or ${digits}0.`, phrase);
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
  context: AmountContext,
): Partial<Amount> | undefined {
  const { attribute, ontology } = context;
  const dimension = ontology.units[attribute.units[0] ?? '']?.dimension;
  const measuresOf = (key: string): string[] =>
    attribute.type === 'money'
      ? vocabulary.meanings('currencies', key)
      : vocabulary.meanings('units', key).filter((unit) => dimension && ontology.units[unit]?.dimension === dimension);

  for (let first = 0; first <= after.length; first++) {
    const [multiplier] = vocabulary.meanings('multipliers', after.slice(0, first));
    if (first > 0 && !multiplier) continue;
    for (let second = before ? first : after.length; second >= first; second--) {
      const measure = before || after.slice(first, second);
      const measures = measure ? measuresOf(measure) : undefined;
      if (measures?.length === 0) continue;
      const period = attribute.recurs && readPeriod(after.slice(second), vocabulary);
      if (period || second === after.length) return { multiplier: Number(multiplier) || undefined, measures, period };
    }
  }
  return undefined;
}

function example({ type, units, recurs }: Attribute): string {
  if (type === 'money') return `an amount such as ${recurs ? '900 EUR per month' : '9000 EUR'}`;
  return type === 'quantity' ? `a number in ${units.join(', ')} or a like unit` : 'a number';
}

export function readAmount(phrase: Phrase, context: AmountContext): Amount {
  const parts = AMOUNT.exec(foldText(phrase.text.replaceAll('″', '"')))?.groups;
  for (const vocabulary of parts ? context.vocabularies : []) {
    const words = readWords(spellingKey(parts!.before!), spellingKey(parts!.after!), vocabulary, context);
    if (!words) continue;
    const value = readNumber(parts!.digits!, phrase, context) * (parts!.minus ? -1 : 1);
    if (Number.isFinite(value)) return { ...words, value };
  }
  throw new QueryError(`${context.attribute.name} needs ${example(context.attribute)}, not "${phrase.text}".`, phrase);
}
