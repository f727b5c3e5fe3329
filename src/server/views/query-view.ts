import type { ParsedQuery } from '../../query/parse-query.ts';
import { printLiteral, printQuery } from '../../query/print-query.ts';
import type { Condition, Literal } from '../../query/syntax.ts';
import type { Reader } from './reader.ts';
import type { PrintedCondition, QueryView } from './schemas.ts';

function literalsOf(leaf: Condition): Literal[] {
  if (leaf.kind === 'compare') return [leaf.value];
  if (leaf.kind === 'between') return [leaf.from, leaf.to];
  if (leaf.kind === 'contains') return [{ kind: 'text', value: leaf.text }];
  return leaf.kind === 'equals' ? leaf.values : [];
}

function printedTree(condition: Condition, reader: Reader): PrintedCondition {
  const { language } = reader.settings;
  if (condition.kind === 'not') return { kind: 'not', operand: printedTree(condition.operand, reader) };
  const printed = (): string => printQuery({ ...reader, condition }, language);
  if ('operands' in condition) {
    // A word that also stands for the terms that it names stays one word in the menus.
    const [first] = condition.operands;
    if (first.kind === 'search' && printed() === first.text)
      return { ...first, printed: first.text, typed: [first.text] };
    return { kind: condition.kind, operands: condition.operands.map((operand) => printedTree(operand, reader)) };
  }
  if (condition.kind === 'search') return { ...condition, printed: printed(), typed: [printed()] };
  const attribute = reader.attribute(condition.attribute);
  const typed = literalsOf(condition).map((literal) => printLiteral(literal, attribute, reader, language));
  return { ...condition, printed: printed(), typed };
}

export function queryView(query: ParsedQuery, reader: Reader): QueryView {
  return {
    text: printQuery(query, reader.settings.language),
    tree: query.condition && printedTree(query.condition, reader),
    notes: query.notes,
  };
}
