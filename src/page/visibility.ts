/** Which characters a reader sees. */

export const SPACE = 32;
export const AMPERSAND = 38;
const NO_BREAK_SPACE = 0xa0;
const SOFT_HYPHEN = 0xad;
const ARABIC_LETTER_MARK = 0x61c;
const FIRST_PUNCTUATION = 0x2000;
const IDEOGRAPHIC_SPACE = 0x3000;
const FIRST_PRIVATE = 0xe000;
const NON_JOINER = 0x200c;
const JOINER = 0x200d;

/** Soft hyphens, zero-width spaces, joiners, direction marks and icon fonts' private characters. */
const INVISIBLE = /[\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\ue000-\uf8ff]/;
const WIDE_SPACE = /[\xa0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/;
/** What a joiner changes: the letters of Arabic and Indian scripts, and emoji, here by their last code unit. */
const JOINABLE = /(?=[\u0600-\u0dff])[\p{L}\p{M}]|[\u2600-\u27bf\udc00-\udfff]|\ufe0f/u;

/** A quick test, true for nearly all that is neither space, invisible nor an entity's start, and for nothing else. */
export function isPlain(code: number): boolean {
  if (code < NO_BREAK_SPACE) return code > SPACE && code !== AMPERSAND;
  if (code < FIRST_PUNCTUATION) return code > SOFT_HYPHEN && code !== ARABIC_LETTER_MARK;
  return code > IDEOGRAPHIC_SPACE && code < FIRST_PRIVATE;
}

export function isSpace(code: number): boolean {
  return code <= SPACE || code === NO_BREAK_SPACE || WIDE_SPACE.test(String.fromCharCode(code));
}

/** `previous` is the character that it touches. */
export function isInvisible(code: number, previous: number): boolean {
  if (code === JOINER || code === NON_JOINER) return !JOINABLE.test(String.fromCharCode(previous));
  return INVISIBLE.test(String.fromCharCode(code));
}
