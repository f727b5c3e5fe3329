import { hash } from 'node:crypto';
import { type CreateTableBuilder, type Kysely, sql } from 'kysely';
import type { Place, Value } from '../extract/types.ts';
import type { Attribute, Domain, Ontology } from '../ontology/types.ts';
import { foldText } from '../query/comparable.ts';
import { LISTING_ATTRIBUTES, searchableAttributes } from '../query/syntax.ts';
import { readDomains } from './lineage.ts';
import { type Listing, listingFromRow } from './listing.ts';
import { type Cell, columnName, LAYOUTS, searchTable, valuesTable } from './search-columns.ts';
import { type Statement, statement } from './statement.ts';
import type { Database } from './tables.ts';

/** Raise it with any change to what the search tables hold. They are then built again; no migration is needed. */
const LAYOUT_VERSION = 1;
const REBUILD_BATCH = 2000;

type Row = Record<string, Cell>;
type SearchDatabase = Kysely<Record<string, Row>>;

/** The search tables are named at run time, so their types say only what a cell may be. */
export const untyped = (db: Database): SearchDatabase => db as unknown as SearchDatabase;

function valuesOf(listing: Listing, attribute: Attribute): Value[] {
  if (attribute === LISTING_ATTRIBUTES.status) return [listing.goneAt ? 'gone' : 'active'];
  const name = attribute.name as Exclude<keyof typeof LISTING_ATTRIBUTES, 'status'>;
  const value = LISTING_ATTRIBUTES[name] === attribute ? listing[name] : listing.fields[name];
  return value === undefined ? [] : Array.isArray(value) ? value : [value];
}

/** The statements of one table, whose rows are cells in the order of its columns. */
interface TableWriter {
  insert: Statement<Cell[], unknown>;
  remove: Statement<number[], unknown>;
}

function writerOf(table: string, columns: string[]): TableWriter {
  const names = ['id', ...columns];
  return {
    insert: statement<Cell[]>()((db, cells) =>
      untyped(db)
        .insertInto(table)
        .values(Object.fromEntries(names.map((name, index) => [name, cells[index]]))),
    ),
    remove: statement<number[]>()((db, ids) => untyped(db).deleteFrom(table).where('id', '=', ids[0])),
  };
}

const columnsOf = (attribute: Attribute): string[] =>
  LAYOUTS[attribute.type].columns.map(({ part }) => columnName(attribute, part));

const INDEXES = new WeakMap<Ontology, Map<Domain, SearchIndex>>();

/** The typed, indexed tables in which one domain's listings, and those of narrower domains, are searched. */
export class SearchIndex {
  readonly #domain: Domain;
  readonly #ontology: Ontology;
  readonly #attributes: Attribute[];
  /** Covers all that the tables are derived from, besides the listings. */
  readonly #fingerprint: string;
  readonly #main: TableWriter;
  /** One for each attribute with many values. */
  readonly #sides: Map<Attribute, TableWriter>;

  static of(domain: Domain, ontology: Ontology): SearchIndex {
    const known = INDEXES.get(ontology) ?? new Map<Domain, SearchIndex>();
    const index = known.get(domain) ?? new SearchIndex(domain, ontology);
    INDEXES.set(ontology, known.set(domain, index));
    return index;
  }

  private constructor(domain: Domain, ontology: Ontology) {
    this.#domain = domain;
    this.#ontology = ontology;
    this.#attributes = searchableAttributes(domain);
    const shape = this.#attributes.map(({ name, type, many, recurs, units }) => [name, type, many, recurs, units[0]]);
    this.#fingerprint = hash('sha256', JSON.stringify([LAYOUT_VERSION, shape, ontology.units, ontology.rates]));
    const columns = this.#attributes.flatMap((one) => (one.many ? columnName(one, 'count') : columnsOf(one)));
    this.#main = writerOf(searchTable(domain), ['words', ...columns]);
    const sides = this.#attributes.filter(({ many }) => many);
    this.#sides = new Map(sides.map((many) => [many, writerOf(valuesTable(domain, many), columnsOf(many))]));
  }

  async isCurrent(db: Database): Promise<boolean> {
    const row = (await readDomains(db)).find(({ name }) => name === this.#domain.name);
    return row?.fingerprint === this.#fingerprint;
  }

  /** Builds the tables from the stored listings of `family`. Call it in a transaction. */
  async rebuild(db: Database, family: string[]): Promise<void> {
    const main = searchTable(this.#domain);
    for (const { name } of await db.introspection.getTables()) {
      if (name === main || name.startsWith(`${main}:`)) await db.schema.dropTable(name).execute();
    }
    const indexes = await this.#createTables(db);
    for (const domain of family) {
      const listings = db.selectFrom('listings').selectAll().where('domain', '=', domain).orderBy('id');
      for (let after: number | undefined = 0; after !== undefined; ) {
        const rows = await listings.where('id', '>', after).limit(REBUILD_BATCH).execute();
        await this.insert(db, rows.map(listingFromRow));
        after = rows.at(-1)?.id as number | undefined;
      }
    }
    // Indexing a full table is faster than filling an indexed one.
    for (const [table, ...columns] of indexes) {
      const name = `search:${hash('sha256', `${table} ${columns}`).slice(0, 16)}`;
      await db.schema.createIndex(name).on(table).columns(columns).execute();
    }
    const state = { fingerprint: this.#fingerprint };
    await db
      .insertInto('domains')
      .values({ name: this.#domain.name, parent: this.#domain.parent, ...state })
      .onConflict((conflict) => conflict.column('name').doUpdateSet(state))
      .execute();
  }

  async remove(db: Database, ids: number[]): Promise<void> {
    const rows = ids.map((id) => [id]);
    for (const { remove } of [this.#main, ...this.#sides.values()]) await remove(db, rows);
  }

  async insert(db: Database, listings: Listing[]): Promise<void> {
    const main = listings.map((listing): Cell[] => [listing.id, this.#words(listing)]);
    for (const attribute of this.#attributes) {
      const { columns, cells } = LAYOUTS[attribute.type];
      const fill = (row: Cell[], listing: Listing, value: Value | undefined): Cell[] => {
        const filled =
          value === undefined ? [] : cells(value, attribute, this.#ontology, listing.fields.place as Place);
        for (let index = 0; index < columns.length; index++) row.push(filled[index] ?? null);
        return row;
      };
      const side: Cell[][] = [];
      for (const [index, listing] of listings.entries()) {
        const values = valuesOf(listing, attribute);
        if (attribute.many) {
          main[index]!.push(values.length || null);
          for (const value of values) side.push(fill([listing.id], listing, value));
        } else fill(main[index]!, listing, values[0]);
      }
      if (side.length > 0) await this.#sides.get(attribute)!.insert(db, side);
    }
    await this.#main.insert(db, main);
  }

  /** What free text is searched in: one value a line, so that a phrase never spans two. */
  #words(listing: Listing): string {
    const place = listing.fields.place as Place | undefined;
    const worded = this.#domain.attributes.filter(({ type }) => ['text', 'term', 'place', 'number'].includes(type));
    return [...worded.flatMap((attribute) => valuesOf(listing, attribute)), place?.city, place?.region]
      .filter((value) => typeof value === 'string' || typeof value === 'number')
      .map((value) => foldText(String(value)))
      .join('\n');
  }

  /** Returns the indexes to make, each as its table and columns. */
  async #createTables(db: Database): Promise<[string, ...string[]][]> {
    const indexes: [string, ...string[]][] = [];
    type Builder = CreateTableBuilder<string, string>;
    const addColumns = (builder: Builder, table: string, attribute: Attribute): Builder =>
      LAYOUTS[attribute.type].columns.reduce((result, { part, type, indexed }) => {
        if (indexed) indexes.push([table, columnName(attribute, part)]);
        return result.addColumn(columnName(attribute, part), sql.raw(type));
      }, builder);

    const mainTable = searchTable(this.#domain);
    let main: Builder = db.schema.createTable(mainTable).addColumn('id', 'integer', (id) => id.primaryKey());
    for (const attribute of this.#attributes) {
      if (attribute.many) {
        const table = valuesTable(this.#domain, attribute);
        await addColumns(db.schema.createTable(table).addColumn('id', 'integer'), table, attribute).execute();
        indexes.push([table, 'id']);
        main = main.addColumn(columnName(attribute, 'count'), 'integer');
      } else main = addColumns(main, mainTable, attribute);
    }
    await main.addColumn('words', 'text').execute();
    return indexes;
  }
}
