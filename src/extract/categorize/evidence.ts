import { isNumeric } from '../../ontology/numeric.ts';
import { isCapitalAt } from '../../recognize/characters.ts';
import { Hits } from '../../recognize/hits.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { parentsOf } from '../assign/names.ts';
import { isFreeText, isPlausible, isSelfEvident, readAmount } from '../assign/values.ts';
import type { Reading } from '../reading.ts';
import { expectedCount } from './vector-space.ts';

/** Attributes rarer than this say too little of a page to be worth looking for. */
const MIN_EXPECTED = 0.25;

/** Where a page shows signs of one attribute. */
export interface Signs {
  role: Role;
  expected: number;
  /** Its values or, for free text, the words that mark them. */
  values: Hits<unknown>;
  labels: Hits<unknown>;
}

/** The signs of a domain's attributes, as far as they can be told without finding records. */
export function signsOf(reading: Reading, domain: number): Signs[] {
  const roles = reading.rolesOf(domain);
  return roles
    .filter(
      ({ attribute }) => attribute.type !== 'image' && attribute.type !== 'phone' && attribute.role !== 'description',
    )
    .map((role) => ({ role, expected: expectedCount(role.attribute.cardinality) }))
    .filter(({ expected }) => expected >= MIN_EXPECTED)
    .map(({ role, expected }) => ({
      role,
      expected,
      values: valuesOf(reading, role, roles),
      labels: reading.mentions.phrases.hits('label', role.id),
    }));
}

function valuesOf(reading: Reading, role: Role, roles: Role[]): Hits<unknown> {
  const { mentions, tree } = reading;
  const { attribute } = role;
  if (isFreeText(role, reading)) return mentions.phrases.hits('marker', role.id);
  if (attribute.type === 'date') return mentions.dates;
  // Frames cost a pass over the text each, which a page without one of the domain's words does not earn.
  const spelled =
    mentions.phrases.hits('keyword', role.domain).length > 0 && expectedCount(attribute.cardinality) >= 0.5
      ? mentions.spelled(role)
      : mentions.phrases.hits('term', role.id);
  const hits = new Hits<unknown>();
  if (attribute.names) {
    const parent = roles.find((other) => other.attribute.name === attribute.within);
    const parents = parent && mentions.spelled(parent);
    spelled.starts.forEach((start, index) => {
      const before = parents ? parents.from(start) - 1 : -1;
      const isMeant = parents
        ? start - parents.ends[before] <= 3 &&
          parentsOf(attribute, spelled.values[index]).includes(parents.values[before])
        : isCapitalAt(tree.text, start) || tree.text.charCodeAt(start) > 0x5ff;
      if (isMeant) hits.add(start, spelled.ends[index], true);
    });
    return hits;
  }
  if (!isNumeric(attribute) || attribute.ownType) return spelled;
  const isEvident = isSelfEvident(attribute);
  for (const amount of mentions.amounts.values) {
    const { currency, units, counters, start, end, multiplier } = amount;
    const isTold =
      attribute.type === 'money'
        ? currency !== undefined || multiplier >= 10_000
        : attribute.units.includes(units[0]) || counters.includes(role.id);
    const mayCount = isEvident ? amount.value > 1000 && mentions.dates.endBefore(start + 1) <= start : isTold;
    if (
      mayCount &&
      (attribute.type === 'money'
        ? isPlausible(reading, attribute, { amount: amount.value, currency: currency ?? reading.usualCurrency })
        : readAmount(reading, mentions, role, amount))
    )
      hits.add(start, end, true);
  }
  return spelled.length > 0 ? Hits.merged([hits, spelled]) : hits;
}
