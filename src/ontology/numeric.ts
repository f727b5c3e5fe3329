import type { Attribute } from './types.ts';

export function isNumeric({ type }: Attribute): boolean {
  return type === 'money' || type === 'quantity' || type === 'number';
}
