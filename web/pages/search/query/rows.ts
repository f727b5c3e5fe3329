/** The query builder's rows and groups: to and from a query, and the edits that keep their parentheses right. */
import type { Period } from '../../../../src/ontology/types.ts';
import type { Connective } from '../../../../src/query/syntax.ts';
import type { AttributeView, DomainView, PrintedCondition } from '../../../../src/server/views/schemas.ts';
import { quoted, unquoted, valueList } from './conjuncts.ts';

export type Comparison = '=' | '!=' | '<' | '<=' | '>' | '>=' | 'between' | 'contains' | 'has';

export interface Entry {
  text: string;
  /** As it stands in a query, where it came from a menu or a query and not from the keyboard. */
  typed?: string;
}

export interface Row {
  negated: boolean;
  /** Empty for free text. */
  attribute: string;
  comparison: Comparison;
  value: Entry;
  /** The upper end, for "between". */
  to?: Entry;
}

export interface Group {
  negated: boolean;
  connective: Connective;
  items: Item[];
}

export type Item = Row | Group;

export const SIGNS: Partial<Record<Comparison, string>> = {
  '=': '=',
  '!=': '≠',
  '<': '<',
  '<=': '≤',
  '>': '>',
  '>=': '≥',
};

export const isGroup = (item: Item): item is Group => 'items' in item;

const grouped = (connective: Connective, items: Item[]): Group => ({ negated: false, connective, items });

export function comparisonsFor(attribute: AttributeView | undefined): Comparison[] {
  if (!attribute) return ['contains'];
  if (['number', 'quantity', 'money', 'date'].includes(attribute.type))
    return ['<=', '>=', '<', '>', '=', '!=', 'between', 'has'];
  return attribute.type === 'text' ? ['contains', '=', '!=', 'has'] : ['=', '!=', 'contains', 'has'];
}

export const blankRow = (attribute: AttributeView | undefined): Row => ({
  negated: false,
  attribute: attribute?.name ?? '',
  comparison: comparisonsFor(attribute)[0],
  value: { text: '' },
});

const entryOf = (typed: string[]): Entry => ({ text: typed.map(unquoted).join(', '), typed: valueList(typed) });

function itemOf(condition: PrintedCondition): Item {
  if ('operands' in condition) return grouped(condition.kind, condition.operands.map(itemOf));
  if (condition.kind === 'not') {
    const item = itemOf(condition.operand);
    return condition.operand.kind === 'equals' ? { ...item, comparison: '!=' } : { ...item, negated: !item.negated };
  }
  const row = { negated: false, attribute: 'attribute' in condition ? condition.attribute : '' };
  switch (condition.kind) {
    case 'has':
      return { ...row, comparison: 'has', value: { text: '' } };
    case 'search':
    case 'contains':
      return { ...row, comparison: 'contains', value: { text: condition.text, typed: condition.typed[0] } };
    case 'between':
      return { ...row, comparison: 'between', value: entryOf([condition.typed[0]]), to: entryOf([condition.typed[1]]) };
    default:
      return {
        ...row,
        comparison: condition.kind === 'equals' ? '=' : condition.operator,
        value: entryOf(condition.typed),
      };
  }
}

export const rowsOf = (tree: PrintedCondition | undefined): Group => tidy(grouped('and', tree ? [itemOf(tree)] : []));

function entryText({ text, typed }: Entry, comparison: Comparison, attribute?: AttributeView): string {
  const words = text.trim();
  if (attribute && comparison === 'contains') return quoted(words);
  if (typed) return typed;
  if (!attribute) return quoted(words);
  if (comparisonsFor(attribute).includes('<')) return withUnit(words, attribute);
  const values = attribute.type === 'term' ? words.split(/\s*[,，、،]\s*/).filter(Boolean) : [];
  return valueList((values.length > 0 ? values : [words]).map(quoted));
}

/** A bare number is in the unit that its field shows. A period's English name is understood in every language. */
export function withUnit(text: string, { unit }: AttributeView, period?: Period): string {
  if (!unit || !/^[\p{N}\p{Zs}.,'’٫٬-]+$/u.test(text)) return text;
  return period ? `${text} ${unit.typed}/${period}` : `${text} ${unit.typed}`;
}

/** Empty until the row is filled in. */
function rowText({ attribute: name, comparison, value, to }: Row, { attributes, operators }: DomainView): string {
  const attribute = attributes.find((one) => one.name === name);
  if (comparison === 'has') return `${operators.has} ${attribute?.typed}`;
  const entries = comparison === 'between' ? [value, to] : [value];
  if (!entries.every((entry) => entry?.text.trim())) return '';
  const values = entries.map((entry) => entryText(entry!, comparison, attribute)).join(' – ');
  if (!attribute) return values;
  return `${attribute.typed} ${comparison === 'contains' ? operators.contains : (SIGNS[comparison] ?? '=')} ${values}`;
}

export function textOf(item: Item, domain: DomainView, isNested = false): string {
  const parts = (isGroup(item) ? item.items.map((one) => textOf(one, domain, true)) : [rowText(item, domain)]).filter(
    Boolean,
  );
  const joined = parts.join(isGroup(item) ? ` ${domain.operators[item.connective]} ` : '');
  const text = parts.length > 1 && (isNested || item.negated) ? `(${joined})` : joined;
  return text && item.negated ? `${domain.operators.not} ${text}` : text;
}

function simplified(item: Item): Item[] {
  if (!isGroup(item)) return [item];
  const items = item.items
    .flatMap(simplified)
    .flatMap((one) => (isGroup(one) && !one.negated && one.connective === item.connective ? one.items : [one]));
  return items.length > 1
    ? [{ ...item, items }]
    : items.map((only) => ({ ...only, negated: only.negated !== item.negated }));
}

/** Leaves parentheses only where connectives mix, or after NOT. */
export function tidy(root: Group): Group {
  const items = simplified(root);
  const [only] = items;
  return only && isGroup(only) && !only.negated ? only : grouped('and', items);
}

/** Sets the connective before an item. Where that mixes connectives, the two neighbours go in parentheses. */
export function connect(group: Group, index: number, connective: Connective): Group {
  return {
    ...group,
    items: group.items.toSpliced(index - 1, 2, grouped(connective, group.items.slice(index - 1, index + 1))),
  };
}

/** Reads the same rows the other way: a AND (b OR c) becomes (a AND b) OR c. */
export function regroup(group: Group, index: number): Group {
  const { connective, items } = group.items[index] as Group;
  const first = grouped(group.connective, [...group.items.slice(0, index), items[0]]);
  const last = grouped(group.connective, [items.at(-1)!, ...group.items.slice(index + 1)]);
  return { ...group, connective, items: [first, ...items.slice(1, -1), last] };
}
