import type { Amount } from '../../recognize/amounts.ts';
import { classAt, DIGIT, foldAt, HYPHEN, isCapitalAt } from '../../recognize/characters.ts';
import { KIND } from '../../recognize/senses.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import type { Region } from '../segment/region.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import type { Surroundings } from './surroundings.ts';
import { type Found, magnitude } from './values.ts';
import { COLONS, characterSet, isAmong, isDigits } from './words.ts';

const F = CANDIDATE_FEATURES.at;
const SPACES = characterSet(' \t');
const JOINS_BEFORE = characterSet('-.,');
const JOINS_AFTER = characterSet('-.,:');
const PLUS = characterSet('+');
const ROUGHLY = characterSet('≈~<>');
const SLASH = characterSet('/');
const OPENING_BRACKETS = characterSet('(（');
const CLOSING_BRACKETS = characterSet(')）');

export function describeWriting({ reading }: Surroundings, { start, end }: Found, row: number[]): void {
  const { text } = reading.tree;
  const before = isAmong(SPACES, text, start - 1) ? start - 2 : start - 1;
  const after = isAmong(SPACES, text, end) ? end + 1 : end;
  const hasSign =
    isAmong(PLUS, text, before) || (foldAt(text, start - 1) === HYPHEN && classAt(text, start - 2) > DIGIT);
  row[F.length] = end - start;
  row[F.gluedBefore] = glueAt(text, start - 1, -1, JOINS_BEFORE);
  row[F.gluedAfter] = glueAt(text, end, 1, JOINS_AFTER);
  row[F.signed] = hasSign ? 1 : isAmong(ROUGHLY, text, before) ? 0.5 : 0;
  row[F.slashBefore] = +isAmong(SLASH, text, before);
  row[F.slashAfter] = +isAmong(SLASH, text, after);
  row[F.colonBefore] = +isAmong(COLONS, text, before);
  row[F.inBrackets] = +isAmong(OPENING_BRACKETS, text, before) + +isAmong(CLOSING_BRACKETS, text, after);
}

/** 1 where a letter or digit stands at a position, and a half where a mark there joins on to one. */
function glueAt(text: string, at: number, step: number, joins: Uint8Array): number {
  if (classAt(text, at) <= DIGIT) return 1;
  return isAmong(joins, text, at) && classAt(text, at + step) <= DIGIT ? 0.5 : 0;
}

function trailingZeros(value: number): number {
  let zeros = 0;
  for (let rest = value; rest !== 0 && rest % 10 === 0; rest /= 10) zeros++;
  return zeros;
}

export function describeAmount(around: Surroundings, role: Role, found: Found, region: Region, row: number[]): void {
  const { reading } = around;
  const { mentions, page } = reading;
  const { phrases, amounts, dates } = mentions;
  const amount = found.amount!;
  const { start } = found;
  const near = Math.max(region.start, start - 2);
  row[F.hasUnit] = +!found.isBare;
  row[F.roundness] = trailingZeros(amount.value);
  row[F.decimals] = amount.numeral.decimals;
  row[F.zeroPadded] = +(
    mentions.text[amount.numberStart] === '0' && isDigits(mentions.text, amount.numberStart, amount.numberStart + 2)
  );
  row[F.multiplied] = +(amount.multiplier > 1);
  row[F.hasPeriod] = amount.period ? (amount.period === 'month' ? 1 : 2) : 0;
  // "Price per kg 17,32 €" names the unit first.
  const per = phrases.cue('per').endBefore(start);
  const isAfterUnit =
    amount.currency !== undefined &&
    per > region.start &&
    start - per <= 8 &&
    phrases.startingAt(per + 1, KIND.unit) !== undefined &&
    amounts.endBefore(per) < per - 8;
  row[F.perUnit] = +(amount.isPerUnit || isAfterUnit);
  row[F.opensRange] = +(amount.upper !== undefined);
  row[F.closesRange] = +(amount.lower !== undefined);
  row[F.foreignCurrency] = +(amount.currency !== undefined && amount.currency !== page.country?.currency);
  row[F.inDate] = +(dates.endBefore(amount.numberStart + 1) > amount.numberStart);
  row[F.afterFrom] = +(phrases.cue('from').endBefore(start) >= near);
  row[F.afterUpTo] = +(phrases.cue('upTo').endBefore(start) >= near);
  row[F.level] = levelOf(around, role, found);
  if (amount.currency || found.isBare) return;
  const index = amounts.from(start);
  const next = index + (amount.upper ? 2 : 1);
  if (index > 0) row[F.againstPrevious] = ratioTo(amount, amounts.values[index - 1], region);
  if (next < amounts.length) row[F.againstNext] = ratioTo(amount, amounts.values[next], region);
}

function ratioTo(amount: Amount, other: Amount, region: Region): number {
  const isNear = other.start >= region.start && other.end <= region.end && Math.abs(other.start - amount.start) < 50;
  return isNear && other.units.at(0) === amount.units.at(0) ? Math.log((amount.value + 1) / (other.value + 1)) : 0;
}

/** Where a value lies in its attribute's range, from 0 to 1 on a scale of ratios. */
function levelOf({ reading }: Surroundings, { attribute }: Role, { value }: Found): number {
  if (!attribute.range) return 0.5;
  const low = scaled(attribute.range[0]);
  return (scaled(magnitude(reading, attribute, value)) - low) / (scaled(attribute.range[1]) - low);
}

function scaled(size: number): number {
  return Math.log(Math.max(0, size) + 1);
}

export function describeSpelling(around: Surroundings, role: Role, found: Found, row: number[]): void {
  const { mentions, tree } = around.reading;
  const { start, end } = found;
  row[F.spelledOut] = 1;
  row[F.hasUnit] = 1;
  row[F.capitalized] = +isCapitalAt(tree.text, start) + +isCapitalAt(tree.text, end - 1);
  row[F.allDigits] = +isDigits(tree.text, start, end);
  row[F.negated] = +isNegated(around, start, end);
  if (typeof found.value !== 'string') row[F.level] = levelOf(around, role, found);
  const own = mentions.phrases.hits('term', role.id);
  row[F.insideLongerPhrase] = +around.terms.some((terms) => {
    const index = terms === own ? -1 : terms.from(start + 1) - 1;
    return index >= 0 && terms.ends[index] >= end && terms.ends[index] - terms.starts[index] > end - start;
  });
}

export function isNegated({ reading }: Surroundings, start: number, end: number): boolean {
  const negations = reading.mentions.phrases.cue('negation');
  const { text } = reading.tree;
  const after = negations.from(end);
  const isAnsweredNo =
    after < negations.length &&
    negations.starts[after] <= end + 2 &&
    classAt(text, negations.ends[after]) > DIGIT &&
    text[negations.ends[after]] !== ' ';
  return isAnsweredNo || (negations.endBefore(start) >= start - 1 && start > 0 && text[start - 1] !== '\n');
}
