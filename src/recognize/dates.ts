import { DAY_MS } from '../common/days.ts';
import type { Country } from '../ontology/types.ts';
import type { Amount } from './amount.ts';
import { classAt, DIGIT, withAsciiDigits } from './characters.ts';
import { Hits } from './hits.ts';
import type { YearStyle } from './locales.ts';
import type { Phrase, Phrases } from './phrases.ts';
import { KIND, senseOf } from './senses.ts';

export interface DateContext {
  order: Country['dateOrder'];
  /** When the page was fetched, in milliseconds. */
  now?: number;
  years: YearStyle;
  /** The dates that are looked for are over. */
  isPast: boolean;
}

const FIRST_YEAR = 1800;
const LAST_YEAR = 2199;
/** Two-digit years below this are in the 2000s, unless the date is over. */
const CENTURY_PIVOT = 50;
const BUDDHIST_ERA = 543;
/** Between the numbers of a date. */
const MAX_GAP = 3;
const SHORTEST_MONTH = 28;
const MAX_DAYS_AGO = 36_500;
/** A date that is over where the page was written may be tomorrow's in UTC. */
const MAX_DAYS_AHEAD = { past: 1, any: 60 };
const DAYS_IN: Record<string, number> = { minute: 1 / 1440, hour: 1 / 24, day: 1, week: 7, month: 30, year: 365 };
/** No date runs over a line break, which may be the edge of a table's cell. */
const YEAR_FIRST =
  /(\d{4})[ \t]?[-./－．／年년][ \t]?(\d{1,2})[ \t]?[-./－．／月월][ \t]?(\d{1,2})(?:[ \t]?[日일])?(?!\d)/y;
const YEAR_LAST = /(\d{1,2})([-./]) ?(\d{1,2})\2 ?(\d{4}|\d{2})(?![\d%]|[-./]\d)/y;
const YEAR = /(?<!\d)\d{4}/y;
const DAY = /(\d{1,2})(?:st|nd|rd|th|er|º|°|\.)?(?:[ \t-](?:de |of )?)?/y;
const YEAR_AFTER_MONTH = /\.?,?[ \t-](?:del? |(?:\p{Lo}\.){2} ?)?(\d{4})(?!\d)/uy;
const DAY_AFTER_MONTH = /(\d{1,2})(?:st|nd|rd|th)?(?:,?[ \t](\d{4}))?(?![\d:]|[.,]\d)/y;

/** Finds dates as ISO 8601. One whose day cannot be told, such as "yesterday" on an undated page, has no value. */
export function findDates(phrases: Phrases, amounts: Amount[], context: DateContext): Hits<string | undefined> {
  const dates = new Hits<string | undefined>();
  const isAscii = amounts.every(
    ({ numberStart }) => phrases.text[numberStart] <= '9' || classAt(phrases.text, numberStart) !== DIGIT,
  );
  const text = isAscii ? phrases.text : withAsciiDigits(phrases.text);
  let reached = 0;
  for (let index = 0; index < amounts.length; index++) {
    const amount = amounts[index];
    if (amount.numberStart < reached || amount.currency) continue;
    const goesOn = index + 1 < amounts.length && amounts[index + 1].numberStart - amount.numeral.end <= MAX_GAP;
    const date =
      (goesOn ? numericDate(text, amount, context) : undefined) ??
      namedDate(text, phrases, amount, context) ??
      timeAgo(phrases, amount, context);
    if (!date) continue;
    dates.add(Math.max(reached, date.start), date.end, isAhead(date.value, context) ? undefined : date.value);
    reached = date.end;
  }
  const words = (['today', 'yesterday'] as const).map((cue, daysAgo) => {
    const hits = new Hits<string | undefined>();
    const { starts, ends } = phrases.cue(cue);
    for (const [at, start] of starts.entries()) hits.add(start, ends[at], daysBefore(context, daysAgo));
    return hits;
  });
  return words.some((hits) => hits.length > 0) ? Hits.merged([dates, ...words]) : dates;
}

interface FoundDate {
  start: number;
  end: number;
  value: string | undefined;
}

function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

function isoDate(year: number, month: number, day: number): string | undefined {
  if (year < FIRST_YEAR || year > LAST_YEAR || month < 1 || month > 12 || day < 1) return undefined;
  const isPastMonth = day > SHORTEST_MONTH && Date.UTC(year, month - 1, day) >= Date.UTC(year, month, 1);
  return isPastMonth ? undefined : `${year}-${month < 10 ? '0' : ''}${month}-${day < 10 ? '0' : ''}${day}`;
}

/** The year of the common era. Pages that count Buddhist years also write common ones. */
function fullYear(written: number, { years: { isBuddhist }, isPast, now }: DateContext): number {
  const pivot = isPast ? new Date((now ?? Date.now()) + DAY_MS).getUTCFullYear() - 1999 : CENTURY_PIVOT;
  const year = written > 99 ? written : written + (written < pivot ? 2000 : isBuddhist ? 2500 : 1900);
  return isBuddhist && year > LAST_YEAR ? year - BUDDHIST_ERA : year;
}

function latestDate(context: DateContext): string | undefined {
  return daysBefore(context, -MAX_DAYS_AHEAD[context.isPast ? 'past' : 'any']);
}

function isAhead(date: string | undefined, context: DateContext): boolean {
  return context.isPast && date !== undefined && date > (latestDate(context) ?? date);
}

function daysBefore({ now }: DateContext, days: number): string | undefined {
  if (now === undefined || days > MAX_DAYS_AGO) return undefined;
  const date = new Date(now - days * DAY_MS);
  return isoDate(date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate());
}

function numericDate(text: string, { numberStart: start }: Amount, context: DateContext): FoundDate | undefined {
  const { order } = context;
  const yearFirst = matchAt(YEAR_FIRST, text, start);
  const match = yearFirst ?? matchAt(YEAR_LAST, text, start);
  if (!match) return undefined;
  let value: string | undefined;
  if (yearFirst) value = isoDate(fullYear(+match[1], context), +match[2], +match[3]);
  else {
    const [first, second, last] = [+match[1], +match[3], +match[4]];
    const year = fullYear(last, context);
    const [dayFirst, monthFirst] = [isoDate(year, second, first), isoDate(year, first, second)];
    if (order === 'ymd' && last <= 31) value = isoDate(fullYear(first, context), second, last);
    else value = order === 'mdy' && match[2] !== '.' ? (monthFirst ?? dayFirst) : (dayFirst ?? monthFirst);
  }
  return value ? { start, end: start + match[0].length, value } : undefined;
}

function namedDate(text: string, phrases: Phrases, amount: Amount, context: DateContext): FoundDate | undefined {
  const { numberStart: start, numeral } = amount;
  if (numeral.value < 1 || numeral.value > 31) return undefined;
  const day = matchAt(DAY, text, start);
  const monthAfter = day && phrases.startingAt(start + day[0].length, KIND.month);
  if (monthAfter) {
    const year = matchAt(YEAR_AFTER_MONTH, text, monthAfter.end);
    return completeDate(
      text,
      start,
      monthAfter.end + (year?.[0].length ?? 0),
      [year?.[1], monthAfter, day[1]],
      context,
    );
  }
  const monthBefore = phrases.endingAt(start - (text[start - 2] === '.' ? 2 : 1), 'month');
  const rest = monthBefore && text[start - 1] !== '\n' && matchAt(DAY_AFTER_MONTH, text, start);
  if (!rest) return undefined;
  return completeDate(text, monthBefore.start, start + rest[0].length, [rest[2], monthBefore, rest[1]], context);
}

/** Where no year follows the month and day, one may stand before them. */
function completeDate(
  text: string,
  start: number,
  end: number,
  [yearAfter, name, day]: [string | undefined, Phrase, string],
  context: DateContext,
): FoundDate {
  const { afterYear } = context.years;
  const yearStart = afterYear && text.endsWith(afterYear, start) ? start - afterYear.length - 'yyyy'.length : -1;
  const yearBefore = yearAfter || yearStart < 0 ? undefined : matchAt(YEAR, text, yearStart)?.[0];
  const year = yearAfter ?? yearBefore;
  const month = Number(senseOf(name, 'month')!.value);
  const value = year ? isoDate(fullYear(+year, context), month, +day) : nearestDate(month, +day, context);
  return { start: yearBefore ? yearStart : start, end, value };
}

/** A date without a year is the one nearest to the page's own, looking back further than ahead. */
function nearestDate(month: number, day: number, context: DateContext): string | undefined {
  const latest = latestDate(context);
  if (!latest) return undefined;
  const thisYear = Number(latest.slice(0, 4));
  return [thisYear, thisYear - 1]
    .map((candidate) => isoDate(candidate, month, day))
    .find((date) => date && date <= latest);
}

function timeAgo(phrases: Phrases, amount: Amount, context: DateContext): FoundDate | undefined {
  const { text } = phrases;
  if (!amount.duration || text.slice(amount.start, amount.end).includes('\n')) return undefined;
  const ago = phrases.cue('ago');
  const spaced = text[amount.end] === '\n' ? -1 : phrases.cueEnd('ago', amount.end + 1);
  const after = Math.max(phrases.cueEnd('ago', amount.end), spaced);
  const before = ago.from(amount.start) - 1;
  const isBefore = before >= 0 && amount.start - ago.ends[before] <= 1 && text[amount.start - 1] !== '\n';
  if (after < 0 && !isBefore) return undefined;
  const value = daysBefore(context, amount.value * DAYS_IN[amount.duration]);
  return { start: after < 0 ? ago.starts[before] : amount.start, end: Math.max(after, amount.end), value };
}
