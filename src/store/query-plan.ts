/** What a query means, as tests of the search tables' columns. SQL and the columns in memory both carry it out. */
import type { Attribute, Domain } from '../ontology/types.ts';
import { siteName } from '../page/site-name.ts';
import { foldName, foldText, type Interval, isOrdered, literalInterval, termFamily } from '../query/comparable.ts';
import { QueryError } from '../query/query-error.ts';
import {
  type Comparison,
  type Condition,
  type Connective,
  LISTING_ATTRIBUTES,
  type Literal,
  type Ordering,
  type Query,
  searchableAttributes,
  type Test,
} from '../query/syntax.ts';
import { Wording } from '../query/wording.ts';
import { hasPart, type Part } from './search-columns.ts';

export interface ColumnRef {
  attribute: Attribute;
  part: Part;
}

/** Where in a value a text must stand. `words` is between spaces, commas or the value's ends. */
export type Placement = 'anywhere' | 'end' | 'words';

/** A test of one column. All but `present` are unknown where the column is null. */
export type Primitive = ColumnRef &
  (
    | { kind: 'compare'; operator: Comparison; bound: number }
    | { kind: 'set'; values: string[] }
    | { kind: 'substring'; text: string; placement: Placement }
    | { kind: 'present' }
  );

/** True, false or unknown for each listing. */
export type Plan =
  | Primitive
  /** Of no operands, `and` is true and the others are false. */
  | { kind: Connective; operands: Plan[] }
  /** `holds` makes unknown false. */
  | { kind: 'not' | 'holds'; operand: Plan }
  /** Unknown unless the premise is true. */
  | { kind: 'given'; premise: Plan; operand: Plan }
  /** `or` over the values of a many-valued attribute, and unknown where it has none. */
  | { kind: 'any'; attribute: Attribute; operand: Plan };

/** One of the conditions that a match meets all of. */
export interface Requirement {
  plan: Plan;
  /** Where it tests a single attribute. */
  attribute?: string;
}

/** SQLite binds at most 32,766 values to a statement. Each word of free text takes one for each attribute. */
const MAX_VALUES = 20_000;

export const allOf = (operands: Plan[]): Plan => ({ kind: 'and', operands });
const anyOf = (operands: Plan[]): Plan => ({ kind: 'or', operands });

export const compare = (attribute: Attribute, part: Part, operator: Comparison, bound: number): Plan => ({
  kind: 'compare',
  attribute,
  part,
  operator,
  bound,
});

const oneOf = (attribute: Attribute, part: Part, values: string[]): Plan => ({ kind: 'set', attribute, part, values });

const substring = (attribute: Attribute, part: Part, text: string, placement: Placement = 'anywhere'): Plan => ({
  kind: 'substring',
  attribute,
  part,
  text,
  placement,
});

const overValues = (attribute: Attribute, operand: Plan): Plan =>
  attribute.many ? { kind: 'any', attribute, operand } : operand;

const highPart = (attribute: Attribute): Part => (hasPart(attribute, 'high') ? 'high' : 'value');

export const overlap = (attribute: Attribute, { low, high }: Interval): Plan =>
  allOf([compare(attribute, highPart(attribute), '>=', low), compare(attribute, 'value', '<=', high)]);

export function primitivesOf(plan: Plan): Primitive[] {
  if ('operands' in plan) return plan.operands.flatMap(primitivesOf);
  if (plan.kind === 'any')
    return [{ kind: 'present', attribute: plan.attribute, part: 'count' }, ...primitivesOf(plan.operand)];
  if (plan.kind === 'given') return [plan.premise, plan.operand].flatMap(primitivesOf);
  return 'operand' in plan ? primitivesOf(plan.operand) : [plan];
}

export function attributeNamed(domain: Domain, name: string): Attribute {
  const attribute = searchableAttributes(domain).find((candidate) => candidate.name === name);
  if (!attribute) throw new RangeError(`The domain "${domain.name}" has no attribute "${name}"`);
  return attribute;
}

function planOrdered(test: Exclude<Test, { kind: 'contains' }>, attribute: Attribute, query: Query): Plan {
  const interval = (literal: Literal): Interval => {
    const result = literalInterval(literal, attribute, query.ontology);
    if (!result) throw new RangeError(`${JSON.stringify(literal)} does not compare with "${attribute.name}"`);
    return result;
  };
  // An amount for a period says nothing about a price that is paid once.
  const guarded = (literal: Literal, operand: Plan): Plan =>
    literal.kind === 'money' && literal.period
      ? { kind: 'given', premise: compare(attribute, 'recurs', '>', 0), operand }
      : operand;
  const between = (from: Literal, to: Literal): Plan =>
    guarded(to, overlap(attribute, { low: interval(from).low, high: interval(to).high }));

  if (test.kind === 'between') return between(test.from, test.to);
  if (test.kind === 'equals') return anyOf(test.values.map((value) => between(value, value)));
  const { operator, value } = test;
  const part = operator.startsWith('>') ? highPart(attribute) : 'value';
  const bound = interval(value)[operator === '<' || operator === '>=' ? 'low' : 'high'];
  return guarded(value, compare(attribute, part, operator, bound));
}

/** A location is also known by the city and region that it resolved to. */
function byAnyName(attribute: Attribute, test: (part: Part) => Plan): Plan {
  if (attribute.type !== 'place') return test('value');
  return anyOf([test('value'), test('city'), { kind: 'holds', operand: test('region') }]);
}

function planTextEquals(texts: string[], attribute: Attribute): Plan {
  if (attribute.type === 'term') {
    const terms = texts.flatMap((id) => termFamily(attribute, id)).map(foldName);
    return oneOf(attribute, 'value', [...new Set(terms)]);
  }
  const standing = (placement: Placement, parts: string[]): Plan[] =>
    parts.map((text) => substring(attribute, 'value', text, placement));
  if (attribute.type === 'phone') {
    // A national number is the end of the international one.
    const digits = texts.map((text) => text.replace(/\D/g, '').replace(/^0+/, ''));
    return anyOf(standing('end', digits));
  }
  const folded = texts.map(foldText);
  if (attribute === LISTING_ATTRIBUTES.site) {
    const sites = folded.map(siteName);
    const subdomains = sites.map((site) => `.${site}`);
    return anyOf([oneOf(attribute, 'value', sites), ...standing('end', subdomains)]);
  }
  // "Berlin" is a whole part of "10115 Berlin, Mitte".
  const parts = attribute.type === 'place' ? folded.map((text) => text.replaceAll(',', ' ')) : [];
  return anyOf([byAnyName(attribute, (part) => oneOf(attribute, part, folded)), ...standing('words', parts)]);
}

function planContains(text: string, attribute: Attribute): Plan {
  const folded = attribute.type === 'term' || attribute.type === 'phone' ? foldName(text) : foldText(text);
  const wanted = attribute.type === 'phone' ? folded.replace(/[+().]/g, '') : folded;
  return byAnyName(attribute, (part) => substring(attribute, part, wanted));
}

function planTest(test: Test, attribute: Attribute, query: Query): Plan {
  if (test.kind === 'contains') return planContains(test.text, attribute);
  if (isOrdered(attribute) || test.kind !== 'equals') return planOrdered(test, attribute, query);
  const texts = test.values.map((literal) => ('value' in literal ? String(literal.value) : ''));
  return planTextEquals(texts, attribute);
}

/** Free text is part of a text, a term or a place, or the whole of a number. It is never unknown. */
function planSearch(text: string, domain: Domain): Plan {
  const number = /^-?\d+(\.\d+)?$/.test(foldText(text)) ? Number(foldText(text)) : undefined;
  const tests = domain.attributes.flatMap((attribute): Plan[] => {
    const { type } = attribute;
    if (type === 'text' || type === 'place' || (type === 'term' && foldName(text) !== ''))
      return [overValues(attribute, planContains(text, attribute))];
    if (type !== 'number' || number === undefined) return [];
    return [overValues(attribute, overlap(attribute, { low: number, high: number }))];
  });
  return { kind: 'holds', operand: anyOf(tests) };
}

export function planCondition(condition: Condition, query: Query): Plan {
  if ('operands' in condition)
    return { kind: condition.kind, operands: condition.operands.map((operand) => planCondition(operand, query)) };
  if (condition.kind === 'not') return { kind: 'not', operand: planCondition(condition.operand, query) };
  if (condition.kind === 'search') return planSearch(condition.text, query.domain);
  const attribute = attributeNamed(query.domain, condition.attribute);
  if (condition.kind !== 'has') return overValues(attribute, planTest(condition, attribute, query));
  // Money in a currency with no rate has no value to compare, but it is there.
  const part = attribute.many ? 'count' : hasPart(attribute, 'recurs') ? 'recurs' : 'value';
  return { kind: 'present', attribute, part };
}

/** Undefined stands for free text. */
function namesIn(condition: Condition): (string | undefined)[] {
  if ('operands' in condition) return condition.operands.flatMap(namesIn);
  if (condition.kind === 'not') return namesIn(condition.operand);
  return [condition.kind === 'search' ? undefined : condition.attribute];
}

const conjuncts = (condition: Condition): Condition[] =>
  condition.kind === 'and' ? condition.operands.flatMap(conjuncts) : [condition];

/** Gone listings are left out, unless the query tests their status. */
export function planQuery(query: Query): Requirement[] {
  const conditions = query.condition ? conjuncts(query.condition) : [];
  const requirements = conditions.map((condition): Requirement => {
    const [first, ...others] = new Set(namesIn(condition));
    return { plan: planCondition(condition, query), attribute: others.length === 0 ? first : undefined };
  });
  const primitives = requirements.flatMap(({ plan }) => primitivesOf(plan));
  if (primitives.reduce((sum, one) => sum + (one.kind === 'set' ? one.values.length : 1), 0) > MAX_VALUES)
    throw new QueryError(new Wording(query.ontology, query.domain, query.locale).message('tooMany'), {
      start: -1,
      end: -1,
    });
  const { status } = LISTING_ATTRIBUTES;
  // A domain's own `status` hides the listing's from queries.
  const isHidden = !searchableAttributes(query.domain).includes(status);
  if (!isHidden && conditions.flatMap(namesIn).includes(status.name)) return requirements;
  return [...requirements, { plan: oneOf(status, 'value', ['active']), attribute: isHidden ? undefined : status.name }];
}

/** A range sorts by the end that comes first, and so does a many-valued attribute. Missing values come last. */
export function planOrdering({ attribute: name, descending }: Ordering, domain: Domain): ColumnRef {
  const attribute = attributeNamed(domain, name);
  return { attribute, part: descending ? highPart(attribute) : 'value' };
}
