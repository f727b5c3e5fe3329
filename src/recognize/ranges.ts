import { type Amount, isYearLike, times } from './amounts.ts';
import { foldAt, HYPHEN, TILDE } from './characters.ts';
import type { Phrases } from './phrases.ts';
import { KIND } from './senses.ts';

const MAX_GAP = 12;
/** Wider than this, two numbers around a dash are two facts. */
const MAX_SPREAD = 25;

/** Links the ends of ranges, and gives each end the multiplier, currency, unit and period that they share. */
export function joinRanges(amounts: Amount[], phrases: Phrases): void {
  for (let index = 1; index < amounts.length; index++) {
    const low = amounts[index - 1];
    const high = amounts[index];
    if (low.lower || high.start - low.end > MAX_GAP || !agree(low, high)) continue;
    if (!mayLink(phrases, low.end, high.start)) continue;
    const between = phrases.text.slice(low.end, high.start);
    const link = between.replace(/^\.?\s*|\.?\s*$/g, '');
    const linkStart = low.end + between.indexOf(link);
    const isWord = (['range', 'upTo'] as const).some(
      (cue) => phrases.cueEnd(cue, linkStart) >= linkStart + link.length,
    );
    if (!/^[-‐‑–—−－~〜～]$/.test(link) && !(link && isWord)) continue;
    if (!low.currency && isYearLike(low.numeral) && between.length > 1 && !isWord && high.value % 50 !== 0) continue;
    if (/^0\d/.test(phrases.text.slice(low.numberStart, low.numberStart + 2))) continue;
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

/** A quick test that nearly all neighbours fail. */
function mayLink(phrases: Phrases, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    const code = foldAt(phrases.text, at);
    if (code === HYPHEN || code === TILDE || phrases.startingAt(at, KIND.cue)) return true;
  }
  return false;
}

function agree(low: Amount, high: Amount): boolean {
  if (low.duration || (low.counters.length > 0 && low.counters[0] !== high.counters[0])) return false;
  if (low.currency)
    return high.currency
      ? true
      : high.units.length === 0 && high.counters.length === 0 && !high.duration && !isYearLike(high.numeral);
  return low.units.length === 0 || low.units[0] === high.units[0];
}

/** In "7-9千" and "£26-28,000" only the upper end shows the scale. */
function lowerEnd(low: Amount, high: Amount): number {
  if (low.multiplier > 1) return low.value;
  const scale = high.multiplier > 1 ? high.multiplier : high.numeral.isGrouped && high.value % 500 === 0 ? 1000 : 1;
  const scaled = times(low.value, scale);
  return scaled < high.value && (high.multiplier > 1 || (low.currency ?? high.currency) !== undefined)
    ? scaled
    : low.value;
}
