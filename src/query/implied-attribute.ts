/** Tells which attribute an amount is of, where the query names none: "under 10000", "3 bedrooms", "after 2015". */
import type { Attribute } from '../ontology/types.ts';
import { literalInterval } from './comparable.ts';
import type { Phrase } from './query-error.ts';
import { type Amount, findAmount } from './read-amount.ts';
import type { Literal } from './syntax.ts';
import { spellingKey } from './vocabulary.ts';
import type { Writer } from './writer.ts';

/** What stands beside the amounts: a word such as "since", any other comparison, or nothing. */
export type Cue = 'time' | 'comparison' | 'none';

/** A bound may well lie outside the values that listings have. */
const LEEWAY = 10;
/** People's budgets are multiples of this, and few years or parts of a phone number are. */
const ROUND = 50;

const holdsYears = ({ type, range }: Attribute): boolean =>
  type === 'number' && range !== undefined && range[0] >= 1000 && range[1] < 3000;

/** A rare code or unit in small letters is more often a word: "all wheel drive", "top condition", "m sport". */
function endsInPlainWord(text: string, { measures }: Amount, attribute: Attribute, { habits }: Writer): boolean {
  if (attribute.type === 'quantity')
    return / [a-z]$/i.test(text) && !!measures && !attribute.units.includes(measures[0]!);
  const code = / ([a-z]{3})$/.exec(text)?.[1]?.toUpperCase();
  return code !== undefined && measures?.[0] === code && ![habits.currency, 'EUR', 'USD', 'GBP'].includes(code);
}

/** On the scale of the attribute's range. */
function sizeOf(amount: Amount, attribute: Attribute, { habits, ontology }: Writer): number {
  const value = amount.value * (amount.multiplier ?? 1);
  const { measures } = amount;
  const size = (literal: Literal): number => literalInterval(literal, attribute, ontology)?.low ?? Number.NaN;
  if (attribute.type === 'number') return value;
  if (attribute.type === 'money') {
    const currency = !measures || measures.includes(habits.currency) ? habits.currency : measures[0]!;
    return size({ kind: 'money', amount: value, currency });
  }
  const [unit = ''] = attribute.units;
  return size({ kind: 'quantity', value, unit: measures?.[0] ?? unit }) / size({ kind: 'quantity', value: 1, unit });
}

interface Reading {
  attribute: Attribute;
  amounts: Amount[];
  /** Of the last amount, which bears the unit that a range's ends share. */
  size: number;
}

function readAs(attribute: Attribute, ends: Phrase[], writer: Writer): Reading[] {
  const amounts = ends.flatMap((end) => {
    const amount = findAmount(end, attribute, writer.vocabularyFor(end.text), writer);
    return amount && !endsInPlainWord(end.text, amount, attribute, writer) ? [amount] : [];
  });
  if (amounts.length < ends.length || amounts.some(({ value }) => value < 0)) return [];
  const size = sizeOf(amounts.at(-1)!, attribute, writer);
  const [low, high] = attribute.range ?? [0, Number.POSITIVE_INFINITY];
  const leeway = attribute.type === 'number' ? 1 : LEEWAY;
  return size >= low / leeway && size <= high * leeway ? [{ attribute, amounts, size }] : [];
}

/** By the ratio to the middle of its range: 16 GB is memory, and 512 GB is storage. */
function distance({ attribute: { range }, size }: Reading): number {
  return range ? Math.abs(Math.log(size / Math.sqrt(Math.max(range[0], range[1] / 100) * range[1]))) : 0;
}

/** `ends` is one amount, or the two of a range. */
export function impliedAttribute(ends: Phrase[], cue: Cue, writer: Writer): Attribute | undefined {
  // "5000 500" is two numbers.
  if (ends.some(({ text }) => /\d{4} \d/.test(text))) return undefined;
  const attributes = writer.domain.attributes.filter(({ type }) => ['money', 'quantity', 'number'].includes(type));
  const readings = attributes.flatMap((attribute) => readAs(attribute, ends, writer));
  const values = readings[0]?.amounts.map(({ value }) => value) ?? [];
  const isRound = values.every((value) => value % ROUND === 0);
  // Any number may be counted in years, so that word tells only that it is no money.
  const word = ends.at(-1)!.text.replace(/^[\d ]+/, '');
  const isInYears = writer.vocabularyFor(word).meanings('durations', spellingKey(word)).length > 0;

  const year = readings.find(({ attribute }) => holdsYears(attribute));
  const isYear = (text: string): boolean => /^(19|20)\d\d(?!\d)/.test(text);
  if (year && ends.every(({ text }) => isYear(text) && (isInYears || text.length === 4)))
    if (cue === 'time' || isInYears || !isRound) return year.attribute;
  // "from 2015 up to 9000 EUR" is no range.
  if (cue === 'time' || (ends.length > 1 && /^(19|20)\d\d$/.test(ends[0]!.text) && values[0]! % ROUND !== 0))
    return undefined;

  const measured = readings.filter(
    ({ attribute, amounts }) => !isInYears && !holdsYears(attribute) && amounts.some(({ measures }) => measures),
  );
  const [nearest] = measured
    .filter(({ attribute }) => attribute.type === 'quantity')
    .sort((a, b) => distance(a) - distance(b));
  if (measured.length > 0) return (nearest ?? measured[0]!).attribute;

  const main = attributes.find(({ type }) => type === 'money') ?? attributes.find((one) => !holdsYears(one));
  const reading = readings.find(({ attribute }) => attribute === main);
  const isMeant = cue === 'comparison' || isRound || reading?.amounts.at(-1)?.multiplier !== undefined;
  return isMeant ? reading?.attribute : undefined;
}
