/** Compiles a query for a domain's search tables. SQL's NULL is the query language's "unknown". */
import { type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Attribute } from '../ontology/types.ts';
import {
  foldName,
  foldText,
  type Interval,
  isOrdered,
  literalInterval,
  siteName,
  termFamily,
} from '../query/comparable.ts';
import {
  type Condition,
  LISTING_ATTRIBUTES,
  type Literal,
  type Ordering,
  type Query,
  searchableAttributes,
  type Test,
} from '../query/syntax.ts';
import { columnName, hasPart, type SearchColumn, valuesTable } from './search-columns.ts';

type Predicate = RawBuilder<SqlBool>;

function attributeNamed(query: Query, name: string): Attribute {
  const attribute = searchableAttributes(query.domain).find((candidate) => candidate.name === name);
  if (!attribute) throw new RangeError(`The domain "${query.domain.name}" has no attribute "${name}"`);
  return attribute;
}

const column = (attribute: Attribute, part: SearchColumn['part'] | 'count' = 'value'): RawBuilder<unknown> =>
  sql.id(columnName(attribute, part));

/** Joins as a balanced tree, since SQLite limits an expression's depth. */
function join(predicates: Predicate[], operator: 'and' | 'or' | '<>'): Predicate {
  if (predicates.length === 1) return predicates[0]!;
  const half = predicates.length >> 1;
  const [left, right] = [predicates.slice(0, half), predicates.slice(half)].map((part) => join(part, operator));
  return sql`((${left}) ${sql.raw(operator)} (${right}))`;
}

function like(subject: RawBuilder<unknown>, text: string, after: '%' | '' = '%'): Predicate {
  return sql`${subject} like ${`%${text.replace(/[!%_]/g, '!$&')}${after}`} escape '!'`;
}

function orderedSql(test: Exclude<Test, { kind: 'contains' }>, attribute: Attribute, query: Query): Predicate {
  const low = column(attribute);
  const high = hasPart(attribute, 'high') ? column(attribute, 'high') : low;
  const interval = (literal: Literal): Interval => {
    const result = literalInterval(literal, attribute, query.ontology);
    if (!result) throw new RangeError(`${JSON.stringify(literal)} does not compare with "${attribute.name}"`);
    return result;
  };
  // An amount for a period says nothing about a price that is paid once.
  const guarded = (literal: Literal, predicate: Predicate): Predicate =>
    literal.kind === 'money' && literal.period
      ? sql`case when ${column(attribute, 'recurs')} = 1 then ${predicate} end`
      : predicate;
  const overlaps = (from: Literal, to: Literal): Predicate =>
    guarded(to, sql`${high} >= ${interval(from).low} and ${low} <= ${interval(to).high}`);

  if (test.kind === 'between') return overlaps(test.from, test.to);
  if (test.kind === 'equals')
    return join(
      test.values.map((value) => overlaps(value, value)),
      'or',
    );
  const bound = interval(test.value);
  const comparisons: Record<typeof test.operator, Predicate> = {
    '<': sql`${low} < ${bound.low}`,
    '<=': sql`${low} <= ${bound.high}`,
    '>': sql`${high} > ${bound.high}`,
    '>=': sql`${high} >= ${bound.low}`,
  };
  return guarded(test.value, comparisons[test.operator]);
}

/** A location is also known by the city and region that it resolved to. */
function namesOf(attribute: Attribute): RawBuilder<unknown>[] {
  if (attribute.type !== 'place') return [column(attribute)];
  const resolved = (part: 'city' | 'region'): RawBuilder<unknown> =>
    sql`coalesce(${column(attribute, part)}, ${column(attribute)})`;
  return [column(attribute), resolved('city'), resolved('region')];
}

function textEqualsSql(text: string, attribute: Attribute): Predicate {
  const value = column(attribute);
  // A national number is the end of the international one.
  if (attribute.type === 'phone') return like(value, text.replace(/\D/g, '').replace(/^0+/, ''), '');
  if (attribute === LISTING_ATTRIBUTES.site) return like(sql`('.' || ${value})`, `.${siteName(foldText(text))}`, '');
  const matches = namesOf(attribute).map((name): Predicate => sql`${name} = ${foldText(text)}`);
  // "Berlin" is a whole part of "10115 Berlin, Mitte".
  const words = sql`(' ' || replace(${value}, ',', ' ') || ' ')`;
  if (attribute.type === 'place') matches.push(like(words, ` ${foldText(text).replaceAll(',', ' ')} `));
  return join(matches, 'or');
}

function valueSql(test: Test, attribute: Attribute, query: Query): Predicate {
  if (test.kind === 'contains') {
    const text = attribute.type === 'term' || attribute.type === 'phone' ? foldName(test.text) : foldText(test.text);
    const wanted = attribute.type === 'phone' ? text.replace(/[+().]/g, '') : text;
    return join(
      namesOf(attribute).map((name) => like(name, wanted)),
      'or',
    );
  }
  if (isOrdered(attribute) || test.kind !== 'equals') return orderedSql(test, attribute, query);
  const texts = test.values.map((literal) => ('value' in literal ? String(literal.value) : ''));
  if (attribute.type !== 'term')
    return join(
      texts.map((text) => textEqualsSql(text, attribute)),
      'or',
    );
  const terms = new Set(texts.flatMap((id) => termFamily(attribute, id)).map(foldName));
  return sql`${column(attribute)} in (${sql.join([...terms])})`;
}

/** A many-valued attribute passes where any value does, and is unknown where it has none or one is unknown. */
function testSql(test: Test, query: Query): Predicate {
  const attribute = attributeNamed(query, test.attribute);
  const predicate = valueSql(test, attribute, query);
  if (!attribute.many) return predicate;
  const rank = sql`case when ${predicate} then 2 when not (${predicate}) then 0 else 1 end`;
  return sql`case ${overValues(sql`max(${rank})`, attribute, query)} when 2 then true when 0 then false end`;
}

function overValues(aggregate: RawBuilder<unknown>, attribute: Attribute, query: Query): RawBuilder<unknown> {
  return sql`(select ${aggregate} from ${sql.id(valuesTable(query.domain, attribute))} as item where item.id = found.id)`;
}

/** For a select from the domain's search table under the alias `found`. */
export function conditionSql(condition: Condition, query: Query): Predicate {
  switch (condition.kind) {
    case 'and':
    case 'or':
    case 'xor': {
      const operands = condition.operands.map((operand) => conditionSql(operand, query));
      return join(operands, condition.kind === 'xor' ? '<>' : condition.kind);
    }
    case 'not':
      return sql`not (${conditionSql(condition.operand, query)})`;
    case 'search':
      return like(sql.id('words'), foldText(condition.text));
    case 'has': {
      const attribute = attributeNamed(query, condition.attribute);
      // Money in a currency with no rate has no value to compare, but it is there.
      const part = attribute.many ? 'count' : hasPart(attribute, 'recurs') ? 'recurs' : 'value';
      return sql`${column(attribute, part)} is not null`;
    }
    default:
      return testSql(condition, query);
  }
}

function mentionsStatus(condition: Condition): boolean {
  if ('operands' in condition) return condition.operands.some(mentionsStatus);
  if ('operand' in condition) return mentionsStatus(condition.operand);
  return 'attribute' in condition && condition.attribute === 'status';
}

export function querySql(query: Query): Predicate {
  const { condition, domain } = query;
  const parts = condition ? [conditionSql(condition, query)] : [];
  const { status } = LISTING_ATTRIBUTES;
  if (searchableAttributes(domain).includes(status) && !(condition && mentionsStatus(condition)))
    parts.push(sql`${column(status)} = 'active'`);
  return parts.length > 0 ? join(parts, 'and') : sql`true`;
}

export function orderingSql({ attribute: name, descending }: Ordering, query: Query): RawBuilder<unknown> {
  const attribute = attributeNamed(query, name);
  const value = column(attribute, descending && hasPart(attribute, 'high') ? 'high' : 'value');
  const key = attribute.many
    ? overValues(sql`${sql.raw(descending ? 'max' : 'min')}(${value})`, attribute, query)
    : value;
  return sql`${key} ${sql.raw(descending ? 'desc' : 'asc')} nulls last`;
}
