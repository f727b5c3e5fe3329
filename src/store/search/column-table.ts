import { setImmediate } from 'node:timers/promises';
import { type Expression, type SqlBool, sql } from 'kysely';
import { inTurn } from '../../common/in-turn.ts';
import type { Attribute, Domain } from '../../ontology/types.ts';
import type { Access } from '../find-listings.ts';
import type { ColumnRef } from '../query-plan.ts';
import { columnName, type SearchRow, searchTable, untyped, valuesTable } from '../search-columns.ts';
import { statementSized } from '../tables.ts';
import { type Bits, setBit, withRoom } from './bits.ts';
import { type Column, type ColumnIn, FORMS, type Form } from './columns.ts';
import { ManyValues } from './many-values.ts';

const ROWS_AT_ONCE = 2000;
/** Ids are shared by all domains, so one domain's may be few and far apart. */
const IDS_IN_PAGE = 1024;
const TOLERATED_WASTE = 10_000;

type Member = { ready: Promise<void> } & (
  | { holder: Column; selected: Expression<unknown> }
  | { holder: ManyValues; table: string }
);

/**
 * A domain's search tables in memory. A listing keeps its row, and a column is loaded when it is first asked for.
 * Loads and updates take turns batch by batch, so the last to read a listing is also the last to write it.
 */
export class ColumnTable {
  /** By row. */
  ids = new Float64Array();
  /** The rows whose listings are not deleted. */
  live: Bits = new Int32Array();
  #size = 0;
  #deleted = 0;
  readonly #store: Access;
  readonly #domain: Domain;
  /** Each id's row plus one. */
  readonly #pages: (Int32Array | undefined)[] = [];
  readonly #members = new Map<string, Member>();
  /** What was asked for in this turn of the event loop, to be loaded in one pass. */
  #wanted: { keys: string[]; ready: Promise<void> } | undefined;
  readonly #inTurn = inTurn();

  private constructor(store: Access, domain: Domain) {
    this.#store = store;
    this.#domain = domain;
  }

  static async load(store: Access, domain: Domain): Promise<ColumnTable> {
    const table = new ColumnTable(store, domain);
    await table.#pass([], true);
    return table;
  }

  get size(): number {
    return this.#size;
  }

  /** Whether most of what it holds has since been deleted or replaced. */
  get isWasteful(): boolean {
    const held = [...this.#members.values()].map(({ holder }) => (holder instanceof ManyValues ? 0 : holder.held));
    return Math.max(this.#size, ...held) > 2 * (this.#size - this.#deleted) + TOLERATED_WASTE;
  }

  /** -1 for a listing that it has never held. */
  rowOf(id: number): number {
    return (this.#pages[Math.floor(id / IDS_IN_PAGE)]?.[id % IDS_IN_PAGE] ?? 0) - 1;
  }

  /** By row or, for the values of a many-valued attribute, by item. */
  async column<Held extends Form>({ attribute, part }: ColumnRef, form: Held): Promise<ColumnIn<Held>> {
    if (attribute.many && part !== 'count') return (await this.many(attribute)).column(part, form) as ColumnIn<Held>;
    const name = sql.id(columnName(attribute, part));
    const selected = form === 'presence' ? sql`case when ${name} is not null then 1 end` : name;
    const key = `${columnName(attribute, part)} ${form}`;
    const member =
      this.#members.get(key) ?? this.#add(key, { holder: new FORMS[form](), selected, ready: this.#soon(key) });
    await member.ready;
    return member.holder as ColumnIn<Held>;
  }

  async many(attribute: Attribute): Promise<ManyValues> {
    const table = valuesTable(this.#domain, attribute);
    const member =
      this.#members.get(table) ??
      this.#add(table, { holder: new ManyValues(attribute), table, ready: this.#soon(table) });
    await member.ready;
    return member.holder as ManyValues;
  }

  /** Reads these listings again, whether they are new, changed or deleted. */
  async update(ids: number[]): Promise<void> {
    for (const some of statementSized(ids)) {
      await this.#inTurn(async () => {
        const found = new Set(await this.#copy([...this.#members.values()], sql`id in (${sql.join(some)})`, true));
        for (const id of some) {
          const row = this.rowOf(id);
          if (row < 0) continue;
          if (!found.has(id)) this.#deleted++;
          setBit(this.live, row, found.has(id));
        }
      });
      await setImmediate();
    }
  }

  #add(key: string, member: Member): Member {
    member.holder.reserve(this.ids.length);
    this.#members.set(key, member);
    return member;
  }

  #soon(key: string): Promise<void> {
    const load = async (keys: string[]): Promise<void> => {
      await setImmediate();
      this.#wanted = undefined;
      try {
        await this.#pass(
          keys.map((one) => this.#members.get(one)!),
          false,
        );
      } catch (error) {
        for (const one of keys) this.#members.delete(one);
        throw error;
      }
    };
    const keys: string[] = [];
    this.#wanted ??= { keys, ready: load(keys) };
    this.#wanted.keys.push(key);
    return this.#wanted.ready;
  }

  async #pass(members: Member[], addsRows: boolean): Promise<void> {
    for (let after: number | undefined = 0; after !== undefined; await setImmediate()) {
      const later: Expression<SqlBool> = sql`id > ${after}`;
      after = (await this.#inTurn(() => this.#copy(members, later, addsRows)))[ROWS_AT_ONCE - 1];
    }
  }

  /** Copies one batch of listings into these members, all at once for those who search. Gives their ids. */
  async #copy(members: Member[], where: Expression<SqlBool>, addsRows: boolean): Promise<number[]> {
    const columns = members.filter((member) => 'selected' in member);
    const names = columns.map((_, index) => `c${index}`);
    const sides = members.filter((member) => 'table' in member);
    const items = sides.map(() => new Map<unknown, SearchRow[]>());
    const rows = await this.#store.read(async (db) => {
      const selection = columns.map(({ selected }, index) => sql`${selected}`.as(names[index]!));
      const main = untyped(db).selectFrom(searchTable(this.#domain)).select('id').select(selection);
      const batch = await main.where(where).orderBy('id').limit(ROWS_AT_ONCE).$castTo<SearchRow>().execute();
      for (const [index, { table }] of batch.length > 0 ? sides.entries() : []) {
        const side = untyped(db).selectFrom(table).selectAll().where(where).where('id', '<=', batch.at(-1)!.id);
        const byId = items[index]!;
        for (const item of await side.execute()) byId.get(item.id)?.push(item) ?? byId.set(item.id, [item]);
      }
      return batch;
    });
    const ids = rows.map(({ id }) => id as number);
    const places = ids.map((id) => (addsRows && this.rowOf(id) < 0 ? this.#append(id) : this.rowOf(id)));
    for (const [at, row] of places.entries()) {
      // A listing that is newer than the table's rows comes with the next update.
      if (row < 0) continue;
      for (let index = 0; index < columns.length; index++) columns[index]!.holder.set(row, rows[at]![names[index]!]!);
      for (let index = 0; index < sides.length; index++)
        sides[index]!.holder.set(row, items[index]!.get(ids[at]) ?? []);
    }
    return ids;
  }

  #append(id: number): number {
    const row = this.#size++;
    if (row === this.ids.length) {
      this.ids = withRoom(this.ids, this.#size);
      this.live = withRoom(this.live, this.ids.length / 32);
      for (const { holder } of this.#members.values()) holder.reserve(this.ids.length);
    }
    this.ids[row] = id;
    setBit(this.live, row);
    const page = Math.floor(id / IDS_IN_PAGE);
    this.#pages[page] ??= new Int32Array(IDS_IN_PAGE);
    this.#pages[page][id % IDS_IN_PAGE] = row + 1;
    return row;
  }
}
