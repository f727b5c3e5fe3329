/** Affixes are the signs, units, multipliers and counters that follow a number. */
import { NONE } from './amount.ts';
import { BREAK, classAt, DIGIT, foldAt, HYPHEN, isGap, LETTER, NEWLINE, SPACE, STOP } from './characters.ts';
import { readNumeral } from './numeral.ts';
import type { Phrase, Phrases } from './phrases.ts';
import { KIND, senseOf } from './senses.ts';

const AFFIXES = KIND.multiplier | KIND.currency | KIND.unit | KIND.counter | KIND.duration;
const MAX_SIGN_LENGTH = 5;

/** The affix of a number, or of another affix, that ends at a position. */
export function affixAfter(phrases: Phrases, position: number): Phrase | undefined {
  const { text } = phrases;
  let at = position;
  if (foldAt(text, at) === STOP && classAt(text, at - 1) === LETTER) at++;
  const gap = foldAt(text, at);
  if (isGap(gap) || gap === HYPHEN) at++;
  if (gap === SPACE && foldAt(text, at) === HYPHEN && foldAt(text, at + 1) === SPACE) {
    return phrases.startingAt(at + 2, KIND.counter);
  }
  const longest = phrases.startingAt(at, AFFIXES);
  const phrase =
    longest && takesNextNumber(phrases, longest) ? phrases.startingAt(at, AFFIXES, longest.end - 1) : longest;
  if (!phrase || gap !== NEWLINE) return phrase;
  // A counter under a number may as well be the label of the next one, which only the tree can tell.
  const isSign = phrase.end - phrase.start <= MAX_SIGN_LENGTH && !(phrase.kinds & (KIND.counter | KIND.label));
  return isSign && standsAlone(text, phrase) ? phrase : undefined;
}

/** "m 2" is a square metre, but not in "10 m 2 cabins" or "10 m 2.5 km". */
function takesNextNumber(phrases: Phrases, { end }: Phrase): boolean {
  const { text } = phrases;
  if (classAt(text, end - 1) !== DIGIT || foldAt(text, end - 2) !== SPACE) return false;
  return (
    readNumeral(text, end - 1).decimals > 0 ||
    (foldAt(text, end) === SPACE && !!phrases.startingAt(end + 1, KIND.counter))
  );
}

/** A sign or unit on a line of its own belongs to the number on the next or last. */
export function standsAlone(text: string, phrase: Phrase): boolean {
  const after = foldAt(text, phrase.end) === STOP ? phrase.end + 1 : phrase.end;
  const endsLine = classAt(text, after) === BREAK || (text[after] === '/' && !!senseOf(phrase, 'currency'));
  return classAt(text, phrase.start - 1) === BREAK && endsLine;
}

/** After a year, "ML 350" and "L 200" are no measures. */
export const startsModelName = (text: string, { start }: Phrase): boolean =>
  /^[CM]?L[ -]\d/.test(text.slice(start, start + 4));

/** Where letter case tells two units apart, the one that is printed comes first. */
export function unitsOf(text: string, affix: Phrase): string[] {
  if (!(affix.kinds & KIND.unit)) return NONE;
  const senses = affix.senses.filter(({ kind }) => kind === 'unit');
  const printed = text.slice(affix.start, affix.end);
  // "512G" is no weight.
  if (printed === 'G' && !senses.some(({ written }) => written === printed)) return NONE;
  if (senses.every(({ value }) => value === senses[0].value)) return [senses[0].value];
  const exact = senses.filter(({ written }) => written === printed);
  return [...new Set([...exact, ...senses].map(({ value }) => value))];
}

/** The roles that an affix counts. */
export function countersOf(affix: Phrase): number[] {
  if (!(affix.kinds & KIND.counter)) return NONE;
  return affix.senses.filter(({ kind }) => kind === 'counter').map(({ owner }) => owner);
}
