import type { Amount } from '../../recognize/amounts.ts';
import { classAt, DIGIT, foldAt, isCapitalAt } from '../../recognize/characters.ts';
import type { Hits } from '../../recognize/hits.ts';
import { KIND } from '../../recognize/senses.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import type { Region } from '../segment/region.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import type { Surroundings } from './surroundings.ts';
import { type Found, magnitude } from './values.ts';

const F = CANDIDATE_FEATURES.at;

export function describeWriting({ reading }: Surroundings, { start, end }: Found, row: number[]): void {
  const { text } = reading.tree;
  const skip = (at: number, step: number): number => (text[at] === ' ' || text[at] === '\t' ? at + step : at);
  const [before, after] = [text[skip(start - 1, -1)] ?? '\n', text[skip(end, 1)] ?? '\n'];
  row[F.length] = end - start;
  row[F.gluedBefore] =
    classAt(text, start - 1) <= DIGIT
      ? 1
      : /[-.,]/.test(text[start - 1] ?? '') && classAt(text, start - 2) <= DIGIT
        ? 0.5
        : 0;
  row[F.gluedAfter] =
    classAt(text, end) <= DIGIT ? 1 : /[-.,:]/.test(text[end] ?? '') && classAt(text, end + 1) <= DIGIT ? 0.5 : 0;
  row[F.signed] =
    before === '+'
      ? 1
      : foldAt(text, start - 1) === 45 && classAt(text, start - 2) > DIGIT
        ? 1
        : /[≈~<>]/.test(before)
          ? 0.5
          : 0;
  row[F.slashBefore] = +(before === '/');
  row[F.slashAfter] = +(after === '/');
  row[F.colonBefore] = +(before === ':' || before === '：');
  row[F.inBrackets] = +/[(（]/.test(before) + +/[)）]/.test(after);
}

export function describeAmount(around: Surroundings, role: Role, found: Found, region: Region, row: number[]): void {
  const { reading } = around;
  const { mentions, page } = reading;
  const { phrases, amounts, dates } = mentions;
  const amount = found.amount!;
  const { start } = found;
  const near = (hits: Hits<unknown>): number => +(hits.endBefore(start) >= Math.max(region.start, start - 2));
  row[F.hasUnit] = +!found.isBare;
  row[F.roundness] = amount.value === 0 ? 0 : /0*$/.exec(String(amount.value))![0].length;
  row[F.decimals] = amount.numeral.decimals;
  row[F.zeroPadded] = +/^0\d/.test(mentions.text.slice(amount.numberStart, amount.numberStart + 2));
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
  row[F.afterFrom] = near(phrases.cue('from'));
  row[F.afterUpTo] = near(phrases.cue('upTo'));
  const index = amounts.from(start);
  const ratioTo = (other: Amount | undefined): number => {
    const isAlike = other && !amount.currency && other.units[0] === amount.units[0] && !found.isBare;
    return isAlike && other.start >= region.start && other.end <= region.end && Math.abs(other.start - start) < 50
      ? Math.log((amount.value + 1) / (other.value + 1))
      : 0;
  };
  row[F.againstPrevious] = ratioTo(amounts.values[index - 1]);
  row[F.againstNext] = ratioTo(amounts.values[index + (amount.upper ? 2 : 1)]);
  row[F.level] = levelOf(around, role, found);
}

/** Where a value lies in its attribute's range, from 0 to 1 on a scale of ratios. */
function levelOf({ reading }: Surroundings, { attribute }: Role, { value }: Found): number {
  if (!attribute.range) return 0.5;
  const [low, high, size] = [...attribute.range, magnitude(reading, attribute, value)].map((number) =>
    Math.log(Math.max(0, number) + 1),
  );
  return (size - low) / (high - low);
}

export function describeSpelling(around: Surroundings, role: Role, found: Found, row: number[]): void {
  const { mentions, tree } = around.reading;
  const { start, end } = found;
  row[F.spelledOut] = 1;
  row[F.hasUnit] = 1;
  row[F.capitalized] = +isCapitalAt(tree.text, start) + +isCapitalAt(tree.text, end - 1);
  row[F.allDigits] = +/^\d+$/.test(tree.text.slice(start, end));
  row[F.negated] = +isNegated(around, start, end);
  if (typeof found.value !== 'string') row[F.level] = levelOf(around, role, found);
  row[F.insideLongerPhrase] = +around.roles.some((other) => {
    const terms = mentions.phrases.hits('term', other.id);
    const index = other === role || terms.length === 0 ? -1 : terms.from(start + 1) - 1;
    return index >= 0 && terms.ends[index] >= end && terms.ends[index] - terms.starts[index] > end - start;
  });
}

export function isNegated({ reading }: Surroundings, start: number, end: number): boolean {
  const negations = reading.mentions.phrases.cue('negation');
  const { text } = reading.tree;
  const after = negations.from(end);
  const isAnsweredNo =
    negations.starts[after] <= end + 2 &&
    classAt(text, negations.ends[after]) > DIGIT &&
    text[negations.ends[after]] !== ' ';
  return isAnsweredNo || (negations.endBefore(start) >= start - 1 && start > 0 && text[start - 1] !== '\n');
}
