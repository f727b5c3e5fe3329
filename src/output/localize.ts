/** Values in a user's language, currency and units. */

import { memoize } from '../common/memoize.ts';
import type { Fields, Money, Place, Quantity, Value } from '../extract/types.ts';
import type { Attribute, Domain, Ontology } from '../ontology/types.ts';
import { Wording } from '../query/wording.ts';

export interface Preferences {
  /** A language, or a locale such as en-GB. */
  language?: string;
  /** Without one, amounts stay in their own. */
  currency?: string;
  /** A quantity takes the first of these that its attribute may have, and otherwise keeps its own. */
  units?: string[];
}

export interface LocalizedField {
  attribute: string;
  /** Begins with ≈ where it was converted. */
  text: string;
  converted: boolean;
  /** In the user's currency or unit. */
  value: Value | Value[];
  /** In the listing's own currency or unit. */
  stated: string;
}

const CONVERTED_MARK = '≈ ';
/** What holds where a country has no unit of its own. Screens are measured in inches everywhere. */
const COMMON_UNITS = ['km', 'm2', 'kg', 'in'];

/**
 * The currency and units of a locale such as en-US, or of the country where a language such as el is most used.
 * Plain English is written in too many countries to tell, and gets euros and metric units.
 */
export function defaultsFor(locale: string, { countries, units }: Ontology): { currency: string; units: string[] } {
  const { region = '' } = locale.toLowerCase() === 'en' ? {} : new Intl.Locale(locale.replaceAll('_', '-')).maximize();
  const country = countries[region];
  const own = country?.units ?? [];
  const isReplaced = (unit: string): boolean =>
    unit !== 'in' && own.some((other) => units[other]!.dimension === units[unit]!.dimension);
  return { currency: country?.currency ?? 'EUR', units: [...own, ...COMMON_UNITS.filter((unit) => !isReplaced(unit))] };
}

const unitFor = (attribute: Attribute, { units = [] }: Preferences): string | undefined =>
  units.find((unit) => attribute.units.includes(unit));

/** More digits would claim a precision that no conversion has. */
const tidy = (value: number): number => (Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));

/** Keeps its number formats, which cost more to make than to use: use one for many listings. */
export class Localizer {
  readonly wording: Wording;
  /** Whether any field so far was converted, and the mark needs explaining. */
  hasConverted = false;
  readonly #domain: Domain | undefined;
  readonly #ontology: Ontology;
  readonly #preferences: Preferences;

  constructor(domain: Domain | undefined, ontology: Ontology, preferences: Preferences) {
    this.wording = new Wording(ontology, domain, preferences.language);
    this.#domain = domain;
    this.#ontology = ontology;
    this.#preferences = { ...preferences, currency: preferences.currency?.toUpperCase() };
  }

  /** The filled fields, in the domain's order. */
  fields({ fields }: { fields: Fields }): LocalizedField[] {
    return (this.#domain?.attributes ?? [])
      .filter(({ name }) => Object.hasOwn(fields, name))
      .map((attribute) => this.field(attribute, fields[attribute.name]!));
  }

  field(attribute: Attribute, value: Value | Value[]): LocalizedField {
    const items = [value].flat();
    const changed = items.map((item) => this.#convert(item, attribute));
    const converted = changed.some((item, index) => item !== items[index]);
    this.hasConverted ||= converted;
    const textOf = (values: Value[]): string => values.map((item) => this.text(item, attribute)).join(', ');
    const stated = textOf(items);
    const text = converted ? CONVERTED_MARK + textOf(changed) : stated;
    return { attribute: attribute.name, text, converted, value: Array.isArray(value) ? changed : changed[0]!, stated };
  }

  /** A value as it is, with no conversion. */
  text(value: Value, attribute: Attribute): string {
    const { wording } = this;
    const own = attribute.ownType?.format(value);
    if (own !== undefined) return own;
    if (typeof value === 'number') return this.#numbers(Math.abs(value) < 10_000 ? 'year' : 'plain').format(value);
    if (typeof value === 'string') {
      if (attribute.type === 'term') return wording.termName(attribute, value);
      return attribute.type === 'date' ? this.#date(value) : value;
    }
    if ('unit' in value) return `${this.#numbers('plain').format(value.value)}\u00a0${wording.unitName(value.unit)}`;
    return 'amount' in value ? this.#money(value) : this.#place(value);
  }

  /** From euros or a base unit to the user's currency or unit. Other numbers, and dates, stay as they are. */
  toUserScale(number: number, attribute: Attribute): number {
    return Number((number * this.#scale(attribute)).toPrecision(12));
  }

  fromUserScale(number: number, attribute: Attribute): number {
    return Number((number / this.#scale(attribute)).toPrecision(13));
  }

  /** The text of a number on the comparable scale: euros, a base unit or YYYYMMDD. */
  formatOnScale(number: number, attribute: Attribute): string {
    if (attribute.type === 'date')
      return this.#date(String(Math.round(number)).replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3'));
    const value = tidy(this.toUserScale(number, attribute));
    if (attribute.type === 'quantity') return this.text({ value, unit: this.#scaleUnit(attribute) }, attribute);
    if (attribute.type !== 'money') return this.text(value, attribute);
    const period = attribute.recurs === true ? 'month' : undefined;
    return this.#money({ amount: value, currency: this.#scaleCurrency(), period });
  }

  #scaleUnit(attribute: Attribute): string {
    return unitFor(attribute, this.#preferences) ?? attribute.units[0]!;
  }

  #scaleCurrency(): string {
    const { currency = '' } = this.#preferences;
    return this.#ontology.rates[currency] ? currency : 'EUR';
  }

  #scale(attribute: Attribute): number {
    if (attribute.type === 'money') return this.#ontology.rates[this.#scaleCurrency()]!;
    return attribute.type === 'quantity' ? 1 / this.#ontology.units[this.#scaleUnit(attribute)]!.factor : 1;
  }

  #convert(value: Value, attribute: Attribute): Value {
    if (typeof value !== 'object') return value;
    if ('unit' in value) return this.#convertQuantity(value, attribute);
    if (!('amount' in value)) return value;
    const { currency } = this.#preferences;
    const factor = this.#ontology.rates[currency ?? '']! / this.#ontology.rates[value.currency ?? '']!;
    if (!factor || currency === value.currency) return value;
    const max = value.max !== undefined && { max: tidy(value.max * factor) };
    return { ...value, amount: tidy(value.amount * factor), ...max, currency };
  }

  #convertQuantity(quantity: Quantity, attribute: Attribute): Quantity {
    const { units } = this.#ontology;
    const [from, to] = [units[quantity.unit], units[unitFor(attribute, this.#preferences) ?? '']];
    if (!from || !to || from === to || from.dimension !== to.dimension) return quantity;
    return { value: tidy((quantity.value * from.factor) / to.factor), unit: to.id };
  }

  #money({ amount, max, currency, period }: Money): string {
    const cents = Number.isInteger(amount) && Number.isInteger(max ?? 0) ? '' : '.';
    const format = this.#numbers(currency && /^[A-Z]{3}$/.test(currency) ? currency + cents : 'plain');
    const text =
      max === undefined || max === amount ? format.format(amount) : `${format.format(amount)} – ${format.format(max)}`;
    return period ? `${text}/${this.wording.periodName(period)}` : text;
  }

  #place({ city, region, country }: Place): string {
    return [...new Set([city, region, this.wording.countryName(country)])].filter(Boolean).join(', ');
  }

  #date(date: string): string {
    const time = Date.parse(date.slice(0, 10));
    if (date.length < 7 || Number.isNaN(time)) return date;
    return this.#dates(date.length === 7 ? 'month' : 'day').format(time);
  }

  /** A style is plain, year, or a currency's code, with a point after it where the amount has a fraction. */
  readonly #numbers = memoize((style) => {
    const options: Intl.NumberFormatOptions =
      style === 'plain' || style === 'year'
        ? { useGrouping: style === 'plain' }
        : { style: 'currency', currency: style.slice(0, 3), minimumFractionDigits: style.endsWith('.') ? 2 : 0 };
    return new Intl.NumberFormat([this.wording.locale, 'en'], { ...options, maximumFractionDigits: 6 });
  });

  readonly #dates = memoize((precision) => {
    const day = precision === 'day' ? 'numeric' : undefined;
    const options = { year: 'numeric', month: 'short', day, timeZone: 'UTC', calendar: 'gregory' } as const;
    return new Intl.DateTimeFormat([this.wording.locale, 'en'], options);
  });
}
