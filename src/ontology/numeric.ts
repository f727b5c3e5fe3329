import type { Attribute } from './types.ts';

export function isNumeric({ type }: Pick<Attribute, 'type'>): boolean {
  return type === 'money' || type === 'quantity' || type === 'number';
}
