import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { memoize } from '../common/memoize.ts';
import type { Attribute, Domain, Ontology } from '../ontology/types.ts';
import { LISTING_ATTRIBUTES } from '../query/syntax.ts';
import { DIGEST_LENGTH, printOf } from './digest.ts';
import { readDomains, type StoredDomain } from './lineage.ts';
import { BARE_COLUMNS, bareListingFromRow } from './listing.ts';
import { createChanges, noteChanges, startChanges } from './search-changes.ts';
import { type Indexed, isSearchTableOf, searchTable, type TableBuilder, untyped } from './search-columns.ts';
import { SearchRows } from './search-rows.ts';
import { agreeOnRates, followRates } from './shared-rates.ts';
import type { Database } from './tables.ts';

/** Raise it with any change to what the search tables hold. They are then built again; no migration is needed. */
const LAYOUT_VERSION = 2;
const REBUILD_BATCH = 500;
const REPRICE_BATCH = 10_000;

/** What can change of a listing while its fields stay: its group alone, or all that is its own and not its domain's. */
export type Aspect = 'group' | 'own';

export interface IndexChange {
  removed: number[];
  inserted: Indexed[];
  amended: Partial<Record<Aspect, Indexed[]>>;
}

const INDEXES = new WeakMap<Ontology, Map<Domain, SearchIndex>>();

/** The typed tables in which one domain's listings, and those of narrower domains, are searched. */
export class SearchIndex {
  readonly #domain: Domain;
  readonly #ontology: Ontology;
  /** Covers all that the tables are derived from, besides the listings and the rates. */
  readonly #layout: string;
  readonly #money: Attribute[];
  readonly #rows: (columns: Aspect | 'money' | 'all') => SearchRows;
  #printed?: { rates: Ontology['rates']; fingerprint: string };

  static of(domain: Domain, ontology: Ontology): SearchIndex {
    const known = INDEXES.get(ontology) ?? new Map<Domain, SearchIndex>();
    const index = known.get(domain) ?? new SearchIndex(domain, ontology);
    INDEXES.set(ontology, known.set(domain, index));
    return index;
  }

  private constructor(domain: Domain, ontology: Ontology) {
    const own = Object.values(LISTING_ATTRIBUTES);
    // SQLite reads a row from its start, so long text goes last.
    const all = [...domain.attributes, ...own].sort(
      (a, b) => Number(a.role === 'description') - Number(b.role === 'description'),
    );
    const shape = all.map(({ name, type, many, recurs, units }) => [name, type, many, recurs, units[0]]);
    this.#domain = domain;
    this.#ontology = ontology;
    this.#layout = printOf([LAYOUT_VERSION, shape, ontology.units]);
    this.#money = all.filter(({ type }) => type === 'money');
    const sets: Record<string, Attribute[]> = { all, own, group: [LISTING_ATTRIBUTES.group], money: this.#money };
    this.#rows = memoize((name) => new SearchRows(domain, ontology, sets[name]!));
  }

  /** The layout, and then the rates. The store holds the layout alone while amounts are still at other rates. */
  get fingerprint(): string {
    const { rates, ratesDate } = this.#ontology;
    if (this.#printed?.rates !== rates)
      this.#printed = { rates, fingerprint: this.#layout + printOf([rates, ratesDate]) };
    return this.#printed.fingerprint;
  }

  /** Undefined where the tables must be built or repriced first. The ontology may take the store's rates. */
  async revision(db: Database): Promise<number | undefined> {
    const row = (await readDomains(db)).find(({ name }) => name === this.#domain.name);
    if (row?.fingerprint !== this.fingerprint) await followRates(db, this.#ontology);
    return row?.fingerprint === this.fingerprint ? row.revision : undefined;
  }

  awaitsRepricing(stored: string | null): boolean {
    return stored === this.#layout;
  }

  /** Builds the tables from the listings of `family`, unless they can be written as they are. Tells whether it did. */
  async prepare(db: Database, stored: StoredDomain[], family: string[]): Promise<boolean> {
    const fingerprint = stored.find(({ name }) => name === this.#domain.name)?.fingerprint;
    if (fingerprint === this.fingerprint) return false;
    await this.#agreeOnRates(db);
    if (fingerprint?.startsWith(this.#layout)) return false;
    await this.#rebuild(db, family);
    return true;
  }

  async apply(db: Database, { removed, inserted, amended }: IndexChange): Promise<void> {
    const ids = [...inserted, ...Object.values(amended).flat()].map(({ id }) => id);
    await noteChanges(db, this.#domain, [...new Set([...removed, ...ids])]);
    await this.#rows('all').remove(db, removed);
    await this.#rows('all').insert(db, inserted);
    for (const [aspect, listings] of Object.entries(amended)) await this.#rows(aspect as Aspect).update(db, listings);
  }

  /**
   * Converts the amounts of some listings after an id at the ontology's rates, and gives the last. After the last of
   * all it gives nothing, and the tables are current. Writers use the new rates meanwhile.
   */
  async reprice(db: Database, after: number): Promise<number | undefined> {
    const next = untyped(db).selectFrom(searchTable(this.#domain)).select('id').where('id', '>', after);
    const batch = next.orderBy('id').limit(REPRICE_BATCH).$castTo<{ id: number }>();
    const listings = db.selectFrom('listings').select(['id', 'domain', 'fields']).where('id', 'in', batch);
    const rows = this.#money.length > 0 ? await listings.orderBy('id').execute() : [];
    const priced = rows.map(({ id, domain, fields }) => ({ id, domain, fields: JSON.parse(fields) }));
    await this.#rows('money').update(db, priced);
    if (rows.length === REPRICE_BATCH) return rows.at(-1)!.id;
    await this.#markCurrent(db);
    return undefined;
  }

  async #agreeOnRates(db: Database): Promise<void> {
    if (!(await agreeOnRates(db, this.#ontology))) return;
    // Others look for new rates only when they find a domain's tables out of date.
    await db
      .updateTable('domains')
      .set({ fingerprint: sql`substr(fingerprint, 1, ${sql.lit(DIGEST_LENGTH)})` })
      .execute();
  }

  async #rebuild(db: Database, family: string[]): Promise<void> {
    for (const { name } of await db.introspection.getTables())
      if (isSearchTableOf(this.#domain, name)) await db.schema.dropTable(name).execute();
    await this.fill(db, family);
    await this.#markCurrent(db);
    await startChanges(db, this.#domain);
  }

  /** Makes the tables, and writes the listings of `family` into them. */
  async fill(db: Database, family: string[], isTemporary = false): Promise<void> {
    const table = (name: string): TableBuilder =>
      isTemporary ? db.schema.createTable(name).temporary() : db.schema.createTable(name);
    await this.#rows('all').createTables(db, table);
    await createChanges(table, this.#domain);
    for (const domain of family) {
      const listings = db.selectFrom('listings').select(BARE_COLUMNS).where('domain', '=', domain).orderBy('id');
      for (let after: number | undefined = 0; after !== undefined; ) {
        const rows = await listings.where('id', '>', after).limit(REBUILD_BATCH).execute();
        await this.#rows('all').insert(db, rows.map(bareListingFromRow));
        await setImmediate();
        after = rows.at(-1)?.id as number | undefined;
      }
    }
  }

  async #markCurrent(db: Database): Promise<void> {
    const state = { fingerprint: this.fingerprint };
    await db
      .insertInto('domains')
      .values({ name: this.#domain.name, parent: this.#domain.parent, ...state })
      .onConflict((conflict) => conflict.column('name').doUpdateSet(state))
      .execute();
  }
}
