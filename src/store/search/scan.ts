import type { Attribute } from '../../ontology/types.ts';
import type { Query } from '../../query/syntax.ts';
import type { Access } from '../find-listings.ts';
import { allOf, attributeNamed, type ColumnRef, type Plan, type Primitive, planQuery } from '../query-plan.ts';
import { LAYOUTS } from '../search-columns.ts';
import { type Bits, combined, emptyBits } from './bits.ts';
import type { ColumnTable } from './column-table.ts';
import { type CodedColumn, type ColumnIn, type Form, type NumberColumn, WordColumn } from './columns.ts';
import type { ManyValues } from './many-values.ts';
import type { Pace } from './pace.ts';

/** What is in neither is unknown. */
interface Truth {
  yes: Bits;
  no: Bits;
}

export const holdsNumbers = ({ attribute, part }: ColumnRef): boolean =>
  LAYOUTS[attribute.type].columns.some((column) => column.part === part && column.type === 'number');

function formFor(primitive: Primitive): Form {
  const { attribute, part, kind } = primitive;
  if (holdsNumbers(primitive)) return kind === 'substring' ? 'codes' : 'numbers';
  if (kind === 'present') return attribute.type === 'term' && part === 'value' ? 'codes' : 'presence';
  // Text hardly repeats, so a dictionary of it would be as long as all of it.
  const isProse = (attribute.type === 'text' || attribute.type === 'image') && !attribute.many;
  return isProse && kind === 'substring' && primitive.placement === 'anywhere' ? 'words' : 'codes';
}

function primitivesOf(plan: Plan): Primitive[] {
  if ('operands' in plan) return plan.operands.flatMap(primitivesOf);
  if (plan.kind === 'any')
    return [{ kind: 'present', attribute: plan.attribute, part: 'count' }, ...primitivesOf(plan.operand)];
  if (plan.kind === 'given') return [plan.premise, plan.operand].flatMap(primitivesOf);
  return 'operand' in plan ? primitivesOf(plan.operand) : [plan];
}

function codesFor(test: Primitive & { kind: 'set' | 'substring' }, { dictionary }: CodedColumn): number[] {
  if (test.kind === 'set') return test.values.map((value) => dictionary.find(value));
  const { text, placement } = test;
  if (placement !== 'words') return dictionary.search(text, placement);
  const spaced = (code: number): string => ` ${dictionary.text(code).replaceAll(',', ' ')} `;
  const longest = text.split(' ').reduce((a, b) => (b.length > a.length ? b : a));
  return dictionary.search(longest, 'anywhere').filter((code) => spaced(code).includes(` ${text} `));
}

/** One request's view of a domain's columns: the listings that were there when it began. */
export class Scan {
  readonly store: Access;
  readonly table: ColumnTable;
  readonly query: Query;
  readonly pace: Pace;
  readonly size: number;
  readonly #live: Bits;

  constructor(store: Access, table: ColumnTable, query: Query, pace: Pace) {
    this.store = store;
    this.table = table;
    this.query = query;
    this.pace = pace;
    this.size = table.size;
    this.#live = table.live.slice(0, Math.ceil(table.size / 32));
  }

  attribute(name: string): Attribute {
    return attributeNamed(this.query.domain, name);
  }

  async column<Held extends Form>(ref: ColumnRef, form: Held): Promise<ColumnIn<Held>> {
    const column = await this.pace.join(this.table.column(ref, form));
    await this.pace.rest();
    return column;
  }

  many(attribute: Attribute): Promise<ManyValues> {
    return this.pace.join(this.table.many(attribute));
  }

  /** Asks at once for all that the plan reads, so that what is missing loads in one pass. */
  async prepare(plan: Plan): Promise<void> {
    await this.pace.join(Promise.all(primitivesOf(plan).map((one) => this.table.column(one, formFor(one)))));
  }

  /** The rows for which the plan, or else the query, is true. */
  async matching(plan: Plan = allOf(planQuery(this.query).map((one) => one.plan))): Promise<Bits> {
    await this.prepare(plan);
    return combined(this.#live, 'and', (await this.#evaluate(plan, this.size)).yes);
  }

  async #evaluate(plan: Plan, size: number): Promise<Truth> {
    if ('part' in plan) return this.#test(plan, size);
    if (plan.kind === 'any') {
      const many = await this.many(plan.attribute);
      const { yes, no } = await this.#evaluate(plan.operand, many.size);
      const { known } = await this.column({ attribute: plan.attribute, part: 'count' }, 'presence');
      const passing = many.ownersOf(yes, size);
      const unknown = many.ownersOf(complement(combined(yes, 'or', no)), size);
      return { yes: passing, no: combined(complement(combined(passing, 'or', unknown)), 'and', known) };
    }
    if ('operand' in plan) {
      const { yes, no } = await this.#evaluate(plan.operand, size);
      if (plan.kind !== 'given') return plan.kind === 'not' ? { yes: no, no: yes } : { yes, no: complement(yes) };
      const premise = (await this.#evaluate(plan.premise, size)).yes;
      return { yes: combined(yes, 'and', premise), no: combined(no, 'and', premise) };
    }
    const [none, all] = [emptyBits(size), emptyBits(size).fill(-1)];
    let truth = plan.kind === 'and' ? { yes: all, no: none } : { yes: none, no: all };
    for (const operand of plan.operands) truth = CONNECTIVES[plan.kind](truth, await this.#evaluate(operand, size));
    return truth;
  }

  async #test(test: Primitive, size: number): Promise<Truth> {
    const column = await this.column(test, formFor(test));
    const known = column.known.slice(0, Math.ceil(size / 32));
    if (test.kind === 'present') return { yes: known, no: complement(known) };
    let yes: Bits;
    if (test.kind === 'compare') yes = (column as NumberColumn).compare(test.operator, test.bound, size);
    else if (test.kind === 'substring' && column instanceof WordColumn) yes = column.containing(test.text, size);
    else yes = (column as CodedColumn).withCodes(codesFor(test, column as CodedColumn), size);
    return { yes, no: combined(known, 'without', yes) };
  }
}

const complement = (bits: Bits): Bits => combined(new Int32Array(bits.length).fill(-1), 'without', bits);

const CONNECTIVES = {
  and: (a: Truth, b: Truth): Truth => ({ yes: combined(a.yes, 'and', b.yes), no: combined(a.no, 'or', b.no) }),
  or: (a: Truth, b: Truth): Truth => ({ yes: combined(a.yes, 'or', b.yes), no: combined(a.no, 'and', b.no) }),
  xor(a: Truth, b: Truth): Truth {
    const known = combined(combined(a.yes, 'or', a.no), 'and', combined(b.yes, 'or', b.no));
    const yes = combined(combined(a.yes, 'xor', b.yes), 'and', known);
    return { yes, no: combined(known, 'without', yes) };
  },
};
