/** Puts stored values and a query's values on one scale. */
import type { Money, Quantity } from '../extract/types.ts';
import { isNumeric } from '../ontology/numeric.ts';
import type { Attribute, Ontology, Period } from '../ontology/types.ts';
import { classOf, fold, MARK } from '../recognize/characters.ts';
import type { Literal } from './syntax.ts';

/** Both ends belong to it. They differ for a range of amounts, and for a year or a month. */
export interface Interval {
  low: number;
  high: number;
}

export const isOrdered = (attribute: Attribute): boolean => isNumeric(attribute) || attribute.type === 'date';

/** Any run of spaces and control characters but a single plain space. */
const ODD_SPACE = /[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu;
const SHARP_S = 0xdf;

/** Undefined for a character that stays as it is. */
function foldedOtherwise(code: number): string | undefined {
  if (classOf(code) === MARK) return '';
  const folded = fold(code);
  if (folded === SHARP_S) return 'ss';
  return folded === code || /\s/.test(String.fromCharCode(code)) ? undefined : String.fromCharCode(folded);
}

/** Text without letter case, accents, full-width forms and extra spaces. */
export function foldText(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text.trim().toLowerCase();
  const lower = text.normalize('NFKC').toLowerCase();
  let folded = '';
  let copied = 0;
  for (let at = 0; at < lower.length; at++) {
    const code = lower.charCodeAt(at);
    const instead = code < 0x7f ? undefined : foldedOtherwise(code);
    if (instead === undefined) continue;
    folded += lower.slice(copied, at) + instead;
    copied = at + 1;
  }
  return (folded + lower.slice(copied)).replace(ODD_SPACE, ' ').trim();
}

/** A name as people type it: "Mercedes Benz" is "Mercedes-Benz". */
export const foldName = (name: string): string => foldText(name).replace(/[\s_-]/g, '');

/** Drops the error that conversion leaves in the last digits, so that 2.54 cm equals 1 in. */
const rounded = (value: number): number => Number(value.toPrecision(13));

const point = (value: number): Interval => ({ low: value, high: value });

function periodsInMonth(period: Period, attribute: Attribute): number {
  // Money that always recurs is pay, earned on five days a week. Other money, such as rent, is due every day.
  const days = attribute.recurs === true ? 260 : 365;
  return { hour: 2080, day: days, week: 52, month: 12, year: 1 }[period] / 12;
}

/** In euros, and for one month where it has a period. Undefined where the currency has no rate. */
export function moneyInterval(money: Money, attribute: Attribute, ontology: Ontology): Interval | undefined {
  const rate = money.currency === 'EUR' ? 1 : ontology.rates[money.currency ?? ''];
  if (!rate || typeof money.amount !== 'number') return undefined;
  const factor = (money.period ? periodsInMonth(money.period, attribute) : 1) / rate;
  return { low: rounded(money.amount * factor), high: rounded((money.max ?? money.amount) * factor) };
}

/** In the base unit of the attribute's dimension. */
export function quantityInterval(quantity: Quantity, attribute: Attribute, { units }: Ontology): Interval | undefined {
  const unit = units[quantity.unit];
  if (!unit || unit.dimension !== units[attribute.units[0] ?? '']?.dimension) return undefined;
  return point(rounded(quantity.value * unit.factor));
}

/** The first and last day, as numbers of the form YYYYMMDD. */
export function dateInterval(date: string): Interval | undefined {
  const [, year, month, day] = /^(\d{4})(?:-(\d\d)(?:-(\d\d))?)?/.exec(date) ?? [];
  if (!year) return undefined;
  const lastDay = new Date(Date.UTC(Number(year), Number(month ?? 12), 0)).getUTCDate();
  return {
    low: Number(`${year}${month ?? '01'}${day ?? '01'}`),
    high: Number(`${year}${month ?? 12}${day ?? lastDay}`),
  };
}

export function literalInterval(literal: Literal, attribute: Attribute, ontology: Ontology): Interval | undefined {
  switch (literal.kind) {
    case 'number':
      return point(literal.value);
    case 'quantity':
      return quantityInterval(literal, attribute, ontology);
    case 'money':
      return moneyInterval(literal, attribute, ontology);
    case 'date':
      return dateInterval(literal.value);
    default:
      return undefined;
  }
}

/** A term and all that is narrower. */
export function termFamily(attribute: Attribute, id: string): string[] {
  const family = new Set([id]);
  // Under `within`, a parent is a term of another attribute.
  if (attribute.within) return [id];
  for (const member of family) {
    for (const term of attribute.terms) if (term.parent === member) family.add(term.id);
  }
  return [...family];
}
