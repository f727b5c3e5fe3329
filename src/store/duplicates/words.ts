/** Compares free text without knowing its language. */
import { foldText } from '../../query/comparable.ts';

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー';
const TOKEN = new RegExp(`\\d+(?:[.,]\\d+)*|[${UNSPACED}]+|(?:(?![${UNSPACED}])[\\p{L}\\p{M}])+`, 'gu');
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const MAX_LENGTH = 300;

/** Words, numbers without their separators, and pairs of characters where a script has no spaces. */
export function wordsOf(text: string): Set<string> {
  const words = new Set<string>();
  for (const token of foldText(text.slice(0, MAX_LENGTH)).match(TOKEN) ?? []) {
    if (!STARTS_UNSPACED.test(token)) words.add(isCode(token) ? token.replace(/[.,]/g, '') : token);
    else for (let at = 0; at < Math.max(1, token.length - 1); at++) words.add(token.slice(at, at + 2));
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
export function overlapOf(a: Set<string>, b: Set<string>, knownToA = a, knownToB = b): Overlap {
  const shared: string[] = [];
  const onlyA: string[] = [];
  const onlyB: string[] = [];
  for (const word of a) {
    if (b.has(word)) shared.push(word);
    else if (!knownToB.has(word)) onlyA.push(word);
  }
  for (const word of b) if (!knownToA.has(word)) onlyB.push(word);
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
