/** A query as the parts that must all hold. The quick form and the facets each own some, and leave the rest alone. */
import type { DomainView, PrintedCondition } from '../../../../src/server/views/schemas.ts';

export type Operators = DomainView['operators'];
/** One that the server printed, or the text of a new test. */
export type Conjunct = PrintedCondition | string;

export const conjunctsOf = (tree: PrintedCondition | undefined): PrintedCondition[] =>
  tree?.kind === 'and' ? tree.operands.flatMap(conjunctsOf) : tree ? [tree] : [];

export function conjunctText(condition: Conjunct, operators: Operators): string {
  if (typeof condition === 'string') return condition;
  if ('printed' in condition) return condition.printed;
  if (condition.kind === 'not') return `${operators.not} ${conjunctText(condition.operand, operators)}`;
  return `(${condition.operands.map((operand) => conjunctText(operand, operators)).join(` ${operators[condition.kind]} `)})`;
}

export const conjunction = (conjuncts: Conjunct[], operators: Operators): string =>
  conjuncts.map((conjunct) => conjunctText(conjunct, operators)).join(` ${operators.and} `);

export const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;

export const unquoted = (typed: string): string =>
  /^".*"$/s.test(typed) ? typed.slice(1, -1).replace(/\\(.)/g, '$1') : typed;

export const valueList = (typed: string[]): string => (typed.length > 1 ? `(${typed.join(', ')})` : typed[0]);
