import type { Attribute } from '../../ontology/types.ts';
import type { Connective, Query } from '../../query/syntax.ts';
import type { Access } from '../find-listings.ts';
import {
  allOf,
  attributeNamed,
  type ColumnRef,
  type Plan,
  type Primitive,
  planQuery,
  primitivesOf,
} from '../query-plan.ts';
import { LAYOUTS } from '../search-columns.ts';
import { type Bits, combined, emptyBits, invert, merge } from './bits.ts';
import type { ColumnTable } from './column-table.ts';
import { type CodedColumn, type ColumnIn, type Form, type NumberColumn, WordColumn } from './columns.ts';
import type { ManyValues } from './many-values.ts';
import type { Pace } from './pace.ts';

/** Both belong to whoever gets them. `yes` lies within `known`, which is missing where no caller needs it. */
interface Truth {
  yes: Bits;
  known?: Bits;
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
    return merge((await this.#evaluate(plan, this.size, false)).yes, 'and', this.#live);
  }

  /** Only under NOT and XOR does false differ from unknown. */
  async #evaluate(plan: Plan, size: number, needsKnown: boolean): Promise<Truth> {
    if ('part' in plan) return this.#test(plan, size, needsKnown);
    if ('operands' in plan) return this.#connect(plan.kind, plan.operands, size, needsKnown);
    if (plan.kind === 'any') {
      const many = await this.many(plan.attribute);
      const items = await this.#evaluate(plan.operand, many.size, needsKnown);
      const yes = many.ownersOf(items.yes, size);
      if (!items.known) return { yes };
      const unknown = many.ownersOf(invert(items.known), size);
      const { known } = await this.column({ attribute: plan.attribute, part: 'count' }, 'presence');
      return { yes, known: merge(merge(invert(unknown), 'and', known), 'or', yes) };
    }
    const { yes, known } = await this.#evaluate(
      plan.operand,
      size,
      plan.kind === 'given' ? needsKnown : plan.kind === 'not',
    );
    if (plan.kind === 'given') {
      const premise = (await this.#evaluate(plan.premise, size, false)).yes;
      return { yes: merge(yes, 'and', premise), known: known && merge(known, 'and', premise) };
    }
    if (plan.kind === 'not') return { yes: merge(yes, 'xor', known!), known };
    return { yes, known: needsKnown ? allBits(size) : undefined };
  }

  async #connect(connective: Connective, operands: Plan[], size: number, needsKnown: boolean): Promise<Truth> {
    const tracksKnown = needsKnown || connective === 'xor';
    let truth: Truth | undefined;
    for (const operand of operands) {
      const next = await this.#evaluate(operand, size, tracksKnown);
      if (truth) join(truth, connective, next, tracksKnown);
      else truth = { yes: next.yes, known: tracksKnown ? next.known : undefined };
    }
    return truth ?? { yes: connective === 'and' ? allBits(size) : emptyBits(size), known: allBits(size) };
  }

  async #test(test: Primitive, size: number, needsKnown: boolean): Promise<Truth> {
    const column = await this.column(test, formFor(test));
    const filled = (): Bits => column.known.slice(0, Math.ceil(size / 32));
    if (test.kind === 'present') return { yes: filled(), known: needsKnown ? allBits(size) : undefined };
    let yes: Bits;
    if (test.kind === 'compare') yes = (column as NumberColumn).compare(test.operator, test.bound, size);
    else if (test.kind === 'substring' && column instanceof WordColumn) yes = column.containing(test.text, size);
    else yes = (column as CodedColumn).withCodes(codesFor(test, column as CodedColumn), size);
    return { yes, known: needsKnown ? filled() : undefined };
  }
}

const allBits = (size: number): Bits => emptyBits(size).fill(-1);

/** Leaves the outcome in `a`. It is known where both operands are, or where one of them settles it. */
function join(a: Truth, connective: Connective, b: Truth, tracksKnown: boolean): void {
  const settling = ({ yes, known }: Truth): Bits => (connective === 'or' ? yes : combined(known!, 'without', yes));
  const settled = tracksKnown && connective !== 'xor' ? [settling(a), settling(b)] : [];
  merge(a.yes, connective, b.yes);
  if (!tracksKnown) return;
  merge(a.known!, 'and', b.known!);
  for (const bits of settled) merge(a.known!, 'or', bits);
  merge(a.yes, 'and', a.known!);
}
