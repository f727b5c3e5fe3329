import { hash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { CreateTableBuilder } from 'kysely';
import type { Place, Value } from '../extract/types.ts';
import type { Attribute, Domain, Ontology } from '../ontology/types.ts';
import { LISTING_ATTRIBUTES } from '../query/syntax.ts';
import { readDomains } from './lineage.ts';
import { bareListingFromRow, type Listing } from './listing.ts';
import { noteChanges, startChanges } from './search-changes.ts';
import { type Cell, columnName, LAYOUTS, searchTable, untyped, valuesOf, valuesTable } from './search-columns.ts';
import { agreeOnRates, followRates } from './shared-rates.ts';
import { type Statement, statement } from './statement.ts';
import type { Database } from './tables.ts';

/** Raise it with any change to what the search tables hold. They are then built again; no migration is needed. */
const LAYOUT_VERSION = 2;
const REBUILD_BATCH = 500;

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

/** The typed tables in which one domain's listings, and those of narrower domains, are searched. */
export class SearchIndex {
  readonly #domain: Domain;
  readonly #ontology: Ontology;
  readonly #attributes: Attribute[];
  #printed?: { rates: Ontology['rates']; fingerprint: string };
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
    this.#attributes = [...domain.attributes, ...Object.values(LISTING_ATTRIBUTES)].sort(
      // SQLite reads a row from its start, so long text goes last.
      (a, b) => Number(a.role === 'description') - Number(b.role === 'description'),
    );
    const columns = this.#attributes.flatMap((one) => (one.many ? columnName(one, 'count') : columnsOf(one)));
    this.#main = writerOf(searchTable(domain), columns);
    const sides = this.#attributes.filter(({ many }) => many);
    this.#sides = new Map(sides.map((many) => [many, writerOf(valuesTable(domain, many), columnsOf(many))]));
  }

  /** Covers all that the tables are derived from, besides the listings. */
  get fingerprint(): string {
    const { units, rates, ratesDate } = this.#ontology;
    if (this.#printed?.rates !== rates) {
      const shape = this.#attributes.map(({ name, type, many, recurs, units }) => [name, type, many, recurs, units[0]]);
      this.#printed = {
        rates,
        fingerprint: hash('sha256', JSON.stringify([LAYOUT_VERSION, shape, units, rates, ratesDate])),
      };
    }
    return this.#printed.fingerprint;
  }

  /** Undefined where the tables must be built first. The ontology may take the store's rates. */
  async revision(db: Database): Promise<number | undefined> {
    const row = (await readDomains(db)).find(({ name }) => name === this.#domain.name);
    if (row?.fingerprint !== this.fingerprint) await followRates(db, this.#ontology);
    return row?.fingerprint === this.fingerprint ? row.revision : undefined;
  }

  /** Builds the tables from the stored listings of `family`. Call it in a transaction. */
  async rebuild(db: Database, family: string[]): Promise<void> {
    await agreeOnRates(db, this.#ontology);
    const state = { fingerprint: this.fingerprint };
    const main = searchTable(this.#domain);
    for (const { name } of await db.introspection.getTables()) {
      if (name === main || name.startsWith(`${main}:`)) await db.schema.dropTable(name).execute();
    }
    await this.#createTables(db);
    for (const domain of family) {
      const listings = db.selectFrom('listings').selectAll().where('domain', '=', domain).orderBy('id');
      for (let after: number | undefined = 0; after !== undefined; ) {
        const rows = await listings.where('id', '>', after).limit(REBUILD_BATCH).execute();
        await this.#insert(db, rows.map(bareListingFromRow));
        await setImmediate();
        after = rows.at(-1)?.id as number | undefined;
      }
    }
    await db
      .insertInto('domains')
      .values({ name: this.#domain.name, parent: this.#domain.parent, ...state })
      .onConflict((conflict) => conflict.column('name').doUpdateSet(state))
      .execute();
    await startChanges(db, this.#domain);
  }

  /** Takes the rows of `outdated` out, and puts those of `listings` in. */
  async replace(db: Database, outdated: number[], listings: Listing[]): Promise<void> {
    await noteChanges(db, this.#domain, [...new Set([...outdated, ...listings.map(({ id }) => id)])]);
    const rows = outdated.map((id) => [id]);
    for (const { remove } of [this.#main, ...this.#sides.values()]) await remove(db, rows);
    await this.#insert(db, listings);
  }

  async #insert(db: Database, listings: Listing[]): Promise<void> {
    const main = listings.map((listing): Cell[] => [listing.id]);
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

  async #createTables(db: Database): Promise<void> {
    type Builder = CreateTableBuilder<string, string>;
    const addColumns = (builder: Builder, attribute: Attribute): Builder =>
      LAYOUTS[attribute.type].columns.reduce(
        (result, { part, type }) =>
          result.addColumn(columnName(attribute, part), type === 'text' ? 'text' : 'double precision'),
        builder,
      );

    let main: Builder = db.schema
      .createTable(searchTable(this.#domain))
      .addColumn('id', 'integer', (id) => id.primaryKey());
    for (const attribute of this.#attributes) {
      if (attribute.many) {
        const table = valuesTable(this.#domain, attribute);
        await addColumns(db.schema.createTable(table).addColumn('id', 'integer'), attribute).execute();
        await db.schema.createIndex(`${table}:id`).on(table).column('id').execute();
        main = main.addColumn(columnName(attribute, 'count'), 'integer');
      } else main = addColumns(main, attribute);
    }
    await main.execute();
  }
}
