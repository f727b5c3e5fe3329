/** The ticked values of a facet, read from a query and written into it. */
import type { AttributeView, PrintedCondition, ValueCountView } from '../../../../src/server/views/schemas.ts';
import { type Conjunct, unquoted, valueList } from '../query/conjuncts.ts';

type Equality = Extract<PrintedCondition, { kind: 'equals' }>;

const choosesFrom = (conjunct: PrintedCondition, { name }: AttributeView): conjunct is Equality =>
  conjunct.kind === 'equals' && conjunct.attribute === name;

export const isSameValue = (a: ValueCountView, b: ValueCountView): boolean =>
  a.typed === b.typed || String(a.value).toLowerCase() === String(b.value).toLowerCase();

export function choicesOf(
  conjuncts: PrintedCondition[],
  attribute: AttributeView,
  offered: ValueCountView[],
): ValueCountView[] {
  return conjuncts
    .filter((conjunct) => choosesFrom(conjunct, attribute))
    .flatMap(({ values, typed }) => {
      const named = values.map((literal, index) => ({
        value: 'value' in literal ? literal.value : literal.amount,
        typed: typed[index],
        label: unquoted(typed[index]),
        count: 0,
      }));
      const known = offered.filter((option) => named.some((one) => isSameValue(one, option)));
      // A place comes with its other name, which is no second choice.
      if (attribute.type === 'place' && known.length > 0) return known;
      return [...known, ...named.filter((one) => !known.some((option) => isSameValue(one, option)))];
    });
}

/** A listing has one make, so any that is ticked will do. It has many features, and must have each that is ticked. */
export function withChoices(
  conjuncts: PrintedCondition[],
  attribute: AttributeView,
  choices: { typed: string }[],
): Conjunct[] {
  const typed = choices.map((choice) => choice.typed);
  const values = attribute.many || typed.length === 0 ? typed : [valueList(typed)];
  return [
    ...conjuncts.filter((conjunct) => !choosesFrom(conjunct, attribute)),
    ...values.map((value) => `${attribute.typed} = ${value}`),
  ];
}
