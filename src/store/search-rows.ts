/** Makes one domain's search tables, and writes listings into them. */
import type { Place, Value } from '../extract/types.ts';
import type { Attribute, Domain, Ontology } from '../ontology/types.ts';
import {
  type Cell,
  columnName,
  type Indexed,
  LAYOUTS,
  searchTable,
  type TableBuilder,
  untyped,
  valuesOf,
  valuesTable,
} from './search-columns.ts';
import { type Statement, statement } from './statement.ts';
import type { Database } from './tables.ts';

/** Each takes rows of an id and then cells, in the order of the columns. */
type TableWriter = Record<'insert' | 'update' | 'remove', Statement<Cell[], unknown>>;

function writerOf(table: string, columns: string[]): TableWriter {
  const named = (row: Cell[]): Record<string, Cell> =>
    Object.fromEntries(columns.map((name, index) => [name, row[index + 1]!]));
  return {
    insert: statement<Cell[]>()((db, row) =>
      untyped(db)
        .insertInto(table)
        .values({ id: row[0], ...named(row) }),
    ),
    update: statement<Cell[]>()((db, row) => untyped(db).updateTable(table).set(named(row)).where('id', '=', row[0])),
    remove: statement<Cell[]>()((db, row) => untyped(db).deleteFrom(table).where('id', '=', row[0])),
  };
}

const columnsOf = (attribute: Attribute): string[] =>
  LAYOUTS[attribute.type].columns.map(({ part }) => columnName(attribute, part));

/** Writes the columns of some attributes. Only `update` makes sense where those are not all that the tables have. */
export class SearchRows {
  readonly #domain: Domain;
  readonly #ontology: Ontology;
  readonly #attributes: Attribute[];
  readonly #main: TableWriter;
  /** One for each attribute with many values. */
  readonly #sides: Map<Attribute, TableWriter>;

  constructor(domain: Domain, ontology: Ontology, attributes: Attribute[]) {
    this.#domain = domain;
    this.#ontology = ontology;
    this.#attributes = attributes;
    const columns = attributes.flatMap((one) => (one.many ? columnName(one, 'count') : columnsOf(one)));
    this.#main = writerOf(searchTable(domain), columns);
    const sides = attributes.filter(({ many }) => many);
    this.#sides = new Map(sides.map((many) => [many, writerOf(valuesTable(domain, many), columnsOf(many))]));
  }

  async insert(db: Database, listings: Indexed[]): Promise<void> {
    await this.#insertSides(db, listings);
    await this.#main.insert(db, this.#mainRows(listings));
  }

  async update(db: Database, listings: Indexed[]): Promise<void> {
    const rows = this.#mainRows(listings);
    for (const { remove } of this.#sides.values()) await remove(db, rows);
    await this.#insertSides(db, listings);
    await this.#main.update(db, rows);
  }

  async remove(db: Database, ids: number[]): Promise<void> {
    if (ids.length === 0) return;
    const rows = ids.map((id) => [id]);
    for (const { remove } of [this.#main, ...this.#sides.values()]) await remove(db, rows);
  }

  async createTables(db: Database, table: (name: string) => TableBuilder): Promise<void> {
    const addColumns = (builder: TableBuilder, attribute: Attribute): TableBuilder =>
      LAYOUTS[attribute.type].columns.reduce(
        (result, { part, type }) =>
          result.addColumn(columnName(attribute, part), type === 'text' ? 'text' : 'double precision'),
        builder,
      );

    let main = table(searchTable(this.#domain)).addColumn('id', 'integer', (id) => id.primaryKey());
    for (const attribute of this.#attributes) {
      if (attribute.many) {
        const side = valuesTable(this.#domain, attribute);
        await addColumns(table(side).addColumn('id', 'integer'), attribute).execute();
        await db.schema.createIndex(`${side}:id`).on(side).column('id').execute();
        main = main.addColumn(columnName(attribute, 'count'), 'integer');
      } else main = addColumns(main, attribute);
    }
    await main.execute();
  }

  #mainRows(listings: Indexed[]): Cell[][] {
    const rows = listings.map(({ id }): Cell[] => [id]);
    for (const attribute of this.#attributes) {
      for (let at = 0; at < listings.length; at++) {
        const values = valuesOf(listings[at]!, attribute);
        if (attribute.many) rows[at]!.push(values.length || null);
        else this.#fill(rows[at]!, listings[at]!, attribute, values[0]);
      }
    }
    return rows;
  }

  async #insertSides(db: Database, listings: Indexed[]): Promise<void> {
    for (const [attribute, { insert }] of this.#sides) {
      const rows: Cell[][] = [];
      for (const listing of listings) {
        for (const value of valuesOf(listing, attribute))
          rows.push(this.#fill([listing.id], listing, attribute, value));
      }
      if (rows.length > 0) await insert(db, rows);
    }
  }

  #fill(row: Cell[], { fields }: Indexed, attribute: Attribute, value: Value | undefined): Cell[] {
    const { columns, cells } = LAYOUTS[attribute.type];
    const filled = value === undefined ? undefined : cells(value, attribute, this.#ontology, fields.place as Place);
    for (let index = 0; index < columns.length; index++) row.push(filled?.[index] ?? null);
    return row;
  }
}
