import { classAt, DIGIT, foldAt } from './characters.ts';

/** A number as it is written, without its multiplier or unit. */
export interface Numeral {
  end: number;
  value: number;
  /** "1.250" is taken for 1250; this is its other reading. */
  asDecimal?: number;
  isGrouped: boolean;
  decimals: number;
  /** The mark of its one separator, where `asDecimal` is given. */
  mark?: ',' | '.';
}

const [SEAM, SPACE, APOSTROPHE, COMMA, STOP, ZERO] = [9, 32, 39, 44, 46, 48];
const MAX_DIGITS = 24;

interface Piece {
  mark: number;
  digits: string;
  end: number;
}

function digitsAt(text: string, start: number): string {
  let digits = '';
  for (let at = start; classAt(text, at) === DIGIT && digits.length <= MAX_DIGITS; at++)
    digits += foldAt(text, at) - ZERO;
  return digits;
}

/** The separator at a position and the digits after it. Markup may split a number beside its separator. */
function pieceAt(text: string, position: number): Piece | undefined {
  let at = position;
  const isMark = (code: number): boolean => code === COMMA || code === STOP;
  const isSplit = foldAt(text, at) === SEAM && (isMark(foldAt(text, at + 1)) || foldAt(text, at + 1) === APOSTROPHE);
  if (isSplit) at++;
  const mark = foldAt(text, at++);
  if (mark !== SPACE && mark !== APOSTROPHE && !isMark(mark)) return undefined;
  if (mark !== SPACE && foldAt(text, at) === SEAM) at++;
  const digits = digitsAt(text, at);
  return digits ? { mark, digits, end: at + digits.length } : undefined;
}

/** Lakhs and crores group by twos before the last three digits. */
function startsIndianGroups(text: string, piece: Piece): boolean {
  let next: Piece | undefined = piece;
  for (let groups = 0; next?.mark === COMMA && next.digits.length === 2 && groups < 4; groups++)
    next = pieceAt(text, next.end);
  return next !== piece && next?.mark === COMMA && next.digits.length === 3;
}

/** Reads the number that starts at a digit, in any locale's separators. */
export function readNumeral(text: string, start: number): Numeral {
  let whole = digitsAt(text, start);
  let end = start + whole.length;
  let groups = 0;
  let groupMark = 0;
  let piece = pieceAt(text, end);
  // Digits glued to a letter belong to a name: "A4 120 000 km".
  const mayGroupBySpace =
    !/[A-Za-z]/.test(text[start - 1] ?? '') ||
    /(^|[^A-Za-z])(R|Rs|Rp)$|[A-Z]{3}$/.test(text.slice(Math.max(0, start - 3), start));
  if (whole.length <= 3 && whole[0] !== '0') {
    while (
      piece &&
      whole.length < MAX_DIGITS &&
      (groups === 0 || piece.mark === groupMark || groupMark === APOSTROPHE)
    ) {
      if (piece.digits.length !== 3 && !startsIndianGroups(text, piece)) break;
      if (piece.mark === SPACE && !mayGroupBySpace) break;
      whole += piece.digits;
      end = piece.end;
      groupMark = piece.mark;
      groups++;
      piece = pieceAt(text, end);
    }
  }
  const isGrouped = groups > 0;
  if (
    piece &&
    (piece.mark === COMMA || piece.mark === STOP) &&
    (piece.mark !== groupMark || piece.digits.length <= 2)
  ) {
    // A third part makes it a date, a version or a list.
    const isSeries =
      pieceAt(text, piece.end)?.mark === piece.mark ||
      (foldAt(text, start - 1) === piece.mark && classAt(text, start - 2) === DIGIT);
    if (!isSeries)
      return { end: piece.end, value: Number(`${whole}.${piece.digits}`), isGrouped, decimals: piece.digits.length };
  }
  const value = Number(whole);
  if (groups !== 1 || (groupMark !== COMMA && groupMark !== STOP)) return { end, value, isGrouped, decimals: 0 };
  return { end, value, isGrouped, decimals: 0, asDecimal: value / 1000, mark: groupMark === COMMA ? ',' : '.' };
}
