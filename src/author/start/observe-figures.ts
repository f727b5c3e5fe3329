/** Reads the amounts and dates in a record's cells. */
import { isSelfEvident } from '../../extract/assign/values.ts';
import type { Reading } from '../../extract/reading.ts';
import type { Amount } from '../../recognize/amounts.ts';
import { essence } from '../../recognize/characters.ts';
import { findPlaces } from '../../recognize/places.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { type Cell, MAX_VALUE_LENGTH } from '../pages/cells.ts';
import type { Observation } from './observation.ts';
import { rolesNaming } from './shipped-roles.ts';

export type Figure = Omit<Observation, 'record' | 'page' | 'language'>;

const MONTH_OF_YEAR = /^\D{0,8}[01]?\d[/.-]((?:19|20)\d\d)$/;
const COUNTER = /^[\s-]{0,2}(\p{L}[\p{L}.]{0,19})/u;

export function figuresIn(reading: Reading, cell: Cell, isTitle: boolean): Figure[] {
  const { amounts, dates } = reading.mentions;
  const { start, end, text } = cell;
  if (text.length > MAX_VALUE_LENGTH && !isTitle) return [];
  const [, year] = MONTH_OF_YEAR.exec(text) ?? [];
  if (year) return [yearOf(reading, Number(year))];
  if (dates.coverage(start, end) > (end - start) / 3 && dates.endBefore(end) <= end) {
    const like = rolesNaming(reading, cell).find(({ attribute }) => attribute.type === 'date');
    return [{ column: `date ${essence(cell.label?.text ?? '')}`, type: 'date', text, like }];
  }
  const isInDate = ({ numberStart }: Amount): boolean =>
    dates.has(start, numberStart + 1) &&
    dates.endBefore(numberStart + 1) > numberStart &&
    dates.endBefore(numberStart + 1) <= end;
  return amounts.values
    .slice(amounts.from(start), amounts.from(end))
    .filter((amount) => !amount.lower && !amount.isPerUnit && !isInDate(amount))
    .flatMap((amount) => figureOf(reading, cell, amount, isTitle) ?? []);
}

function yearOf({ knowledge }: Reading, year: number): Figure {
  const like = knowledge.vocabulary.roles.find(({ attribute }) => isSelfEvident(attribute));
  return { column: 'year', type: 'number', text: String(year), like, size: year };
}

function figureOf(reading: Reading, cell: Cell, amount: Amount, isTitle: boolean): Figure | undefined {
  const { ontology, vocabulary } = reading.knowledge;
  const text = reading.tree.text.slice(amount.start, amount.end);
  const naming = rolesNaming(reading, cell);
  const label = essence(cell.label?.text ?? '');
  const isAlone = text.length >= cell.text.length - 3;
  const priced = naming.find(({ attribute }) => attribute.type === 'money');
  // Only prices are written as a bare "358万".
  const isBarePrice = isAlone && amount.units.length === 0 && (priced !== undefined || amount.multiplier >= 10_000);
  if (amount.currency || isBarePrice) {
    const size = amount.value / (ontology.rates[amount.currency ?? reading.usualCurrency ?? ''] ?? 1);
    return {
      column: `money ${priced ? '' : label}`,
      type: 'money',
      text,
      like: priced,
      size,
      recurs: amount.period !== undefined,
    };
  }
  const counted = amount.counters.map((id) => vocabulary.roles[id]);
  const [unit] = amount.units;
  if (unit) {
    const { dimension, factor } = ontology.units[unit];
    const near = vocabulary.roles.filter(({ id }) =>
      reading.mentions.phrases.hits('label', id).has(amount.end, amount.end + 2),
    );
    const like = [...counted, ...near, ...naming].find(({ attribute }) => attribute.units.includes(unit));
    if (unit === 'percent' && !label && !like) return undefined;
    return { column: `${dimension} ${label}`, type: 'quantity', text, like, unit, size: amount.value * factor };
  }
  const fits = ({ attribute: { type, range } }: Role): boolean =>
    type === 'number' && (!range || (amount.value >= range[0] && amount.value <= range[1]));
  const isYear = /^(19|20)\d\d/.test(text) && Number.isInteger(amount.value) && amount.value < 2100;
  if (isYear) return yearOf(reading, amount.value);
  if (/\d:\d\d/.test(cell.text)) return undefined;
  const like = [...counted, ...(isAlone ? naming : [])].find(fits);
  const counter = COUNTER.exec(reading.tree.text.slice(amount.numeral.end, cell.end))?.[1];
  const isWhole = amount.start === cell.start && !isTitle && cell.text.endsWith(counter ?? '');
  // Among other words, only a small number is likely to count what follows it.
  const isSmall = amount.value < 20 && !/[\p{sc=Latin}\d/-]/u.test(reading.tree.text[amount.start - 1] ?? '');
  const isCounted = counter !== undefined && (isWhole || isSmall) && !amount.duration;
  if (!like && !isCounted && !(label && isAlone)) return undefined;
  // "10717 Berlin" is an address.
  if (
    amount.value > 999 &&
    counter &&
    findPlaces(counter, reading.page.country?.code, reading.knowledge.gazetteer).length > 0
  )
    return undefined;
  const column = `number ${(isAlone || isWhole ? label : '') || essence(counter ?? '').replace(/s$/, '')}`;
  return { column, type: 'number', text, like, size: amount.value, counter: isCounted && !like ? counter : undefined };
}
