import { type Amount, isYearLike } from '../../recognize/amounts.ts';
import { classAt, LETTER, UNSPACED } from '../../recognize/characters.ts';
import { resolveCurrency } from '../../recognize/currency.ts';
import { KIND, senseOf } from '../../recognize/senses.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { expectedCount } from '../categorize/vector-space.ts';
import type { Region } from '../segment/region.ts';
import type { Spot, Surroundings } from './surroundings.ts';
import { type Found, type Implied, isSelfEvident } from './values.ts';

const HEADING_LINES = 8;
const MAX_SIGN_LENGTH = 8;

/** What a number's place in a record says of it as one attribute's value, where nothing is written beside it. */
export class BareNumbers {
  readonly #around: Surroundings;
  readonly #role: Role;
  readonly #region: Region;

  constructor(around: Surroundings, role: Role, region: Region) {
    this.#around = around;
    this.#role = role;
    this.#region = region;
  }

  admits(amount: Amount): boolean {
    return mayStandBare(this.#around, this.#role, amount, this.#region);
  }

  implied(amount: Amount): Implied | undefined {
    return impliedFor(this.#around, this.#role, amount, this.#region);
  }
}

/** A quick refusal of the many numbers in running text. */
function mayStandBare(
  { reading, labels }: Surroundings,
  role: Role,
  { start, end, multiplier }: Amount,
  region: Region,
): boolean {
  const { tree, mentions } = reading;
  if (isSelfEvident(role.attribute) || multiplier > 1) return true;
  if (
    classAt(tree.text, start - 1) === LETTER ||
    classAt(tree.text, end) <= UNSPACED ||
    mentions.dates.endBefore(start + 1) > start
  )
    return false;
  const run = tree.runAt(start);
  const padding = tree.runEnd[run] - tree.runStart[run] - (end - start);
  if (padding <= 12) return true;
  const words = mentions.phrases.hits('label', role.id);
  if (words.length === 0) return false;
  return labels.before(words, start, region) >= 1 || labels.after(words, end, region) >= 1.5;
}

/** A large number that fills its element, in a list or under a page's heading, may be a value though nothing names it. */
export function standsOut(
  { reading, isList }: Surroundings,
  { attribute }: Role,
  { start, end, amount, value }: Found,
  spot: Spot,
): boolean {
  const { numeral, multiplier } = amount!;
  if (multiplier > 1 || amount!.period) return typeof value !== 'number';
  const isExpected =
    expectedCount(attribute.cardinality) > 0.6 || (amount!.upper !== undefined && attribute.recurs === true);
  const { tree, outline, mentions } = reading;
  // A short word that no lexicon knows, beside a large amount, is most often the local name of the currency.
  const isKnownWord = [end, end + 1].some((at) => mentions.phrases.startingAt(at, ~0));
  const mayHaveUnknownSign =
    attribute.type === 'money' && (numeral.isGrouped || numeral.decimals === 2) && !isKnownWord;
  const isAtHeading =
    attribute.type === 'money' &&
    Math.abs(outline.lineOf(start) - outline.lineOf(tree.textStart[outline.mainHeading])) <= HEADING_LINES;
  return (
    (isList || isAtHeading) &&
    isExpected &&
    reading.tree.textLength(spot.node) <= end - start + (mayHaveUnknownSign ? MAX_SIGN_LENGTH : 2) &&
    (typeof value === 'number'
      ? spot.icons !== undefined
      : (numeral.value >= 100 && !isYearLike(numeral)) || numeral.decimals >= 2)
  );
}

/** The unit, currency or multiplier that the head of a bare number's column, or its label, gives. */
function impliedFor(
  { reading, labels }: Surroundings,
  role: Role,
  amount: Amount,
  region: Region,
): Implied | undefined {
  const { tree, mentions, outline } = reading;
  const run = tree.runAt(amount.start);
  if (tree.runEnd[run] - tree.runStart[run] > amount.end - amount.start + 30) return undefined;
  const head = labels.columnHead(tree.runNode[run]);
  const words = mentions.phrases.hits('label', role.id);
  let start = tree.textStart[head];
  let end = tree.textEnd[head];
  if (!head) {
    if (labels.before(words, amount.start, region) < 1) return undefined;
    start = words.starts[words.from(amount.start) - 1];
    end = Math.min(amount.start, outline.lineEnd(outline.lineOf(start)));
  }
  const implied: Implied = { currency: undefined, units: undefined, multiplier: undefined };
  for (let at = start; at < end; at++) {
    const phrase = mentions.phrases.startingAt(at, KIND.unit | KIND.currency | KIND.multiplier);
    if (!phrase) continue;
    if (senseOf(phrase, 'currency'))
      implied.currency ??= resolveCurrency(tree.text, phrase, { language: reading.page.language, ...reading.context });
    if (senseOf(phrase, 'unit'))
      implied.units = [
        ...(implied.units ?? []),
        ...phrase.senses.filter(({ kind }) => kind === 'unit').map(({ value }) => value),
      ];
    else if (senseOf(phrase, 'multiplier')) implied.multiplier = Number(senseOf(phrase, 'multiplier')!.value);
    at = phrase.end - 1;
  }
  return implied;
}
