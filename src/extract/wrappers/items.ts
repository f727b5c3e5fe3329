/** The places in a record at which an attribute's value could start, and the value that each would give. */
import { distance } from 'fastest-levenshtein';
import { isNumeric } from '../../ontology/numeric.ts';
import type { Attribute } from '../../ontology/types.ts';
import { type Amount, times } from '../../recognize/amounts.ts';
import { classAt, DIGIT, essence } from '../../recognize/characters.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import type { Origin } from '../assign/candidate.ts';
import { type Found, readAmount, readValues } from '../assign/values.ts';
import { wordsOf } from '../assign/words.ts';
import { type PlacedToken, tokenAt } from '../facts/tokens.ts';
import { elementName } from '../layout/names.ts';
import type { Reading } from '../reading.ts';
import type { Money, Quantity, Value } from '../types.ts';
import type { Ending, Notation } from './types.ts';

/** Words that open nearly alike for this many letters are taken for forms of one term. */
const STEM = 6;
const MAX_CLIMB = 6;

export interface Item {
  value: Value;
  place: [number, number] | Origin;
}

/** Its values are the page's own words, which need an `Ending`. */
export function isWorded({ type, names, ownType }: Attribute): boolean {
  return (type === 'text' && !ownType) || type === 'place' || names;
}

export class Items {
  /** The indexes of the tokens at which an item starts, ascending. */
  readonly starts: number[];
  readonly tokens: PlacedToken[];
  readonly areWords: boolean;
  readonly #reading: Reading;
  readonly #role: Role;
  readonly #recognized = new Map<number, Item>();

  constructor(reading: Reading, role: Role, tokens: PlacedToken[], notation: Notation) {
    this.tokens = tokens;
    this.areWords = isWorded(role.attribute);
    this.#reading = reading;
    this.#role = role;
    const [start, end] = [tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0];
    for (const found of recognize(reading, role, start, end, notation)) {
      const index = tokenAt(tokens, found.start);
      if (tokens[index]?.start < found.end && !this.#recognized.has(index))
        this.#recognized.set(index, { value: found.value, place: [found.start, found.end] });
    }
    if (role.attribute.type === 'term' && !role.attribute.names) this.#addStems(notation);
    this.starts = this.areWords
      ? [...tokens.keys()].filter(
          (index) => tokens[index].tooltip || (tokens[index].text && !isOpeningMark(tokens[index])),
        )
      : [...this.#recognized.keys()].sort((a, b) => a - b);
  }

  at(index: number, ending: Ending | undefined): Item | undefined {
    const { attribute } = this.#role;
    const known = this.#recognized.get(index);
    if (!this.areWords || (known && attribute.names)) return known;
    const { tooltip, start } = this.tokens[index];
    if (tooltip) return { value: tooltip.text, place: tooltip };
    const end = ending && this.tokens[this.lastOf(index, ending)].end;
    return end ? { value: wordsOf(this.#reading.tree.text.slice(start, end)), place: [start, end] } : undefined;
  }

  /** The last token of the words that start at a token. */
  lastOf(first: number, { holder, until, words = Infinity, tokens: most = Infinity }: Ending): number {
    const { tree } = this.#reading;
    const { tokens } = this;
    let node = tokens[first].node;
    for (let steps = 0; steps < MAX_CLIMB && node > 0 && elementName(tree, node) !== holder; steps++)
      node = tree.parent[node];
    const limit = tree.textEnd[elementName(tree, node) === holder ? node : tokens[first].node];
    let [last, count, spaces] = [first, 1, 0];
    for (let index = first + 1; index < tokens.length && count < most; index++) {
      const { text, start, forms } = tokens[index];
      if ((text && start >= limit) || (until && forms.includes(until))) break;
      if (!text) continue;
      if (forms.includes('Spaced') && ++spaces >= words) break;
      count++;
      if (!isOpeningMark(tokens[index]) || /[.!?+]/.test(text)) last = index;
    }
    return last;
  }

  /** "Automatik" is no spelling that the domain lists, but where the gearbox stands it means `automatic`. */
  #addStems({ spellings = [] }: Notation): void {
    const known = [...this.#role.attribute.terms.map(({ id }) => [id, id] as const), ...spellings].map(
      ([words, value]) => ({ stem: essence(words, STEM), value }),
    );
    this.tokens.forEach(({ text, start, end }, index) => {
      if (!text || this.#recognized.has(index)) return;
      const own = essence(text, STEM);
      const slack = own.length < STEM - 1 ? 0 : 2;
      const alike = known.filter(
        ({ stem }) => stem[0] === own[0] && distance(stem, own) <= (stem.length < STEM ? 0 : slack),
      );
      if (new Set(alike.map(({ value }) => value)).size === 1)
        this.#recognized.set(index, { value: alike[0].value, place: [start, end] });
    });
  }
}

const isOpeningMark = ({ text, forms }: PlacedToken): boolean =>
  forms.includes('Mark') && /[-–—,;:|·•/>›».]/.test(text);

export const isMidWord = (text: string, at: number): boolean =>
  classAt(text, at - 1) <= DIGIT && classAt(text, at) <= DIGIT;

/** Every value that a range of text could give, once a user has said that one stands there. */
export function recognize(reading: Reading, role: Role, start: number, end: number, notation: Notation): Found[] {
  const { mentions, tree } = reading;
  const found: Found[] = [];
  const text = notation.spellings ? tree.text.slice(start, end).toLowerCase() : '';
  // A few letters grow in lower case, which would shift every place after them.
  for (const [words, value] of text.length === end - start ? (notation.spellings ?? []) : []) {
    for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1))
      if (!isMidWord(text, at) && !isMidWord(text, at + words.length))
        found.push({ start: start + at, end: start + at + words.length, value, amount: undefined, isBare: false });
  }
  if (!isNumeric(role.attribute) || role.attribute.ownType)
    return [...found, ...readValues(reading, mentions, role, start, end)];
  found.push(...readValues(reading, mentions, role, start, end).filter(({ amount }) => !amount));
  const { currency, unit, factor } = notation;
  const bare = { admits: () => true, implied: () => ({ currency, units: unit ? [unit] : [] }) };
  const { amounts } = mentions;
  for (const written of amounts.values.slice(amounts.from(start), amounts.from(end))) {
    const hasUnit = written.multiplier > 1 || written.units.some((id) => role.attribute.units.includes(id));
    const amount = factor && !hasUnit ? scaled(written, factor) : written;
    const read =
      readAmount(reading, mentions, role, amount, bare) ?? readAmount(reading, mentions, role, stripped(amount), bare);
    const isTold =
      read?.amount === amount &&
      !read.isBare &&
      (amount.currency ?? amount.units[0] ?? amount.counters[0]) !== undefined;
    if (read && (isTold || notation.isBare))
      found.push({ ...read, value: completed(read.value, role.attribute, notation) });
  }
  return found;
}

function scaled(amount: Amount, factor: number): Amount {
  return { ...amount, value: times(amount.value, factor), upper: amount.upper && scaled(amount.upper, factor) };
}

/** The word beside a number may have been misread, as "3 ch" is for horsepower where it counts bedrooms. */
function stripped(amount: Amount): Amount {
  const { currency, numeral, multiplier, value } = amount;
  const number = multiplier > 1 ? numeral.value : value;
  return currency ? amount : { ...amount, value: number, multiplier: 1, units: [], counters: [], duration: undefined };
}

function completed(value: Value, { type }: Attribute, { currency, period, unit }: Notation): Value {
  if (type === 'quantity' && unit) return { ...(value as Quantity), unit };
  if (type !== 'money') return value;
  const { assumed, ...money } = value as Money;
  return { ...(period && { period }), ...money, ...(currency ? { currency } : assumed && { assumed }) };
}
