/** Preferences have an attribute's first unit, which people can write. Searching has the dimension's base unit. */
import type { Preference } from '../ontology/preference.ts';
import type { Attribute, Ontology } from '../ontology/types.ts';
import type { Query } from '../query/syntax.ts';
import type { Wish } from '../store/search/types.ts';

export const baseUnitsInFirst = ({ units: [first] }: Attribute, { units }: Ontology): number =>
  first === undefined ? 1 : units[first].factor;

export function wishOf(preference: Preference, { domain, ontology }: Pick<Query, 'domain' | 'ontology'>): Wish {
  const { attribute, weight, value, direction, target } = preference;
  if (value !== undefined) return { attribute, weight, value };
  if (direction) return { attribute, weight, direction };
  const definition = domain.attributes.find(({ name }) => name === attribute)!;
  return { attribute, weight, target: target! * baseUnitsInFirst(definition, ontology) };
}
