/** How a place's name becomes a key, alike when the table is built and when text is searched. */
import { HASH_START, hashStep } from './hash.ts';

/** Kinds of character. Those from `DIGIT` up belong to words. */
const STOP = 1;
/** May stand between the words of a name. All joiners count as one space. */
export const JOINER = 2;
export const DIGIT = 3;
export const LOWER = 4;
export const UPPER = 5;
const CASELESS = 6;
/** Of a script in which a name may start or end at any character. */
export const UNSPACED = 7;
/** Accents and vowel points, which do not count. */
const SILENT = 8;

const SPACE = 32;

const VARIANTS = new Map(
  [...'ßs łl øo ıi đd ðd ςσ ىي یي ةه کك 臺台 ヶケ'.split(' ')].map((pair) => [pair[0], pair[1] as string]),
);

/** The kind in the high half and the folded code in the low half, or 0 until first seen. */
const described = new Int32Array(0x10000);

function kindOf(character: string): number {
  if (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー]/u.test(character)) return UNSPACED;
  if (/[\u0300-\u036f\u0591-\u05bd\u0640\u064b-\u065f\u00ad\u200c\u200d]/.test(character)) return SILENT;
  if (/[^\S\n]|[-‐‑.'’‘ʻʼ`・]/.test(character)) return JOINER;
  if (/\p{Lu}/u.test(character)) return UPPER;
  // Georgian has capitals in Unicode, but names do not start with them.
  if (/\p{Ll}/u.test(character) && !/\p{sc=Georgian}/u.test(character)) return LOWER;
  if (/[\p{L}\p{M}]/u.test(character)) return CASELESS;
  return /\p{Nd}/u.test(character) ? DIGIT : STOP;
}

function describe(code: number): number {
  const character = String.fromCharCode(code);
  const kind = kindOf(character);
  const plain = character
    .normalize(kind === UNSPACED ? 'NFKC' : 'NFKD')
    .toLowerCase()
    .charAt(0);
  described[code] = (kind << 16) | (VARIANTS.get(plain) ?? plain).charCodeAt(0);
  return described[code] as number;
}

/** The kind of the character at `index`; `STOP` outside the text. */
export function kindAt(text: string, index: number): number {
  if (index < 0 || index >= text.length) return STOP;
  const code = text.charCodeAt(index);
  return (described[code] || describe(code)) >> 16;
}

/** Call `kindAt` for the same character first. */
function foldedAt(text: string, index: number): number {
  return (described[text.charCodeAt(index)] as number) & 0xffff;
}

/**
 * Reads the name that may start at `start`, and gives its key so far at each point where it could end.
 * Stops when `visit` returns false, or at a character that no name has.
 */
export function walkName(text: string, start: number, visit: (key: number, end: number) => boolean): void {
  let key = HASH_START;
  let at = start;
  let kind = kindAt(text, at);
  while (kind >= DIGIT) {
    if (kind !== SILENT) key = hashStep(key, foldedAt(text, at));
    const next = kindAt(text, ++at);
    if ((kind === UNSPACED || next === UNSPACED || next < DIGIT) && !visit(key, at)) return;
    kind = next;
    if (kind !== JOINER) continue;
    // "St. Gallen" has two joiners; the three of "Berlin - Mitte" part two names.
    kind = kindAt(text, ++at);
    if (kind === JOINER) kind = kindAt(text, ++at);
    key = hashStep(key, SPACE);
  }
}
