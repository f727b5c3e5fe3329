import { KIND, senseOf } from '../../recognize/senses.ts';
import { type Amount, isYearLike } from '../../recognize/amounts.ts';
import { classAt, DIGIT, foldAt, isCapitalAt, LETTER, UNSPACED } from '../../recognize/characters.ts';
import { resolveCurrency } from '../../recognize/currency.ts';
import type { Hits } from '../../recognize/hits.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import type { Region } from '../segment/region.ts';
import { expectedCount } from '../categorize/vector-space.ts';
import { mix } from '../layout/elements.ts';
import { following, type Wrapper } from './wrapper.ts';
import type { Money, Value } from '../types.ts';
import { type Candidate, candidate, type Draft } from './candidate.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import type { Spot, Surroundings } from './surroundings.ts';
import { type Found, type Implied, isSelfEvident, magnitude, readValues, wordsOf } from './values.ts';

const F = CANDIDATE_FEATURES.at;
const MAX_CANDIDATES = 150;
const MAX_PERIOD_GAP = 24;

/** Adds the amounts, terms and dates that could fill an attribute. Returns whether the wrapper settled it. */
export function proposeValues(around: Surroundings, role: Role, draft: Draft, wrapper: Wrapper | undefined): boolean {
  const { region, candidates, layouts } = draft;
  const index = role.id - around.roles[0].id;
  const values = valuesIn(around, role, region);
  const above = region.heading ? valuesIn(around, role, region.heading) : [];
  // Names and shared values depend on each other and on the page, and not only on where they stand.
  if (around.isList && !role.attribute.names && !role.attribute.shared && above.length === 0 && values.length > 0) {
    const paths = values.map(({ start, end }) => around.pathOf(around.nodeOf(start, end), region));
    layouts[index] = values.reduce((layout, found, at) => mix(mix(layout, paths[at]), formOf(around, role, found)), 1);
    const precedent = candidates[index].length === 0 ? wrapper?.precedentFor(role, layouts[index]) : undefined;
    const peers = values.filter((_, at) => paths[at] === precedent?.winner?.path);
    if (precedent && peers.length === precedent.count) {
      const found = peers[precedent.ordinal];
      if (found) candidates[index].push(following(precedent, finalValue(around, role, found, region), found.start, found.end));
      return true;
    }
  }
  if (region.heading) candidates[index].push(...describeValues(around, role, draft, region.heading, above));
  candidates[index].push(...describeValues(around, role, draft, region, values));
  return false;
}

function valuesIn(around: Surroundings, role: Role, region: Region): Found[] {
  const { reading } = around;
  const admits = (amount: Amount): boolean => mayStandBare(around, role, amount, region);
  const values = readValues(reading, reading.mentions, role, region.start, region.end, { admits, implied: (amount) => impliedFor(around, role, amount, region) });
  return values.length > MAX_CANDIDATES * 4 ? nearestToHeading(around, values) : values;
}

/** What, besides its place, may change the role of a value. */
function formOf({ reading }: Surroundings, role: Role, { start, end, amount, isBare }: Found): number {
  const { phrases } = reading.mentions;
  const rivals = phrases.hits('rival', role.id);
  const flags = [isBare, amount?.period, amount?.isPerUnit, amount?.lower, rivals.length > 0 && rivals.has(start - MAX_PERIOD_GAP, end + 8), phrases.hits('label', role.id).has(start - 16, start)];
  return flags.reduce<number>((form, flag) => form * 2 + (flag ? 1 : 0), 0);
}

function finalValue(around: Surroundings, { attribute }: Role, found: Found, region: Region): Value {
  if (attribute.type === 'money' && attribute.recurs && !found.amount?.period) periodFromLabel(around, found, region);
  return attribute.type === 'text' ? wordsOf(found.value as string) : found.value;
}

function describeValues(around: Surroundings, role: Role, draft: Draft, region: Region, values: Found[]): Candidate[] {
  const { mentions } = around.reading;
  const candidates: Candidate[] = [];
  for (const found of values) {
    if (around.isBeside(found.start)) continue;
    const spot = around.spot(region, found.start, found.end);
    const isUnnamed = found.isBare && !isSelfEvident(role.attribute) && !around.isNamed(spot, role);
    if (isUnnamed && !standsOut(around, role, found, spot)) continue;
    const row = around.describe(spot, role, draft);
    row[F.unnamed] = +isUnnamed;
    row[F.namedElsewhere] = +(mentions.phrases.hits('label', role.id).length > 0);
    describeWriting(around, found, row);
    if (role.attribute.range && role.attribute.range[0] < 0) row[F.signed] = 0;
    if (found.amount) describeAmount(around, role, found, region, row);
    else describeSpelling(around, role, found, row);
    const value = finalValue(around, role, found, region);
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
function mayStandBare({ reading, labels }: Surroundings, role: Role, { start, end, multiplier }: Amount, region: Region): boolean {
  const { tree, mentions } = reading;
  if (isSelfEvident(role.attribute) || multiplier > 1) return true;
  if (classAt(tree.text, start - 1) === LETTER || classAt(tree.text, end) <= UNSPACED || mentions.dates.endBefore(start + 1) > start) return false;
  const run = tree.runAt(start);
  if (tree.runEnd[run] - tree.runStart[run] <= end - start + 12) return true;
  const words = mentions.phrases.hits('label', role.id);
  if (words.length === 0) return false;
  return labels.before(words, start, region) >= 1 || labels.after(words, end, region) >= 1.5;
}

/** In a list, a large number that fills its element is a column whether or not anything names it. */
function standsOut({ reading, isList }: Surroundings, { attribute }: Role, { start, end, amount, value }: Found, spot: Spot): boolean {
  const { numeral, multiplier } = amount!;
  if (multiplier > 1 || amount!.period) return typeof value !== 'number';
  const isExpected = expectedCount(attribute.cardinality) > 0.6 || (amount!.upper !== undefined && attribute.recurs === true);
  return isList && isExpected && reading.tree.textLength(spot.node) <= end - start + 2 && (typeof value === 'number' ? spot.icons !== undefined : (numeral.value >= 100 && !isYearLike(numeral)) || numeral.decimals >= 2);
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
    const phrase = mentions.phrases.startingAt(at, KIND.unit | KIND.currency | KIND.multiplier);
    if (!phrase) continue;
    if (senseOf(phrase, 'currency')) implied.currency ??= resolveCurrency(tree.text, phrase, { ...reading.context, language: reading.page.language });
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
  const amount = found.amount!;
  const { start } = found;
  const near = (hits: Hits<unknown>): number => +(hits.endBefore(start) >= Math.max(region.start, start - 2));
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
