import type { Amount } from './amount.ts';
import { foldAt, HYPHEN, isGap, STOP, TILDE } from './characters.ts';
import { isYearLike, times } from './numeral.ts';
import type { Phrases } from './phrases.ts';

const MAX_GAP = 12;
/** Wider than this, two numbers around a dash are two facts. */
const MAX_SPREAD = 25;
const THOUSAND = 1000;
/** The upper end of a range of prices is a multiple of the first, and one that lends its thousands of the second. */
const ROUND = 50;
const ROUND_THOUSANDS = 500;

/** Links the ends of ranges, and gives each end the multiplier, currency, unit and period that they share. */
export function joinRanges(amounts: Amount[], phrases: Phrases): void {
  for (let index = 1; index < amounts.length; index++) {
    const low = amounts[index - 1];
    const high = amounts[index];
    if (low.lower || high.start - low.end > MAX_GAP || !agree(low, high) || !isLinked(low, high, phrases)) continue;
    const value = lowerEnd(low, high);
    if (value >= high.value || value * MAX_SPREAD < high.value) continue;
    low.value = value;
    low.upper = high;
    high.lower = low;
    low.multiplier = Math.max(low.multiplier, high.multiplier);
    low.currency = high.currency = high.currency ?? low.currency;
    low.period = high.period = high.period ?? low.period;
    low.isPerUnit ||= high.isPerUnit;
    low.units = high.units;
    low.counters = high.counters;
  }
}

/** Nothing but a dash or a tilde stands in a range of the text. */
export function isDashBetween(text: string, start: number, end: number): boolean {
  const at = skipGap(text, start, end);
  const code = foldAt(text, at);
  return (code === HYPHEN || code === TILDE) && at < end && skipGap(text, at + 1, end) === end;
}

/** Passes the stop of an abbreviation, and white space. */
function skipGap(text: string, start: number, end: number): number {
  let at = start < end && foldAt(text, start) === STOP ? start + 1 : start;
  while (at < end && isGap(foldAt(text, at))) at++;
  return at;
}

function isLinked(low: Amount, high: Amount, phrases: Phrases): boolean {
  const { text } = phrases;
  const link = skipGap(text, low.end, high.start);
  const wordEnd = link < high.start ? Math.max(phrases.cueEnd('range', link), phrases.cueEnd('upTo', link)) : -1;
  const isWord = wordEnd >= 0 && skipGap(text, wordEnd, high.start) >= high.start;
  if (!isWord && !isDashBetween(text, low.end, high.start)) return false;
  const isYearAndFact =
    !low.currency && isYearLike(low.numeral) && high.start - low.end > 1 && high.value % ROUND !== 0;
  const isZeroPadded = /^0\d/.test(text.slice(low.numberStart, low.numberStart + 2));
  return (isWord || !isYearAndFact) && !isZeroPadded;
}

function agree(low: Amount, high: Amount): boolean {
  if (low.duration || (low.counters.length > 0 && low.counters[0] !== high.counters[0])) return false;
  if (!low.currency) return low.units.length === 0 || low.units[0] === high.units[0];
  const isBare = high.units.length === 0 && high.counters.length === 0 && !high.duration;
  return high.currency !== undefined || (isBare && !isYearLike(high.numeral));
}

/** In "7-9千" and "£26-28,000" only the upper end shows the scale. */
function lowerEnd(low: Amount, high: Amount): number {
  if (low.multiplier > 1) return low.value;
  const isMoney = (low.currency ?? high.currency) !== undefined;
  const lendsThousands = isMoney && high.numeral.isGrouped && high.value % ROUND_THOUSANDS === 0;
  const scaled = times(low.value, high.multiplier === 1 && lendsThousands ? THOUSAND : high.multiplier);
  return scaled < high.value ? scaled : low.value;
}
