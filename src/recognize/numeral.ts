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
const FIRST_YEAR = 1900;
const LAST_YEAR = 2099;
/** Letters that may touch an amount, since they can be a currency's sign. */
const SIGN_LETTERS = /(^|[^A-Za-z])(R|Rs|Rp)$|[A-Z]{3}$/;
const MAX_SIGN_LETTERS = 3;

/** A separator and the digits after it. */
interface Piece {
  mark: number;
  digits: string;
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
  let whole = digitsAt(text, start);
  let end = start + whole.length;
  let groups = 0;
  let groupMark = 0;
  let piece = pieceAt(text, end);
  if (whole.length <= GROUP_DIGITS && whole[0] !== '0') {
    while (piece && whole.length < MAX_DIGITS && (groups === 0 || piece.mark === groupMark)) {
      if (piece.digits.length !== GROUP_DIGITS && !startsIndianGroups(text, piece)) break;
      if (piece.mark === SPACE && endsName(text, start)) break;
      whole += piece.digits;
      end = piece.end;
      groupMark = piece.mark;
      groups++;
      piece = pieceAt(text, end);
    }
  }
  const isGrouped = groups > 0;
  // Latin America marks millions with an apostrophe and thousands as usual: "1'250,000".
  if (groupMark === APOSTROPHE && groups === 1 && piece?.digits.length === GROUP_DIGITS && isMark(piece.mark)) {
    whole += piece.digits;
    end = piece.end;
    groupMark = piece.mark;
    groups++;
    piece = pieceAt(text, end);
  }
  if (piece && isFraction(text, start, piece, groupMark)) {
    const { digits, mark } = piece;
    const value = Number(`${whole}.${digits}`);
    return { end: piece.end, value, asDecimal: undefined, isGrouped, decimals: digits.length, mark: nameOf(mark) };
  }
  const value = Number(whole);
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
    value: Number(`.${digitsAt(text, start)}`),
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

function digitsAt(text: string, start: number): string {
  let digits = '';
  for (let at = start; classAt(text, at) === DIGIT && digits.length < MAX_DIGITS; at++)
    digits += foldAt(text, at) - ZERO;
  return digits;
}

/** Markup may split a number on either side of its separator. */
function pieceAt(text: string, position: number): Piece | undefined {
  const isSplit = foldAt(text, position) === SEAM;
  let at = isSplit ? position + 1 : position;
  const mark = foldAt(text, at++);
  if (mark === SPACE ? isSplit : mark !== APOSTROPHE && !isMark(mark)) return undefined;
  if (mark !== SPACE && foldAt(text, at) === SEAM) at++;
  const digits = digitsAt(text, at);
  return digits ? { mark, digits, end: at + digits.length } : undefined;
}

/** Lakhs and crores group by twos before the last three digits. */
function startsIndianGroups(text: string, piece: Piece): boolean {
  let next: Piece | undefined = piece;
  for (let groups = 0; groups < MAX_INDIAN_GROUPS; groups++) {
    if (next?.mark !== COMMA || next.digits.length !== INDIAN_GROUP_DIGITS) break;
    next = pieceAt(text, next.end);
  }
  return next !== piece && next?.mark === COMMA && next.digits.length === GROUP_DIGITS;
}

/** Digits glued to a letter belong to a name: "A4 120 000 km". */
function endsName(text: string, start: number): boolean {
  const before = text.slice(Math.max(0, start - MAX_SIGN_LETTERS), start);
  return /[A-Za-z]$/.test(before) && !SIGN_LETTERS.test(before);
}

function isFraction(text: string, start: number, piece: Piece, groupMark: number): boolean {
  if (!isMark(piece.mark) || (piece.mark === groupMark && piece.digits.length > MAX_CENT_DIGITS)) return false;
  // A third part makes it a date, a version or a list.
  const hasPartBefore = foldAt(text, start - 1) === piece.mark && classAt(text, start - 2) === DIGIT;
  return !hasPartBefore && pieceAt(text, piece.end)?.mark !== piece.mark;
}
