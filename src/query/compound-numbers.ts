import { HANGUL, JOINED } from './scripts.ts';
import type { Vocabulary } from './vocabulary.ts';

/** From here on, a multiplier applies to all that stands before it: 2千5百万. */
const MYRIAD = 10_000;

/** Writes 1億2000万, 1억 5천만 and 三十万 in digits. A number with one multiplier stays, for a range may share it. */
export function withCompoundsSummed(text: string, vocabulary: Vocabulary): string {
  if (!JOINED.test(text)) return text;
  let [total, section, lastFactor, parts] = [0, 0, 0, 0];
  let digits: string | undefined;
  let [start, end] = [-1, -1];
  for (const { 0: piece, index } of text.matchAll(/\d+(?:,\d{3})*(?:\.\d+)?|\S/g)) {
    // Korean number words are also common syllables.
    const [word] = JOINED.test(piece) && !HANGUL.test(piece) ? vocabulary.meanings('numbers', piece) : [];
    const [multiplier] = JOINED.test(piece) ? vocabulary.meanings('multipliers', piece) : [];
    const factor = Number(multiplier ?? (Number(word) >= 10 ? word : 0));
    const number = factor ? undefined : /\d/.test(piece) ? piece.replaceAll(',', '') : word;
    // In 5万千米, 千 belongs to the unit.
    const fits = factor ? digits !== undefined || factor > lastFactor : number !== undefined && digits === undefined;
    if (!fits && start >= 0) break;
    if (!fits) continue;
    if (start < 0) start = index;
    end = index + piece.length;
    parts += word ? 3 : 1;
    if (factor >= MYRIAD) [total, section] = [total + (section + Number(digits ?? 0) || 1) * factor, 0];
    else if (factor) section += Number(digits ?? 1) * factor;
    digits = number;
    lastFactor = factor || lastFactor;
  }
  if (parts < 3) return text;
  // 1万5 is short for 1万5千.
  const rest = Number(digits ?? 0) * (digits?.length === 1 && lastFactor ? lastFactor / 10 : 1);
  return `${text.slice(0, start)}${Number((total + section + rest).toPrecision(15))}${text.slice(end)}`;
}
