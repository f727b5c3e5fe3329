/** Writes a query's plan as SQL, for a select from the domain's search table under the alias `found`. */
import { type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Attribute, Domain } from '../ontology/types.ts';
import type { Ordering } from '../query/syntax.ts';
import { type ColumnRef, type Placement, type Plan, planOrdering } from './query-plan.ts';
import { columnName, valuesTable } from './search-columns.ts';

/** NULL is the query language's "unknown". */
type Predicate = RawBuilder<SqlBool>;

const column = ({ attribute, part }: ColumnRef): RawBuilder<unknown> => sql.id(columnName(attribute, part));

/** Joins as a balanced tree, since SQLite limits an expression's depth. */
function join(predicates: Predicate[], operator: 'and' | 'or' | '<>'): Predicate {
  if (predicates.length <= 1) return predicates[0] ?? sql.lit(operator === 'and');
  const half = predicates.length >> 1;
  const [left, right] = [predicates.slice(0, half), predicates.slice(half)].map((part) => join(part, operator));
  return sql`((${left}) ${sql.raw(operator)} (${right}))`;
}

function substringSql(subject: RawBuilder<unknown>, text: string, placement: Placement): Predicate {
  const plain = text.replace(/[!%_]/g, '!$&');
  if (placement === 'words')
    return sql`(' ' || replace(${subject}, ',', ' ') || ' ') like ${`% ${plain} %`} escape '!'`;
  return sql`${subject} like ${placement === 'end' ? `%${plain}` : `%${plain}%`} escape '!'`;
}

const overValues = (aggregate: RawBuilder<unknown>, attribute: Attribute, domain: Domain): RawBuilder<unknown> =>
  sql`(select ${aggregate} from ${sql.id(valuesTable(domain, attribute))} as item where item.id = found.id)`;

export function planSql(plan: Plan, domain: Domain): Predicate {
  const inner = (operand: Plan): Predicate => planSql(operand, domain);
  switch (plan.kind) {
    case 'compare':
      return sql`${column(plan)} ${sql.raw(plan.operator)} ${plan.bound}`;
    case 'set':
      return sql`${column(plan)} in (${sql.join(plan.values)})`;
    case 'substring':
      return substringSql(column(plan), plan.text, plan.placement);
    case 'present':
      return sql`${column(plan)} is not null`;
    case 'not':
      return sql`not (${inner(plan.operand)})`;
    case 'holds':
      return sql`coalesce(${inner(plan.operand)}, false)`;
    case 'given':
      return sql`case when ${inner(plan.premise)} then ${inner(plan.operand)} end`;
    case 'any': {
      const rank = sql`max(case (${inner(plan.operand)}) when true then 2 when false then 0 else 1 end)`;
      return sql`case ${overValues(rank, plan.attribute, domain)} when 2 then true when 0 then false end`;
    }
    default:
      return join(plan.operands.map(inner), plan.kind === 'xor' ? '<>' : plan.kind);
  }
}

export function orderingSql(ordering: Ordering, domain: Domain): RawBuilder<unknown> {
  const by = planOrdering(ordering, domain);
  const [first, direction] = ordering.descending ? ['max', 'desc'] : ['min', 'asc'];
  const key = by.attribute.many ? overValues(sql`${sql.raw(first)}(${column(by)})`, by.attribute, domain) : column(by);
  return sql`${key} ${sql.raw(direction)} nulls last`;
}
