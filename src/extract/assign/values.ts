import { isNumeric } from '../../ontology/numeric.ts';
import type { Attribute } from '../../ontology/types.ts';
import { type Amount, times } from '../../recognize/amounts.ts';
import { essence } from '../../recognize/characters.ts';
import { THREE_DECIMAL_CURRENCIES } from '../../recognize/currency.ts';
import type { Mentions } from '../../recognize/mentions.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import type { Reading } from '../reading.ts';
import type { Money, Quantity, Value } from '../types.ts';

/** A mention read as a value of one attribute. */
export interface Found {
  start: number;
  end: number;
  value: Value;
  amount: Amount | undefined;
  /** A number with nothing written beside it that says what it counts. */
  isBare: boolean;
}

/** What a column's head or a label says of the bare numbers under it. */
export interface Implied {
  currency?: string;
  units?: string[];
  multiplier?: number;
}

/** What a number's place on the page says of it, where nothing is written beside it. */
interface Placing {
  admits(amount: Amount): boolean;
  implied(amount: Amount): Implied | undefined;
}

/** The attribute's values are the page's own words, with no pattern to find them by. */
export function isFreeText(role: Role, { knowledge }: Reading): boolean {
  const { type, ownType } = role.attribute;
  return type === 'place' || (type === 'text' && !ownType && knowledge.vocabulary.frames[role.id].length === 0);
}

/** A number's range is so narrow, as a year's is, that it is known by its value alone. */
export function isSelfEvident({ type, range }: Attribute): boolean {
  return type === 'number' && range !== undefined && range[0] > range[1] * 0.8;
}

/** Every value that an attribute could take from a range of text, in order. */
export function readValues(
  reading: Reading,
  mentions: Mentions,
  role: Role,
  start: number,
  end: number,
  bare?: Placing,
): Found[] {
  const { attribute } = role;
  const found: Found[] = [];
  const hits =
    attribute.type !== 'date' ? mentions.spelled(role) : attribute.past ? mentions.pastDates : mentions.dates;
  for (let index = hits.from(start); index < hits.length && hits.starts[index] < end; index++) {
    const text = hits.values[index];
    const value =
      text !== undefined && isNumeric(attribute)
        ? spelledNumber(reading, attribute, Number(text.replace(',', '.')))
        : text;
    if (value !== undefined)
      found.push({ start: hits.starts[index], end: hits.ends[index], value, amount: undefined, isBare: false });
  }
  if (!isNumeric(attribute) || attribute.ownType) return found;
  const spelledCount = found.length;
  const { amounts } = mentions;
  for (let index = amounts.from(start); index < amounts.length && amounts.starts[index] < end; index++) {
    const amount = amounts.values[index];
    // What a lexicon spells out, such as "3½", is better read than the number inside it.
    const isSpelled = spelledCount > 0 && hits.endBefore(amount.numberStart + 1) > amount.numberStart;
    const value = isSpelled ? undefined : readAmount(reading, mentions, role, amount, bare);
    if (value) found.push(value);
  }
  return spelledCount > 0 ? found.sort((a, b) => a.start - b.start) : found;
}

function spelledNumber(reading: Reading, attribute: Attribute, number: number): Value | undefined {
  const value =
    attribute.type === 'money'
      ? withCurrency(reading, { amount: number })
      : attribute.type === 'quantity'
        ? { value: number, unit: attribute.units[0] }
        : number;
  return Number.isFinite(number) && isPlausible(reading, attribute, value) ? value : undefined;
}

export function readAmount(
  reading: Reading,
  { text }: Mentions,
  role: Role,
  amount: Amount,
  bare?: Placing,
): Found | undefined {
  const { attribute } = role;
  const unit = unitAmong(amount.units, attribute);
  const isCounted = amount.counters.length > 0 && amount.counters.includes(role.id);
  const isTold = isCounted || (attribute.type === 'money' ? amount.currency !== undefined : unit !== undefined);
  const isOther =
    amount.currency !== undefined ||
    amount.units.length > 0 ||
    (amount.counters.length > 0 && amount.multiplier === 1) ||
    amount.duration !== undefined;
  const isDatedYear = isSelfEvident(attribute) && amount.duration === 'year';
  if ((isOther && !isTold && !isDatedYear) || (attribute.type === 'money' && amount.lower)) return undefined;
  if (
    !isTold &&
    ((attribute.type === 'number' && amount.numeral.decimals === 0 && !isPlausible(reading, attribute, amount.value)) ||
      bare?.admits(amount) === false)
  )
    return undefined;
  const implied = isTold || attribute.type === 'number' ? undefined : bare?.implied(amount);
  // Only prices are written as "9 230,-" or as a bare "358万".
  const isImplied =
    attribute.type === 'money'
      ? implied?.currency !== undefined ||
        amount.multiplier >= 10_000 ||
        (amount.multiplier === 1 && amount.end > amount.numeral.end + 1 && !amount.period)
      : implied?.units !== undefined && unitAmong(implied.units, attribute) !== undefined;
  const sign =
    amount.numberStart > 0 && attribute.range !== undefined && attribute.range[0] < 0 && isNegative(text, amount.start)
      ? -1
      : 1;
  for (const number of readings(attribute, amount, isCounted)) {
    const scaled = sign * (amount.multiplier === 1 ? times(number, implied?.multiplier ?? 1) : number);
    let value: Value = scaled;
    if (attribute.type === 'money') value = money(reading, amount, scaled, implied);
    else if (attribute.type === 'quantity')
      value = { value: scaled, unit: unit ?? usualUnit(reading, attribute, implied) };
    if (isPlausible(reading, attribute, value))
      return {
        start: amount.start,
        end: (attribute.type === 'money' && amount.upper?.end) || amount.end,
        value,
        amount,
        isBare: !isTold && !isImplied,
      };
  }
  return undefined;
}

function unitAmong(units: readonly string[], attribute: Attribute): string | undefined {
  for (const unit of units) if (attribute.units.includes(unit)) return unit;
  return undefined;
}

function isNegative(text: string, start: number): boolean {
  return /(^|[^\p{L}\d])[-−–▼▽]\t?$|[▼▽] $/u.test(text.slice(Math.max(0, start - 3), start));
}

/** The numbers that an amount may stand for, likeliest first. */
function readings(
  attribute: Attribute,
  { value, numeral, multiplier, currency, upper }: Amount,
  isCounted: boolean,
): number[] {
  if (isCounted && multiplier > 1 && attribute.type === 'number') return [numeral.value];
  if (isSelfEvident(attribute) && numeral.decimals > 0) {
    // "03.2019" and "2019.03" are months of a year.
    const whole = Math.floor(numeral.value);
    const fraction = Math.round((numeral.value - whole) * 10 ** numeral.decimals);
    return Math.min(whole, fraction) <= 12 ? [Math.max(whole, fraction)] : [];
  }
  if (numeral.asDecimal === undefined || multiplier > 1 || upper) return [value];
  if (currency && THREE_DECIMAL_CURRENCIES.has(currency)) {
    const isDecimal = attribute.range
      ? numeral.asDecimal * 1000 > attribute.range[1] / 4 || attribute.range[0] < 1
      : true;
    return isDecimal ? [numeral.asDecimal, value] : [value, numeral.asDecimal];
  }
  return attribute.type === 'quantity' ? [value, numeral.asDecimal] : [value];
}

function money(reading: Reading, amount: Amount, number: number, implied: Implied | undefined): Money {
  const value: Money = { amount: number };
  if (amount.upper) value.max = times(amount.upper.value, amount.multiplier === 1 ? (implied?.multiplier ?? 1) : 1);
  const currency = amount.currency ?? implied?.currency;
  if (currency) value.currency = currency;
  if (amount.period) value.period = amount.period;
  return currency ? value : withCurrency(reading, value);
}

function withCurrency({ embedded, usualCurrency }: Reading, value: Money): Money {
  const currency = embedded.currency ?? usualCurrency;
  if (currency) value.currency = currency;
  if (currency && !embedded.currency) value.assumed = ['currency'];
  return value;
}

function usualUnit({ page }: Reading, attribute: Attribute, implied: Implied | undefined): string {
  const usual = page.countryIsCertain || page.language === 'en' ? page.country?.units : undefined;
  return unitAmong(implied?.units ?? [], attribute) ?? unitAmong(usual ?? [], attribute) ?? attribute.units[0];
}

/** A value on the scale of its attribute's `range`: euros, or the first unit. */
export function magnitude({ knowledge }: Reading, attribute: Attribute, value: Value): number {
  const { rates, units } = knowledge.ontology;
  if (attribute.type === 'money') return (value as Money).amount / (rates[(value as Money).currency ?? ''] ?? 1);
  if (attribute.type !== 'quantity') return value as number;
  return ((value as Quantity).value * units[(value as Quantity).unit].factor) / units[attribute.units[0]].factor;
}

export function isPlausible(reading: Reading, attribute: Attribute, value: Value): boolean {
  const size = magnitude(reading, attribute, value);
  const { range, step, type } = attribute;
  if (step !== undefined && !Number.isInteger(size / step)) return false;
  if (!range) return true;
  // Rates drift and old pages predate them, so money gets room on both sides.
  return type === 'money' ? size >= range[0] / 5 && size <= range[1] * 5 : size >= range[0] && size <= range[1];
}

/** Equal for values that say the same. */
export function keyOf(value: Value): string | number {
  if (typeof value === 'string') return essence(value);
  if (typeof value === 'number') return value;
  return 'amount' in value ? value.amount : (value as Quantity).value;
}
