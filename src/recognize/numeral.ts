import { APOSTROPHE, COMMA, classAt, DIGIT, foldAt, SEAM, SPACE, STOP, ZERO } from './characters.ts';

/** A number as it is written, without its multiplier or unit. */
export interface Numeral {
  end: number;
  value: number;
  /** "1.250" is taken for 1250; this is its other reading. */
  asDecimal?: number;
  isGrouped: boolean;
  decimals: number;
  /** Its last separator, where that is a comma or a stop. */
  mark?: ',' | '.';
}

/** A longer row of digits is a code. */
export const MAX_DIGITS = 24;
const GROUP_DIGITS = 3;
const INDIAN_GROUP_DIGITS = 2;
const MAX_INDIAN_GROUPS = 4;
const MAX_CENT_DIGITS = 2;
const SIGNIFICANT_DIGITS = 13;
const EXACT_DIGITS = 15;
const SCALES = Array.from({ length: MAX_DIGITS + 1 }, (_, decimals) => Number(`1e${decimals}`));
const FIRST_YEAR = 1900;
const LAST_YEAR = 2099;
/** Letters that may touch an amount, since they can be a currency's sign. */
const SIGN_LETTERS = /(^|[^A-Za-z])(R|Rs|Rp)$|[A-Z]{3}$/;
const MAX_SIGN_LETTERS = 3;

/** A separator and the digits after it. */
interface Piece {
  mark: number;
  /** How many. */
  digits: number;
  end: number;
}

/** Rounds away the error of binary fractions: 3.53 lakh is 353,000. */
export function times(value: number, factor: number): number {
  return factor === 1 ? value : Number((value * factor).toPrecision(SIGNIFICANT_DIGITS));
}

export function isYearLike({ value, isGrouped, decimals }: Numeral): boolean {
  return value >= FIRST_YEAR && value <= LAST_YEAR && !isGrouped && decimals === 0;
}

/** Reads the number that starts at a digit, in any locale's separators. */
export function readNumeral(text: string, start: number): Numeral {
  let length = countDigits(text, start);
  let end = start + length;
  let groups = 0;
  let groupMark = 0;
  let piece = pieceAt(text, end);
  if (length <= GROUP_DIGITS && foldAt(text, start) !== ZERO) {
    while (piece && length < MAX_DIGITS && (groups === 0 || piece.mark === groupMark)) {
      if (piece.digits !== GROUP_DIGITS && !startsIndianGroups(text, piece)) break;
      if (piece.mark === SPACE && endsName(text, start)) break;
      length += piece.digits;
      end = piece.end;
      groupMark = piece.mark;
      groups++;
      piece = pieceAt(text, end);
    }
  }
  const isGrouped = groups > 0;
  // Latin America marks millions with an apostrophe and thousands as usual: "1'250,000".
  if (groupMark === APOSTROPHE && groups === 1 && piece?.digits === GROUP_DIGITS && isMark(piece.mark)) {
    length += piece.digits;
    end = piece.end;
    groupMark = piece.mark;
    groups++;
    piece = pieceAt(text, end);
  }
  if (piece && isFraction(text, start, piece, groupMark)) {
    const { digits, mark } = piece;
    const value = numberIn(text, start, piece.end, digits);
    return { end: piece.end, value, asDecimal: undefined, isGrouped, decimals: digits, mark: nameOf(mark) };
  }
  const value = numberIn(text, start, end, 0);
  const asDecimal = groups === 1 && isMark(groupMark) ? value / 10 ** GROUP_DIGITS : undefined;
  return { end, value, asDecimal, isGrouped, decimals: 0, mark: nameOf(groupMark) };
}

/** Reads the digits after a point that has none before it, if they can be cents. */
export function readFraction(text: string, start: number): Numeral | undefined {
  const { end } = readNumeral(text, start);
  const decimals = end - start;
  if (decimals > MAX_CENT_DIGITS) return undefined;
  return {
    end,
    value: numberIn(text, start, end, decimals),
    asDecimal: undefined,
    isGrouped: false,
    decimals,
    mark: '.',
  };
}

function isMark(code: number): boolean {
  return code === COMMA || code === STOP;
}

function nameOf(mark: number): Numeral['mark'] {
  if (mark === COMMA) return ',';
  return mark === STOP ? '.' : undefined;
}

function countDigits(text: string, start: number): number {
  let count = 0;
  while (count < MAX_DIGITS && classAt(text, start + count) === DIGIT) count++;
  return count;
}

/** The digits of a range as one number, whatever stands between them. */
function numberIn(text: string, start: number, end: number, decimals: number): number {
  let value = 0;
  for (let at = start; at < end; at++) if (classAt(text, at) === DIGIT) value = value * 10 + (foldAt(text, at) - ZERO);
  if (decimals === 0) return value;
  // Digits past those that a number holds are the noise of some program's binary fractions.
  return Number.isSafeInteger(value)
    ? value / SCALES[decimals]
    : Number((value / SCALES[decimals]).toPrecision(EXACT_DIGITS));
}

/** Markup may split a number on either side of its separator. */
function pieceAt(text: string, position: number): Piece | undefined {
  const isSplit = foldAt(text, position) === SEAM;
  let at = isSplit ? position + 1 : position;
  const mark = foldAt(text, at++);
  if (mark === SPACE ? isSplit : mark !== APOSTROPHE && !isMark(mark)) return undefined;
  if (mark !== SPACE && foldAt(text, at) === SEAM) at++;
  const digits = countDigits(text, at);
  return digits ? { mark, digits, end: at + digits } : undefined;
}

/** Lakhs and crores group by twos before the last three digits. */
function startsIndianGroups(text: string, piece: Piece): boolean {
  let next: Piece | undefined = piece;
  for (let groups = 0; groups < MAX_INDIAN_GROUPS; groups++) {
    if (next?.mark !== COMMA || next.digits !== INDIAN_GROUP_DIGITS) break;
    next = pieceAt(text, next.end);
  }
  return next !== piece && next?.mark === COMMA && next.digits === GROUP_DIGITS;
}

/** Digits glued to a letter belong to a name: "A4 120 000 km". */
function endsName(text: string, start: number): boolean {
  const before = text.slice(Math.max(0, start - MAX_SIGN_LETTERS), start);
  return /[A-Za-z]$/.test(before) && !SIGN_LETTERS.test(before);
}

function isFraction(text: string, start: number, piece: Piece, groupMark: number): boolean {
  if (!isMark(piece.mark) || (piece.mark === groupMark && piece.digits > MAX_CENT_DIGITS)) return false;
  // A third part makes it a date, a version or a list.
  const hasPartBefore = foldAt(text, start - 1) === piece.mark && classAt(text, start - 2) === DIGIT;
  return !hasPartBefore && pieceAt(text, piece.end)?.mark !== piece.mark;
}
