import { type Amount, isYearLike } from '../../recognize/amounts.ts';
import { classAt, DIGIT, foldAt, isCapitalAt, LETTER, UNSPACED } from '../../recognize/characters.ts';
import { resolveCurrency } from '../../recognize/currency.ts';
import type { Hits } from '../../recognize/hits.ts';
import { senseOf } from '../../recognize/phrases.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import type { Region } from '../segment/region.ts';
import type { Money } from '../types.ts';
import { type Candidate, candidate, type Draft } from './candidate.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import type { Spot, Surroundings } from './surroundings.ts';
import { type Found, type Implied, isSelfEvident, magnitude, readValues, wordsOf } from './values.ts';

const F = CANDIDATE_FEATURES.at;
const MAX_CANDIDATES = 150;
const MAX_PERIOD_GAP = 24;

/** The amounts, terms and dates in a region that could fill an attribute. */
export function typedCandidates(around: Surroundings, role: Role, draft: Draft, region: Region): Candidate[] {
  const { reading } = around;
  const { mentions } = reading;
  const candidates: Candidate[] = [];
  const values = readValues(reading, mentions, role, region.start, region.end, (amount) => impliedFor(around, role, amount, region));
  const nearest = values.length > MAX_CANDIDATES * 4 ? nearestToHeading(around, values) : values;
  for (const found of nearest) {
    if ((found.isBare && !mayStandBare(around, role, found, region)) || around.isOtherOffer(found.start)) continue;
    const spot = around.spot(region, found.start, found.end);
    const isUnnamed = found.isBare && !isSelfEvident(role.attribute) && !around.isNamed(spot, role);
    if (isUnnamed && !standsOut(around, found, spot)) continue;
    const row = around.describe(spot, role, draft);
    row[F.unnamed] = +isUnnamed;
    row[F.namedElsewhere] = +(mentions.phrases.hits('label', role.id).length > 0);
    describeWriting(around, found, row);
    if (found.amount) describeAmount(around, role, found, region, row);
    else describeSpelling(around, role, found, row);
    const value = role.attribute.type === 'text' ? wordsOf(found.value as string) : found.value;
    candidates.push(candidate(role, value, row, around.pathOf(spot.node, region), [found.start, found.end]));
  }
  return candidates;
}

function nearestToHeading({ reading }: Surroundings, values: Found[]): Found[] {
  const heading = reading.tree.textStart[reading.outline.mainHeading];
  const first = Math.max(0, values.findIndex(({ start }) => start >= heading) - MAX_CANDIDATES);
  return values.slice(first, first + MAX_CANDIDATES * 4);
}

/** A quick refusal of the many numbers in running text. */
function mayStandBare({ reading, labels }: Surroundings, role: Role, { start, end, amount }: Found, region: Region): boolean {
  const { tree, mentions } = reading;
  if (isSelfEvident(role.attribute) || amount!.multiplier > 1) return true;
  if (classAt(tree.text, start - 1) === LETTER || classAt(tree.text, end) <= UNSPACED || mentions.dates.endBefore(start + 1) > start) return false;
  const run = tree.runAt(start);
  if (tree.runEnd[run] - tree.runStart[run] <= end - start + 12) return true;
  const words = mentions.phrases.hits('label', role.id);
  return labels.before(words, start, region) >= 1 || labels.after(words, end, region) >= 1.5;
}

/** In a list, a large number that fills its element is a column whether or not anything names it. */
function standsOut({ reading, isList }: Surroundings, { start, end, amount, value }: Found, spot: Spot): boolean {
  const { numeral, multiplier } = amount!;
  if (multiplier > 1 || amount!.period) return typeof value !== 'number';
  return isList && reading.tree.textLength(spot.node) <= end - start + 2 && (typeof value === 'number' ? spot.icons !== undefined : (numeral.value >= 100 && !isYearLike(numeral)) || numeral.decimals >= 2);
}

/** The unit, currency or multiplier that the head of a bare number's column, or its label, gives. */
function impliedFor({ reading, labels }: Surroundings, role: Role, amount: Amount, region: Region): Implied | undefined {
  const { tree, mentions, outline } = reading;
  const run = tree.runAt(amount.start);
  if (tree.runEnd[run] - tree.runStart[run] > amount.end - amount.start + 30) return undefined;
  const head = labels.columnHead(tree.runNode[run]);
  const words = mentions.phrases.hits('label', role.id);
  let [start, end] = [tree.textStart[head], tree.textEnd[head]];
  if (!head) {
    if (labels.before(words, amount.start, region) < 1) return undefined;
    start = words.starts[words.from(amount.start) - 1];
    end = Math.min(amount.start, outline.lineEnd(outline.lineOf(start)));
  }
  const implied: Implied = {};
  for (let at = start; at < end; at++) {
    const phrase = mentions.phrases.startingAt(at, ['unit', 'currency', 'multiplier']);
    if (!phrase) continue;
    if (senseOf(phrase, 'currency')) implied.currency ??= resolveCurrency(tree.text, phrase, reading.context);
    if (senseOf(phrase, 'unit')) implied.units = [...(implied.units ?? []), ...phrase.senses.filter(({ kind }) => kind === 'unit').map(({ value }) => value)];
    else if (senseOf(phrase, 'multiplier')) implied.multiplier = Number(senseOf(phrase, 'multiplier')!.value);
    at = phrase.end - 1;
  }
  return implied;
}

function describeWriting({ reading }: Surroundings, { start, end }: Found, row: number[]): void {
  const { text } = reading.tree;
  const skip = (at: number, step: number): number => (text[at] === ' ' || text[at] === '\t' ? at + step : at);
  const [before, after] = [text[skip(start - 1, -1)] ?? '\n', text[skip(end, 1)] ?? '\n'];
  row[F.length] = end - start;
  row[F.gluedBefore] = classAt(text, start - 1) <= DIGIT ? 1 : /[-.,]/.test(text[start - 1] ?? '') && classAt(text, start - 2) <= DIGIT ? 0.5 : 0;
  row[F.gluedAfter] = classAt(text, end) <= DIGIT ? 1 : /[-.,:]/.test(text[end] ?? '') && classAt(text, end + 1) <= DIGIT ? 0.5 : 0;
  row[F.signed] = before === '+' ? 1 : foldAt(text, start - 1) === 45 && classAt(text, start - 2) > DIGIT ? 1 : /[≈~<>]/.test(before) ? 0.5 : 0;
  row[F.slashBefore] = +(before === '/');
  row[F.slashAfter] = +(after === '/');
  row[F.colonBefore] = +(before === ':' || before === '：');
  row[F.inBrackets] = +/[(（]/.test(before) + +/[)）]/.test(after);
}

function describeAmount(around: Surroundings, role: Role, found: Found, region: Region, row: number[]): void {
  const { reading } = around;
  const { mentions, page } = reading;
  const { phrases, amounts, dates } = mentions;
  const { attribute } = role;
  const amount = found.amount!;
  const { start } = found;
  const near = (hits: Hits<unknown>): number => +(hits.endBefore(start) >= Math.max(region.start, start - 2));
  if (attribute.type === 'money' && attribute.recurs && !amount.period) periodFromLabel(around, found, region);
  row[F.hasUnit] = +!found.isBare;
  row[F.roundness] = amount.value === 0 ? 0 : /0*$/.exec(String(amount.value))![0].length;
  row[F.decimals] = amount.numeral.decimals;
  row[F.zeroPadded] = +/^0\d/.test(mentions.text.slice(amount.numberStart, amount.numberStart + 2));
  row[F.multiplied] = +(amount.multiplier > 1);
  row[F.hasPeriod] = amount.period ? (amount.period === 'month' ? 1 : 2) : 0;
  row[F.perUnit] = +amount.isPerUnit;
  row[F.opensRange] = +(amount.upper !== undefined);
  row[F.closesRange] = +(amount.lower !== undefined);
  row[F.foreignCurrency] = +(amount.currency !== undefined && amount.currency !== page.country?.currency);
  row[F.inDate] = +(dates.endBefore(amount.numberStart + 1) > amount.numberStart);
  row[F.afterFrom] = near(phrases.cue('from'));
  row[F.afterUpTo] = near(phrases.cue('upTo'));
  const index = amounts.from(start);
  const ratioTo = (other: Amount | undefined): number => {
    const isAlike = other && other.currency === amount.currency && other.units[0] === amount.units[0] && !found.isBare;
    return isAlike && other.start >= region.start && other.end <= region.end && Math.abs(other.start - start) < 50 ? Math.log((amount.value + 1) / (other.value + 1)) : 0;
  };
  row[F.againstPrevious] = ratioTo(amounts.values[index - 1]);
  row[F.againstNext] = ratioTo(amounts.values[index + (amount.upper ? 2 : 1)]);
  row[F.level] = levelOf(around, role, found);
}

/** Where a value lies in its attribute's range, from 0 to 1 on a scale of ratios. */
function levelOf({ reading }: Surroundings, { attribute }: Role, { value }: Found): number {
  if (!attribute.range) return 0.5;
  const [low, high, size] = [...attribute.range, magnitude(reading, attribute, value)].map((number) => Math.log(Math.max(0, number) + 1));
  return (size - low) / (high - low);
}

/** "Monthly salary: 3,000 €" states its period before the amount, and a table in the head of its column. */
function periodFromLabel({ reading, labels }: Surroundings, { start, value }: Found, region: Region): void {
  const { tree, mentions, outline } = reading;
  const { periods } = mentions.phrases;
  const head = labels.columnHead(outline.nodeAt(start));
  const isInHead = head > 0 && periods.has(tree.textStart[head], tree.textEnd[head]);
  const index = isInHead ? periods.from(tree.textStart[head]) : periods.from(start) - 1;
  const isLabel = index >= 0 && start - periods.ends[index] <= MAX_PERIOD_GAP && mentions.amounts.endBefore(start) < periods.starts[index] - 1 && labels.before(periods, start, region) > 0.5;
  if (isInHead || isLabel) (value as Money).period = periods.values[index] as Money['period'];
}

function describeSpelling(around: Surroundings, role: Role, found: Found, row: number[]): void {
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
  const isAnsweredNo = negations.starts[after] <= end + 2 && classAt(text, negations.ends[after]) > DIGIT && text[negations.ends[after]] !== ' ';
  return isAnsweredNo || (negations.endBefore(start) >= start - 1 && start > 0 && text[start - 1] !== '\n');
}
