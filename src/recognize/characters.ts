/** Folding maps each character to one, so that positions in folded text are positions in the text. */
import { codesOf, textOf } from '../page/code-units.ts';

export const LETTER = 1;
export const DIGIT = 2;
/** A letter of a script whose words need no spaces around them. */
export const UNSPACED = 3;
/** Spaces, hyphens and full stops, which phrases treat alike. */
export const SEPARATOR = 4;
export const SYMBOL = 5;
export const BREAK = 6;
/** Accents and vowel points written as characters of their own. */
export const MARK = 7;

/** Folded characters that the recognizers look for. */
export const SEAM = 9;
export const NEWLINE = 10;
export const SPACE = 32;
export const APOSTROPHE = 39;
export const COMMA = 44;
export const HYPHEN = 45;
export const STOP = 46;
export const SLASH = 47;
export const ZERO = 48;
export const TILDE = 126;

const UNSPACED_SCRIPTS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}ーｰ]/u;
/** Arabic, Persian, Devanagari, Bengali, Thai, Tibetan, Burmese and Khmer. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0xf20, 0x1040, 0x17e0];
const FIRST_OTHER_DIGIT = ZEROS[0];
const ALIKE = new Map<string, string>(
  [
    'ıi',
    'łl',
    'đd',
    'øo',
    'ςσ',
    'ةه',
    'ىي',
    'یي',
    'کك',
    "’'",
    "‘'",
    '‐-',
    '‑-',
    '‒-',
    '–-',
    '—-',
    '−-',
    '〜~',
    '٫.',
    '٬,',
    '،,',
    '״"',
    "׳'",
  ].map((pair) => [pair[0], pair[1]]),
);

export const CLASS_BITS = 3;
export const CLASS_MASK: number = (1 << CLASS_BITS) - 1;
/** What `describe` gives for each character, or 0 until it is first seen. */
const descriptions = new Int32Array(0x10000);

function foldCharacter(character: string): string {
  const code = character.charCodeAt(0);
  const zero = ZEROS.find((first) => code >= first && code <= first + 9);
  if (zero) return String(code - zero);
  // Raised digits stay as they are: after a number they are footnotes, not part of it.
  const compatible = /\p{No}/u.test(character) ? character : character.normalize('NFKC');
  const narrow = compatible.length === 1 ? compatible : character;
  const bare = UNSPACED_SCRIPTS.test(narrow) ? narrow : narrow.toLowerCase().normalize('NFD')[0];
  return ALIKE.get(bare) ?? bare;
}

function classify(folded: string): number {
  if (folded === '\n') return BREAK;
  if (/\d/.test(folded)) return DIGIT;
  if (/[\s\-._・\u200c]/.test(folded)) return SEPARATOR;
  if (UNSPACED_SCRIPTS.test(folded)) return UNSPACED;
  if (/[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\u0640|\u200d/.test(folded)) return MARK;
  return /[\p{L}\p{M}]/u.test(folded) ? LETTER : SYMBOL;
}

function learn(code: number): number {
  const folded = foldCharacter(String.fromCharCode(code));
  descriptions[code] = (folded.charCodeAt(0) << CLASS_BITS) | classify(folded);
  return descriptions[code];
}

/** A character's fold, and its class in the lowest `CLASS_BITS`. */
export function describe(code: number): number {
  return descriptions[code] || learn(code);
}

/** Lower case, without accents, in its narrow form; any script's digit as an ASCII one. */
export function fold(code: number): number {
  return describe(code) >> CLASS_BITS;
}

export function classOf(code: number): number {
  return describe(code) & CLASS_MASK;
}

/** The class of the character at a position. Past either end of the text there is a line break. */
export function classAt(text: string, at: number): number {
  return at >= 0 && at < text.length ? classOf(text.charCodeAt(at)) : BREAK;
}

export function foldAt(text: string, at: number): number {
  return at >= 0 && at < text.length ? fold(text.charCodeAt(at)) : NEWLINE;
}

export function asciiDigit(code: number): number {
  return code >= FIRST_OTHER_DIGIT && classOf(code) === DIGIT ? fold(code) : code;
}

/** Where the next digit of any script stands, or the text's length. */
export function nextDigit(text: string, from: number): number {
  let at = from;
  for (; at < text.length; at++) {
    const code = asciiDigit(text.charCodeAt(at));
    if ((code - ZERO) >>> 0 <= 9) break;
  }
  return at;
}

export function withAsciiDigits(text: string): string {
  const codes = codesOf(text);
  for (let at = 0; at < text.length; at++) codes[at] = asciiDigit(codes[at]);
  return textOf(codes, text.length);
}

/** White space, as visible text has it. */
export function isGap(code: number): boolean {
  return code === SPACE || code === SEAM || code === NEWLINE;
}

export function isCapitalAt(text: string, at: number): boolean {
  const character = text[at];
  return character !== character.toLowerCase();
}

/** The folded letters and digits of a text, for telling whether two texts say the same. */
export function essence(text: string, maxLength = 400): string {
  const codes: number[] = [];
  for (let at = 0; at < text.length && codes.length < maxLength; at++) {
    const code = text.charCodeAt(at);
    if (classOf(code) <= UNSPACED) codes.push(fold(code));
  }
  return String.fromCharCode(...codes);
}
