/** What a search or an opened listing tells of a user, as preferences whose weights are the strength of the evidence. */
import type { Money, Place, Quantity, Value } from '../extract/types.ts';
import { isNumeric } from '../ontology/numeric.ts';
import { type Preference, takesValue } from '../ontology/preference.ts';
import type { Attribute, Domain, Ontology } from '../ontology/types.ts';
import { type Interval, isOrdered, literalInterval, moneyInterval, quantityInterval } from '../query/comparable.ts';
import type { Condition, Literal, Query } from '../query/syntax.ts';
import type { Listing } from '../store/listing.ts';
import { baseUnitsInFirst } from './scale.ts';

/** A search states a wish. A listing is opened for one or two of its many values, and none can tell which. */
const SEARCHED = 1;
const OPENED = 0.25;
const MAX_VALUE_LENGTH = 100;

/** Near amounts share a target, so that their evidence adds up. */
function targetOf(intervals: (Interval | undefined)[], attribute: Attribute, ontology: Ontology): number | undefined {
  if (!intervals.every((interval) => interval !== undefined)) return undefined;
  const middle = (intervals[0].low + intervals.at(-1)!.high) / 2 / baseUnitsInFirst(attribute, ontology);
  return attribute.step ? Math.round(middle / attribute.step) * attribute.step : Number(middle.toPrecision(2));
}

export function signalsOfQuery({ condition, domain, ontology, order }: Query): Preference[] {
  const named = (name: string): Attribute | undefined => domain.attributes.find((one) => one.name === name);

  function signals(node: Condition, isWanted: boolean): Preference[] {
    if (node.kind === 'not') return signals(node.operand, !isWanted);
    if ('operands' in node) return node.operands.flatMap((operand) => signals(operand, isWanted));
    const attribute = 'attribute' in node ? named(node.attribute) : undefined;
    if (!attribute) return [];
    const wish = { attribute: attribute.name, weight: SEARCHED };
    const near = (...ends: Literal[]): Preference[] => {
      const intervals = ends.map((end) => literalInterval(end, attribute, ontology));
      const target = isWanted && isNumeric(attribute) ? targetOf(intervals, attribute, ontology) : undefined;
      return target === undefined ? [] : [{ ...wish, target }];
    };
    if (node.kind === 'compare')
      return [{ ...wish, direction: node.operator.startsWith('<') === isWanted ? 'low' : 'high' }];
    if (node.kind === 'between') return near(node.from, node.to);
    if (node.kind !== 'equals') return [];
    if (!takesValue(attribute)) return node.values.flatMap((value) => near(value));
    const texts = node.values.flatMap((literal) => ('value' in literal ? String(literal.value) : []));
    return texts.map((value) => ({
      ...wish,
      weight: isWanted ? SEARCHED : -SEARCHED,
      value: value.slice(0, MAX_VALUE_LENGTH),
    }));
  }

  const sorted = order
    .filter(({ attribute }) => domain.attributes.some((one) => one.name === attribute && isOrdered(one)))
    .map(
      ({ attribute, descending }): Preference => ({
        attribute,
        weight: SEARCHED,
        direction: descending ? 'high' : 'low',
      }),
    );
  return [...(condition ? signals(condition, true) : []), ...sorted];
}

export function signalsOfListing({ fields }: Listing, domain: Domain, ontology: Ontology): Preference[] {
  const intervalOf = (value: Value, attribute: Attribute): Interval | undefined => {
    if (typeof value === 'number') return { low: value, high: value };
    return attribute.type === 'money'
      ? moneyInterval(value as Money, attribute, ontology)
      : quantityInterval(value as Quantity, attribute, ontology);
  };
  return domain.attributes.flatMap((attribute) => {
    const { name, type } = attribute;
    const values = [(type === 'place' ? (fields.place as Place | undefined)?.city : fields[name]) ?? []].flat();
    const wish = { attribute: name, weight: OPENED / values.length };
    return values.flatMap((value): Preference[] => {
      if (type === 'term' || type === 'place') return [{ ...wish, value: String(value) }];
      const target = isNumeric(attribute) ? targetOf([intervalOf(value, attribute)], attribute, ontology) : undefined;
      return target === undefined ? [] : [{ ...wish, target }];
    });
  });
}
