/** Reads what people type for a date: "2025-03", "31.3.2025", "2025年3月", "March 31, 2025", "3 days ago". */
import { DAY_MS } from '../common/days.ts';
import type { Attribute } from '../ontology/types.ts';
import { foldText } from './comparable.ts';
import type { Phrase } from './query-error.ts';
import { spellingKey, type Vocabulary } from './vocabulary.ts';
import type { Writer } from './writer.ts';

const DAYS: Record<string, number> = { day: 1, week: 7, month: 30, year: 365 };

type Parts = [year: string, month?: string, day?: string];

function daysAgo(text: string, vocabulary: Vocabulary): number | undefined {
  const isCue = (cue: string, key: string): boolean => vocabulary.meanings('cues', key).includes(cue);
  if (isCue('today', spellingKey(text))) return 0;
  if (isCue('yesterday', spellingKey(text))) return 1;
  const [, before = '', count, after = ''] = /^(\D*)(\d{1,3})(\D{1,40})$/.exec(spellingKey(text)) ?? [];
  for (let split = after.length; split > 0; split--) {
    const days = DAYS[vocabulary.meanings('durations', after.slice(0, split))[0] ?? ''];
    if (days && isCue('ago', before + after.slice(split))) return days * Number(count);
  }
  return undefined;
}

function isoDate(parts: Parts): string | undefined {
  const date = parts.flatMap((part) => part?.padStart(2, '0') ?? []).join('-');
  return new Date(date).toJSON()?.startsWith(date) ? date : undefined;
}

/** Undefined for English of no country, which is written both ways. */
function writesMonthFirst(locale: string): boolean | undefined {
  if (locale === 'en') return undefined;
  const types = new Intl.DateTimeFormat(locale).formatToParts(0).map(({ type }) => type);
  return types.indexOf('month') < types.indexOf('day');
}

/** Every date that the text may mean. */
function readings(text: string, writer: Writer): Parts[] {
  const numbers = text.match(/\d+/g) ?? [];
  const year = numbers.find((number) => number.length === 4);
  const [first, second, ...more] = numbers.filter((number) => number !== year);
  if (!year || more.length > 0 || [first, second].some((number) => number && number.length > 2)) return [];
  const words = text.match(/\p{L}{3,}/gu) ?? [];
  if (words.length > 0 && !second) {
    const month = writer.lookUp((vocabulary) => words.flatMap((word) => vocabulary.meanings('months', word))[0]);
    if (month) return [[year, month, first]];
    if (!first) return [];
  }
  if (numbers[0] === year || !second) return [[year, first, second]];
  // No one puts the month first with points, or with words between.
  const orders = /[.\p{L}]/u.test(text) ? [false] : writer.locales.map(writesMonthFirst);
  const [dayFirst, monthFirst]: Parts[] = [
    [year, second, first],
    [year, first, second],
  ];
  if (orders.some((order) => order === undefined || order !== orders[0])) return [dayFirst!, monthFirst!];
  const [usual, other] = orders[0] ? [monthFirst!, dayFirst!] : [dayFirst!, monthFirst!];
  return [isoDate(usual) ? usual : other];
}

/** A year, a month or a day, in ISO 8601. */
export function readDate(phrase: Phrase, attribute: Attribute, writer: Writer): string {
  const text = foldText(phrase.text);
  const [first, second] = new Set(readings(text, writer).flatMap((parts) => isoDate(parts) ?? []));
  if (second) throw writer.fault('ambiguous', phrase, { first: first!, second });
  if (first) return first;
  const { today } = writer.habits;
  const days = today ? writer.lookUp((vocabulary) => daysAgo(text, vocabulary)) : undefined;
  if (days !== undefined) return new Date(Date.parse(today!) - days * DAY_MS).toJSON().slice(0, 10);
  throw writer.expected(attribute, '2025-03-31', phrase);
}
