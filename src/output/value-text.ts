import type { Value } from '../extract/types.ts';

/** Groups by spaces, which read the same in every locale. Four digits stay whole, as years must. */
const grouped = (number: number): string =>
  Math.abs(number) < 10_000 ? String(number) : String(number).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ' ');

/** A value for people to read. */
export function valueText(value: Value | Value[], separator = ', '): string {
  if (Array.isArray(value)) return value.map((item) => valueText(item)).join(separator);
  if (typeof value !== 'object') return typeof value === 'number' ? grouped(value) : value;
  if ('unit' in value) return `${grouped(value.value)} ${value.unit}`;
  if (!('amount' in value)) return [value.city, value.region, value.country].filter(Boolean).join(', ');
  const amount = grouped(value.amount) + (value.max === undefined ? '' : `–${grouped(value.max)}`);
  return `${amount}${value.currency ? ` ${value.currency}` : ''}${value.period ? `/${value.period}` : ''}`;
}

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** One line without the control characters by which a page could command a terminal or reorder what it shows. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu, ' ');
