import { classAt, DIGIT, LETTER, NEWLINE, SEAM } from '../../recognize/characters.ts';

export const COLONS: Uint8Array = characterSet(':：');
const DIGITS = characterSet('0123456789');
const CLOSING_MARKS = characterSet(',.:)');
const GAPS = characterSet(' \t\n');

/** A page's own words, with the seams between its elements closed where they split a word or number. */
export function wordsOf(text: string): string {
  let words = '';
  let from = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code !== SEAM && code !== NEWLINE) continue;
    words += text.slice(from, at) + (code === NEWLINE || partsWords(text, at) ? ' ' : '');
    from = at + 1;
  }
  return from === 0 ? text : words + text.slice(from);
}

function partsWords(text: string, seam: number): boolean {
  const before = classAt(text, seam - 1);
  const after = classAt(text, seam + 1);
  if (before === DIGIT && after === LETTER) return true;
  if (after > DIGIT || (before > DIGIT && !isAmong(CLOSING_MARKS, text, seam - 1))) return false;
  return after === DIGIT ? text[seam - 1] !== 'm' : text[seam + 1] === text[seam + 1].toUpperCase();
}

/** A table of characters by their codes, which `isAmong` reads faster than a pattern would match. */
export function characterSet(characters: string): Uint8Array {
  const codes = [...characters].map((character) => character.charCodeAt(0));
  const set = new Uint8Array(Math.max(...codes) + 1);
  for (const code of codes) set[code] = 1;
  return set;
}

/** Past either end of the text there is a line break. */
export function isAmong(set: Uint8Array, text: string, at: number): boolean {
  const code = at >= 0 && at < text.length ? text.charCodeAt(at) : NEWLINE;
  return code < set.length && set[code] === 1;
}

/** Whether a colon follows a position, at most a space away. */
export function isBeforeColon(text: string, at: number): boolean {
  return isAmong(COLONS, text, isAmong(GAPS, text, at) ? at + 1 : at);
}

/** Whether a range of text is all ASCII digits. */
export function isDigits(text: string, start = 0, end: number = text.length): boolean {
  for (let at = start; at < end; at++) if (!isAmong(DIGITS, text, at)) return false;
  return end > start;
}
