import { isNumeric } from './numeric.ts';
import type { Attribute, Domain } from './types.ts';

/** One thing that a user wants of an attribute: it has exactly one of `value`, `direction` and `target`. */
export interface Preference {
  attribute: string;
  /** From 1 to `MAX_WEIGHT` as people set it. A negative one shuns a value. */
  weight: number;
  /** A term, or the text of a place or a name. */
  value?: string;
  direction?: 'low' | 'high';
  /** In the attribute's first unit, or in euros. */
  target?: number;
}

/** What one kind of user, such as a student, prefers in one domain. */
export interface Stereotype {
  id: string;
  /** By language. */
  name: Record<string, string>;
  preferences: Preference[];
}

export const MAX_WEIGHT = 5;
export const MAX_PREFERENCES = 40;

export const takesValue = ({ type, role }: Pick<Attribute, 'type' | 'role'>): boolean =>
  type === 'term' || type === 'place' || (type === 'text' && !role);

/** Why a preference cannot hold in this domain, if it cannot. */
export function preferenceFault({ attribute: name, weight, ...wish }: Preference, domain: Domain): string | undefined {
  const attribute = domain.attributes.find((candidate) => candidate.name === name);
  if (!attribute) return `${domain.name} has no attribute "${name}"`;
  const { value, direction, target } = wish;
  if ([value, direction, target].filter((one) => one !== undefined).length !== 1) {
    return 'give one of value, direction and target';
  }
  if (weight === 0 || Math.abs(weight) > MAX_WEIGHT)
    return `a weight lies between -${MAX_WEIGHT} and ${MAX_WEIGHT}, and is not 0`;
  if (value === undefined) {
    if (weight < 0) return 'only a value can be shunned';
    const fits = isNumeric(attribute) || (attribute.type === 'date' && direction);
    return fits ? undefined : `${name} takes no ${direction ? 'direction' : 'target'}`;
  }
  if (!takesValue(attribute)) return `${name} takes no value`;
  const isKnown = attribute.type !== 'term' || attribute.names || attribute.terms.some(({ id }) => id === value);
  return isKnown ? undefined : `${name} has no term "${value}"`;
}
