import { isNumeric } from '../../ontology/numeric.ts';
import type { Amount } from '../../recognize/amounts.ts';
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
  isFreeText: boolean;
  /** Its values or, for free text, the words that mark them. */
  values: Hits<unknown>;
  labels: Hits<unknown>;
}

/** The few of a page's amounts that say what they are. */
interface TellingAmounts {
  money: Amount[];
  measures: Amount[];
  /** Large enough to be a year, and in no date. */
  large: Amount[];
}

/** The signs of each domain's attributes, as far as they can be told without finding records. */
export function signsByDomain(reading: Reading): Signs[][] {
  const { mentions, knowledge } = reading;
  const amounts = tellingAmounts(reading);
  const signs = knowledge.ontology.domains.map((): Signs[] => []);
  for (const role of knowledge.vocabulary.roles) {
    const { type, role: part, cardinality } = role.attribute;
    const expected = expectedCount(cardinality);
    if (type === 'image' || type === 'phone' || part === 'description' || expected < MIN_EXPECTED) continue;
    const isFree = isFreeText(role, reading);
    signs[role.domain].push({
      role,
      expected,
      isFreeText: isFree,
      values: isFree ? mentions.phrases.hits('marker', role.id) : valuesOf(reading, role, amounts),
      labels: mentions.phrases.hits('label', role.id),
    });
  }
  return signs;
}

function tellingAmounts({ mentions }: Reading): TellingAmounts {
  const telling: TellingAmounts = { money: [], measures: [], large: [] };
  for (const amount of mentions.amounts.values) {
    const { currency, multiplier, units, counters, value, start } = amount;
    if (currency !== undefined || multiplier >= 10_000) telling.money.push(amount);
    if (units.length > 0 || counters.length > 0) telling.measures.push(amount);
    if (value > 1000 && mentions.dates.endBefore(start + 1) <= start) telling.large.push(amount);
  }
  return telling;
}

function valuesOf(reading: Reading, role: Role, amounts: TellingAmounts): Hits<unknown> {
  const { mentions } = reading;
  const { attribute } = role;
  if (attribute.type === 'date') return mentions.dates;
  // Frames cost a pass over the text each, which a page without one of the domain's words does not earn.
  const spelled =
    mentions.phrases.hits('keyword', role.domain).length > 0 && expectedCount(attribute.cardinality) >= 0.5
      ? mentions.spelled(role)
      : mentions.phrases.hits('term', role.id);
  if (attribute.names) return namesMeant(reading, role, spelled);
  if (!isNumeric(attribute) || attribute.ownType) return spelled;
  const hits = attribute.type === 'money' ? plausibleMoney(reading, role, amounts) : measuresOf(reading, role, amounts);
  return spelled.length > 0 ? Hits.merged([hits, spelled]) : hits;
}

/** Names are often common words too. One counts after the name that it belongs to, or else with its capital. */
function namesMeant(reading: Reading, { attribute, domain }: Role, spelled: Hits): Hits<unknown> {
  const { mentions, tree } = reading;
  const hits = new Hits<unknown>();
  const parent = attribute.within && reading.rolesOf(domain).find((other) => other.attribute.name === attribute.within);
  const parents = parent ? mentions.spelled(parent) : undefined;
  spelled.starts.forEach((start, index) => {
    const before = parents ? parents.from(start) - 1 : -1;
    const isMeant = parents
      ? before >= 0 &&
        start - parents.ends[before] <= 3 &&
        parentsOf(attribute, spelled.values[index]).includes(parents.values[before])
      : isCapitalAt(tree.text, start) || tree.text.charCodeAt(start) > 0x5ff;
    if (isMeant) hits.add(start, spelled.ends[index], true);
  });
  return hits;
}

function plausibleMoney(reading: Reading, { attribute }: Role, { money }: TellingAmounts): Hits<unknown> {
  const hits = new Hits<unknown>();
  for (const { start, end, value, currency } of money) {
    if (isPlausible(reading, attribute, { amount: value, currency: currency ?? reading.usualCurrency }))
      hits.add(start, end, true);
  }
  return hits;
}

function measuresOf(reading: Reading, role: Role, { measures, large }: TellingAmounts): Hits<unknown> {
  const { attribute } = role;
  const hits = new Hits<unknown>();
  const isEvident = isSelfEvident(attribute);
  for (const amount of isEvident ? large : measures) {
    const { units, counters } = amount;
    const mayCount =
      isEvident || (units.length > 0 && attribute.units.includes(units[0])) || counters.includes(role.id);
    if (mayCount && readAmount(reading, reading.mentions, role, amount)) hits.add(amount.start, amount.end, true);
  }
  return hits;
}
