/** Numbers, dates and names in the user's language. */
import { locale } from './settings.ts';

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(locale(), options);

export const formatPercent = (share: number): string => formatNumber(share, { style: 'percent' });

export const formatDate = (
  date: string | number,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string => new Date(date).toLocaleString(locale(), options);

const SECONDS = { year: 31_557_600, month: 2_629_800, day: 86_400, hour: 3600, minute: 60 };

/** "3 days ago", or "in 2 hours". */
export function formatAgo(date: string | number): string {
  const seconds = (new Date(date).getTime() - Date.now()) / 1000;
  const [unit, length] = Object.entries(SECONDS).find(([, length]) => Math.abs(seconds) >= length) ?? [
    'second',
    Infinity,
  ];
  const format = new Intl.RelativeTimeFormat(locale(), { numeric: 'auto' });
  return format.format(Math.trunc(seconds / length), unit as Intl.RelativeTimeFormatUnit);
}

export const formatList = (items: string[]): string => new Intl.ListFormat(locale(), { style: 'narrow' }).format(items);

export const nameOf = (type: 'language' | 'region' | 'currency', code: string): string =>
  new Intl.DisplayNames(locale(), { type }).of(code) ?? code;
