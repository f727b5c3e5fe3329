/** A listing's values in the form in which they are compared with another's. */
import QuickLRU from 'quick-lru';
import type { Money, Place, Quantity, Value } from '../../extract/types.ts';
import type { Attribute, Ontology } from '../../ontology/types.ts';
import {
  dateInterval,
  foldName,
  foldText,
  type Interval,
  moneyInterval,
  quantityInterval,
} from '../../query/comparable.ts';
import { wordsOf } from './words.ts';

export interface Fact {
  attribute: Attribute;
  value: Value;
  /** Equal for equal values. */
  token: string;
  /** The bits of evidence that agreement is worth before the store tells how common the value is. */
  prior: number;
  /** What a measure may have been before it was rounded or converted, on its attribute's common scale. */
  span?: Interval;
  /** Its words and numbers, as a title may repeat them. */
  words: string[];
}

type Reading = (Omit<Fact, 'attribute' | 'value' | 'words'> & { words?: string[] }) | undefined;
type Reader = (value: Value, attribute: Attribute, ontology: Ontology, place?: Place) => Reading;

/** Sites convert at other rates than ours, and round the result. */
const EXCHANGE_SLACK = 0.015;
/** No number is taken to be rounded by more than this share of it. */
const COARSEST_ROUNDING = 0.03;

const NO_WORDS: string[] = [];
const KEPT_FACTS = 2000;

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** The unit of a number's last significant digit: 100 for 84,300, and 0.1 for 15.6. */
function lastDigitOf(value: number): number {
  const [digits, exponent] = Math.abs(value).toExponential().split('e');
  return 10 ** (Number(exponent) - Math.max(0, digits.length - 2));
}

/** What a number may have been rounded to. Final zeros count only so far: 100,000 km is not "50,000 to 150,000". */
export function stepOf(value: number): number {
  const coarsest = 10 ** Math.floor(Math.log10(Math.abs(value) * COARSEST_ROUNDING));
  return Math.min(lastDigitOf(value), Math.max(1, coarsest));
}

/** A round number says less than one with many digits. */
const digitBits = (value: number): number => Math.log2(Math.abs(value) / stepOf(value) || 1);

const READERS: Record<Attribute['type'], Reader> = {
  term: (value, { terms, names }) =>
    typeof value === 'string'
      ? { token: foldName(value), prior: names ? 4 : clamp(Math.log2(terms.length) - 0.5, 0.5, 4) }
      : undefined,
  number: (value) =>
    typeof value === 'number' ? { token: String(value), prior: clamp(digitBits(value) / 3, 1.5, 8) } : undefined,
  quantity(value, attribute, ontology) {
    const stated = (value as Quantity).value;
    const size = quantityInterval(value as Quantity, attribute, ontology)?.low;
    if (size === undefined) return undefined;
    const slack = Math.abs(size) * Math.min(COARSEST_ROUNDING, stepOf(stated) / 2 / Math.abs(stated || 1));
    const span = { low: size - slack, high: size + slack };
    return { token: String(size), prior: clamp(digitBits(stated) - 2.5, 1, 11), span };
  },
  money(value, attribute, ontology) {
    const { amount, max, currency, period } = value as Money;
    if (!(amount > 0)) return undefined;
    const euros = moneyInterval(value as Money, attribute, ontology)?.low;
    const span = euros ? { low: euros * (1 - EXCHANGE_SLACK), high: euros * (1 + EXCHANGE_SLACK) } : undefined;
    return { token: [amount, max, currency, period].join(' '), prior: clamp(digitBits(amount) - 1.5, 3, 9), span };
  },
  date(value) {
    const span = dateInterval(String(value));
    return span && { token: `${span.low}-${span.high}`, prior: span.low === span.high ? 7 : 3, span };
  },
  place: (value, _attribute, _ontology, place) =>
    typeof value === 'string'
      ? { token: place?.city ? `${place.country} ${place.city}` : foldText(value), prior: 4, words: wordsOf(value) }
      : undefined,
  text(value, { role }) {
    if (typeof value !== 'string') return undefined;
    // Sellers repeat one description under all that they offer.
    if (role === 'description') return { token: foldText(value.slice(0, 200)), prior: 2, words: NO_WORDS };
    const words = wordsOf(value);
    return words.length > 0 ? { token: [...words].sort().join(' '), prior: 5, words } : undefined;
  },
  phone: (value) => (typeof value === 'string' ? { token: value.replace(/\D/g, '').slice(-9), prior: 3 } : undefined),
  image: (value) =>
    typeof value === 'string' ? { token: value.replace(/^\w+:/, ''), prior: 4, words: NO_WORDS } : undefined,
};

const keyOf = (value: Value): string | number => (typeof value === 'object' ? JSON.stringify(value) : value);

/** Keeps what it has read, since most values recur. */
export class FactReader {
  readonly #ontology: Ontology;
  readonly #known = new Map<Attribute, QuickLRU<string | number, Fact | undefined>>();

  constructor(ontology: Ontology) {
    this.#ontology = ontology;
  }

  /** Nothing for a value that was stored under another definition of the attribute. */
  read(value: Value, attribute: Attribute, place?: Place): Fact | undefined {
    if (attribute.role || attribute.type === 'image') return this.#read(value, attribute);
    if (!this.#known.has(attribute)) this.#known.set(attribute, new QuickLRU({ maxSize: KEPT_FACTS }));
    const known = this.#known.get(attribute)!;
    const key = attribute.type === 'place' ? `${place?.city}\n${place?.country}\n${keyOf(value)}` : keyOf(value);
    let fact = known.get(key);
    if (!fact) {
      fact = this.#read(value, attribute, place);
      known.set(key, fact);
    }
    return fact;
  }

  #read(value: Value, attribute: Attribute, place?: Place): Fact | undefined {
    const reading = READERS[attribute.type](value, attribute, this.#ontology, place);
    if (!reading) return undefined;
    const stated = typeof value === 'object' ? ((value as Quantity).value ?? (value as Money).amount) : value;
    const { token, prior, span, words = wordsOf(String(stated)) } = reading;
    return { attribute, value, token, prior, span, words };
  }
}

/** A code without its separators and the zeros that pad it. Nothing for a masked one, or a filler such as "n/a". */
export function identifierOf(value: Value): string | undefined {
  if (typeof value === 'object') return undefined;
  const text = foldText(String(value));
  const code = text.replace(/[^\p{L}\p{N}]/gu, '').replace(/^0+/, '');
  const isFiller = /[*•…]|xxx|\.{3}/.test(text) || '12345678901234567890'.startsWith(code) || !/\d/.test(code);
  return isFiller || code.length < 5 || new Set(code).size < 3 ? undefined : code;
}
