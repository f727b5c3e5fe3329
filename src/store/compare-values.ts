/** Whether two values of a field say the same. */
import type { Value } from '../extract/types.ts';
import type { Attribute } from '../ontology/types.ts';
import { foldText } from '../query/comparable.ts';
import type { FieldValue } from './history.ts';

/** A rounded number is at most this far from the exact one. */
const ROUNDING = 0.05;

/** Equal for values that differ only in case, spacing, order or what was assumed. */
export function valueKey(value: FieldValue): string {
  if (Array.isArray(value)) return value.map(valueKey).sort().join('\n');
  if (typeof value !== 'object') return foldText(String(value));
  if ('amount' in value) return [value.amount, value.max, value.currency, value.period].join(' ');
  return 'unit' in value ? `${value.value} ${value.unit}` : [value.city, value.region, value.country].join(' ');
}

export const sameValue = (a: FieldValue, b: FieldValue): boolean => a === b || valueKey(a) === valueKey(b);

/** Pages word these as they like. */
export const isWording = ({ type, many }: Attribute): boolean => many || ['text', 'place', 'image'].includes(type);

/** Whether `short` only shortens `full`: a cut text, part of a list, or a thumbnail. */
export function abridges(short: FieldValue, full: FieldValue, attribute: Attribute): boolean {
  if (attribute.type === 'image') return true;
  if (Array.isArray(short) && Array.isArray(full)) {
    const items = new Set(full.map(valueKey));
    return short.every((item) => items.has(valueKey(item)));
  }
  if (!isWording(attribute) || typeof short !== 'string' || typeof full !== 'string') return false;
  return foldText(full).includes(foldText(short).replace(/ ?\.{3}$/, ''));
}

function measureOf(value: FieldValue): [number, Value?] {
  if (typeof value === 'number') return [value];
  if (typeof value !== 'object' || Array.isArray(value) || 'country' in value) return [Number.NaN];
  return 'amount' in value ? [value.amount, value.currency] : [value.value, value.unit];
}

/** Whether `rough` is `exact` with fewer digits, or in another unit. */
export function approximates(rough: FieldValue, exact: FieldValue): boolean {
  const [[number, unit], [exactNumber, exactUnit]] = [measureOf(rough), measureOf(exact)];
  if (unit !== exactUnit) return true;
  if (!(Math.abs(number - exactNumber) <= ROUNDING * Math.abs(exactNumber))) return false;
  return [2, 3, 4, 5, 6].some((digits) => Number(exactNumber.toPrecision(digits)) === number);
}
