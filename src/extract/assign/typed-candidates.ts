import { countOf } from '../../common/statistics.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { mix } from '../layout/elements.ts';
import type { Region } from '../segment/region.ts';
import type { Money, Value } from '../types.ts';
import { BareNumbers, standsOut } from './bare-numbers.ts';
import { candidate, type Draft } from './candidate.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import { following, type Precedent, type Precedents } from './precedents.ts';
import type { Surroundings } from './surroundings.ts';
import { describeAmount, describeSpelling, describeWriting } from './value-features.ts';
import { type Found, isSelfEvident, readValues } from './values.ts';
import { isVetoed } from './vetoes.ts';
import { wordsOf } from './words.ts';

const F = CANDIDATE_FEATURES.at;
const MAX_CANDIDATES = 150;
const MAX_PERIOD_GAP = 24;

/** Adds the amounts, terms and dates that could fill an attribute. Returns whether the precedents settled it. */
export function proposeValues(
  around: Surroundings,
  role: Role,
  draft: Draft,
  precedents: Precedents | undefined,
): boolean {
  const { region } = draft;
  const values = valuesIn(around, role, region);
  const above = region.heading && valuesIn(around, role, region.heading);
  if (around.isList && !above?.length && values.length > 0 && follow(around, role, draft, values, precedents))
    return true;
  if (above) addCandidates(around, role, draft, region.heading!, above);
  addCandidates(around, role, draft, region, values);
  return false;
}

/** Notes a record's layout, and takes its value from where the precedents had theirs. Returns whether they knew. */
function follow(around: Surroundings, role: Role, draft: Draft, values: Found[], precedents?: Precedents): boolean {
  const { region, layouts } = draft;
  const { names, shared, type, within } = role.attribute;
  const rivals = around.rivalsOf(draft, role);
  // A model depends on its make, and a shared value on what the page says, and not only on where they stand.
  if (within || (shared && !names)) return false;
  const paths = values.map(({ start, end }) => around.pathOf(around.nodeOf(start, end), region));
  const forms = values.map((found) => formOf(around, role, found));
  const layout = names ? 0 : paths.reduce((sum, path, at) => mix(mix(sum, path), forms[at]), 1);
  layouts[role.id - around.roles[0].id] = layout;
  if (!precedents || rivals.length > 0) return false;
  const alike = precedents.precedentFor(role, layout);
  if (alike && !alike.winner) return true;
  // One more amount anywhere in a record may be its new price, so money follows only a whole layout.
  const known = alike && placeOf(alike, paths) >= 0 ? [alike] : type === 'money' ? [] : precedents.homesOf(role);
  const fitting = known.filter((precedent) => placeOf(precedent, paths) >= 0);
  if (fitting.length !== 1) return false;
  const place = placeOf(fitting[0], paths);
  if (fitting[0] !== alike && forms[place] !== fitting[0].winner!.form) return false;
  const found = values[place];
  rivals.push(following(fitting[0], finalValue(around, role, found, region), found.start, found.end));
  return true;
}

/** Which of a record's values stands where the precedent's did, or -1 where their numbers at that path differ. */
function placeOf({ winner, ordinal, count }: Precedent, paths: number[]): number {
  if (countOf(paths, winner!.path) !== count) return -1;
  let place = paths.indexOf(winner!.path);
  for (let passed = 0; passed < ordinal; passed++) place = paths.indexOf(winner!.path, place + 1);
  return place;
}

function valuesIn(around: Surroundings, role: Role, region: Region): Found[] {
  const { reading } = around;
  const bare = new BareNumbers(around, role, region);
  const values = readValues(reading, reading.mentions, role, region.start, region.end, bare);
  return values.length > MAX_CANDIDATES * 4 ? nearestToHeading(around, values) : values;
}

/** What, besides its place, may change the role of a value. */
function formOf({ reading }: Surroundings, role: Role, { start, end, amount, isBare }: Found): number {
  const { phrases } = reading.mentions;
  return (
    (isBare ? 32 : 0) |
    (amount?.period ? 16 : 0) |
    (amount?.isPerUnit ? 8 : 0) |
    (amount?.lower ? 4 : 0) |
    (phrases.hits('rival', role.id).has(start - MAX_PERIOD_GAP, end + 8) ? 2 : 0) |
    (phrases.hits('label', role.id).has(start - 16, start) ? 1 : 0)
  );
}

function finalValue(around: Surroundings, { attribute }: Role, found: Found, region: Region): Value {
  if (attribute.type === 'money' && attribute.recurs && !found.amount?.period) periodFromLabel(around, found, region);
  return attribute.type === 'text'
    ? wordsOf(found.value as string)
        .replace(/[®™]/g, ' ')
        .replace(/ +/g, ' ')
        .trim()
    : found.value;
}

function addCandidates(around: Surroundings, role: Role, draft: Draft, region: Region, values: Found[]): void {
  const { mentions } = around.reading;
  const candidates = around.rivalsOf(draft, role);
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
    if (isVetoed(role, found, row, around)) continue;
    const value = finalValue(around, role, found, region);
    const one = candidate(role, value, row, around.pathOf(spot.node, region), [found.start, found.end]);
    if (around.isList) one.form = formOf(around, role, found);
    candidates.push(one);
  }
}

function nearestToHeading({ reading }: Surroundings, values: Found[]): Found[] {
  const heading = reading.tree.textStart[reading.outline.mainHeading];
  const first = Math.max(0, values.findIndex(({ start }) => start >= heading) - MAX_CANDIDATES);
  return values.slice(first, first + MAX_CANDIDATES * 4);
}

/** "Monthly salary: 3,000 €" states its period before the amount, and a table in the head of its column. */
function periodFromLabel({ reading, labels }: Surroundings, { start, value }: Found, region: Region): void {
  const { tree, mentions, outline } = reading;
  const { periods } = mentions.phrases;
  const head = labels.columnHead(outline.nodeAt(start));
  const isInHead = head > 0 && periods.has(tree.textStart[head], tree.textEnd[head]);
  const index = isInHead ? periods.from(tree.textStart[head]) : periods.from(start) - 1;
  const isLabel =
    index >= 0 &&
    start - periods.ends[index] <= MAX_PERIOD_GAP &&
    mentions.amounts.endBefore(start) < periods.starts[index] - 1 &&
    labels.before(periods, start, region) > 0.5;
  if (isInHead || isLabel) (value as Money).period = periods.values[index] as Money['period'];
}
