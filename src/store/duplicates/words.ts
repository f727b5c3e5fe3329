/** Compares free text without knowing its language. */
import { foldText } from '../../query/comparable.ts';

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー';
const TOKEN = new RegExp(`\\d+(?:[.,]\\d+)*|[${UNSPACED}]+|(?:(?![${UNSPACED}])[\\p{L}\\p{M}])+`, 'gu');
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const MAX_LENGTH = 300;

/** Words, numbers without their separators, and pairs of characters where a script has no spaces. Each once. */
export function wordsOf(text: string): string[] {
  const words: string[] = [];
  const add = (word: string): unknown => words.includes(word) || words.push(word);
  for (const token of foldText(text.slice(0, MAX_LENGTH)).match(TOKEN) ?? []) {
    if (isCode(token)) add(token.replace(/[.,]/g, ''));
    else if (!STARTS_UNSPACED.test(token)) add(token);
    else for (let at = 0; at < Math.max(1, token.length - 1); at++) add(token.slice(at, at + 2));
  }
  return words;
}

/** Numbers, as in a model's name or a street address, survive translation. */
export const isCode = (word: string): boolean => word.charCodeAt(0) <= 57;

export interface Overlap {
  shared: string[];
  /** Each text has a number that the other lacks. */
  codesClash: boolean;
  /** Two such numbers are equally long, so they likely stand for the same kind of thing: 1.6 and 2.0. */
  codesContradict: boolean;
  /** Each text has a word or number that the other lacks. */
  wordsClash: boolean;
  /** What only one of them has. */
  unmatched: string[];
}

/** A word counts as missing only where the other side's `known` words lack it too. */
export function overlapOf(a: string[], b: string[], knownToA = a, knownToB = b): Overlap {
  const shared: string[] = [];
  const onlyA: string[] = [];
  const onlyB: string[] = [];
  for (const word of a) {
    if (b.includes(word)) shared.push(word);
    else if (!knownToB.includes(word)) onlyA.push(word);
  }
  for (const word of b) if (!knownToA.includes(word)) onlyB.push(word);
  return {
    shared,
    unmatched: [...onlyA, ...onlyB],
    codesClash: onlyA.some(isCode) && onlyB.some(isCode),
    codesContradict: onlyA.some(
      (one) => isCode(one) && onlyB.some((other) => isCode(other) && other.length === one.length),
    ),
    wordsClash: onlyA.length > 0 && onlyB.length > 0,
  };
}
