import { hash } from 'node:crypto';
import { type CreateTableBuilder, type Kysely, sql } from 'kysely';
import type { Place, Value } from '../extract/types.ts';
import type { Attribute, Domain, Ontology } from '../ontology/types.ts';
import { foldText } from '../query/comparable.ts';
import { LISTING_ATTRIBUTES, searchableAttributes } from '../query/syntax.ts';
import { type Listing, listingFromRow } from './listing.ts';
import { type Cell, columnName, LAYOUTS, searchTable, valuesTable } from './search-columns.ts';
import { type Database, statementSized } from './tables.ts';

/** Raise it with any change to what the search tables hold. They are then built again; no migration is needed. */
const LAYOUT_VERSION = 1;
const REBUILD_BATCH = 2000;

type Row = Record<string, Cell>;
type SearchDatabase = Kysely<Record<string, Row>>;

/** The search tables are named at run time, so their types say only what a cell may be. */
export const untyped = (db: Database): SearchDatabase => db as unknown as SearchDatabase;

function valuesOf(listing: Listing, attribute: Attribute): Value[] {
  const name = attribute.name as keyof typeof LISTING_ATTRIBUTES;
  const value = LISTING_ATTRIBUTES[name] === attribute ? listing[name] : listing.fields[name];
  return value === undefined ? [] : Array.isArray(value) ? value : [value];
}

/** The typed, indexed tables in which one domain's listings, and those of narrower domains, are searched. */
export class SearchIndex {
  readonly #domain: Domain;
  readonly #ontology: Ontology;
  readonly #attributes: Attribute[];
  /** Covers all that the tables are derived from, besides the listings. */
  readonly #fingerprint: string;

  constructor(domain: Domain, ontology: Ontology) {
    this.#domain = domain;
    this.#ontology = ontology;
    this.#attributes = searchableAttributes(domain);
    const shape = this.#attributes.map(({ name, type, many, recurs, units }) => [name, type, many, recurs, units[0]]);
    this.#fingerprint = hash('sha256', JSON.stringify([LAYOUT_VERSION, shape, ontology.units, ontology.rates]));
  }

  async isCurrent(db: Database): Promise<boolean> {
    const row = await db.selectFrom('domains').selectAll().where('name', '=', this.#domain.name).executeTakeFirst();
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
    const sideTables = this.#attributes.filter(({ many }) => many).map((many) => valuesTable(this.#domain, many));
    for (const some of statementSized(ids)) {
      for (const table of [searchTable(this.#domain), ...sideTables]) {
        await untyped(db).deleteFrom(table).where('id', 'in', some).execute();
      }
    }
  }

  async insert(db: Database, listings: Listing[]): Promise<void> {
    const main = listings.map((listing): Row => ({ id: listing.id, words: this.#words(listing) }));
    for (const attribute of this.#attributes) {
      const { columns, cells } = LAYOUTS[attribute.type];
      const names = columns.map(({ part }) => columnName(attribute, part));
      const fill = (row: Row, listing: Listing, value: Value | undefined): Row => {
        const filled =
          value === undefined ? [] : cells(value, attribute, this.#ontology, listing.fields.place as Place);
        for (const [index, name] of names.entries()) row[name] = filled[index] ?? null;
        return row;
      };
      const side: Row[] = [];
      for (const [index, listing] of listings.entries()) {
        const values = valuesOf(listing, attribute);
        if (attribute.many) {
          main[index]![columnName(attribute, 'count')] = values.length || null;
          for (const value of values) side.push(fill({ id: listing.id }, listing, value));
        } else fill(main[index]!, listing, values[0]);
      }
      await insertRows(db, valuesTable(this.#domain, attribute), side);
    }
    await insertRows(db, searchTable(this.#domain), main);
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

async function insertRows(db: Database, table: string, rows: Row[]): Promise<void> {
  for (const some of statementSized(rows, Object.keys(rows[0] ?? {}).length)) {
    await untyped(db).insertInto(table).values(some).execute();
  }
}
