/** The minimum and maximum of the quick form, read from a query and written into it. */
import type { Period } from '../../../../src/ontology/types.ts';
import type { Literal } from '../../../../src/query/syntax.ts';
import type { AttributeView, PrintedCondition } from '../../../../src/server/views/schemas.ts';
import type { Conjunct } from '../query/conjuncts.ts';

export type End = 'min' | 'max';

export interface Bound {
  typed: string;
  sign: string;
  literal?: Literal;
}

export type Bounds = Partial<Record<End, Bound>>;

export const INCLUSIVE = { min: '>=', max: '<=' };

function boundsIn(conjunct: PrintedCondition, name: string): Bounds | undefined {
  if (!('attribute' in conjunct) || conjunct.attribute !== name) return undefined;
  const [first, second = first] = conjunct.typed;
  const both = (from: Literal, to: Literal): Bounds => ({
    min: { typed: first, sign: INCLUSIVE.min, literal: from },
    max: { typed: second, sign: INCLUSIVE.max, literal: to },
  });
  if (conjunct.kind === 'between') return both(conjunct.from, conjunct.to);
  if (conjunct.kind === 'equals' && conjunct.values.length === 1) return both(conjunct.values[0], conjunct.values[0]);
  if (conjunct.kind !== 'compare') return undefined;
  return {
    [conjunct.operator.startsWith('>') ? 'min' : 'max']: {
      typed: first,
      sign: conjunct.operator,
      literal: conjunct.value,
    },
  };
}

export const boundsOf = (conjuncts: PrintedCondition[], { name }: AttributeView): Bounds =>
  Object.assign({}, ...conjuncts.map((conjunct) => boundsIn(conjunct, name)));

/** An end that `change` names as undefined is taken away. */
export function withBounds(conjuncts: PrintedCondition[], attribute: AttributeView, change: Bounds): Conjunct[] {
  const { min, max } = { ...boundsOf(conjuncts, attribute), ...change };
  return [
    ...conjuncts.filter((conjunct) => !boundsIn(conjunct, attribute.name)),
    ...[min, max].flatMap((bound) => (bound ? [`${attribute.typed} ${bound.sign} ${bound.typed}`] : [])),
  ];
}

export const periodOf = (bound: Bound | undefined): Period | undefined =>
  bound?.literal?.kind === 'money' ? bound.literal.period : undefined;

/** A bound without the unit and period that its field shows already. */
export function bareText(bound: Bound | undefined, { unit }: AttributeView, period?: Period): string {
  if (!bound) return '';
  const amount = bound.typed.split('/')[0];
  const suffix = ` ${unit?.typed}`;
  return periodOf(bound) === period && amount.endsWith(suffix) ? amount.slice(0, -suffix.length) : bound.typed;
}
