import { setImmediate } from 'node:timers/promises';
import type { Ontology } from '../ontology/types.ts';
import type { Query } from '../query/syntax.ts';
import { domainFolders } from './bundles.ts';
import type { Engine, Waits } from './engine.ts';
import { countMatches, findListings, type Paging } from './find-listings.ts';
import type { Listing } from './listing.ts';
import { isPostgres, storeName } from './location.ts';
import { migrate } from './migrate.ts';
import { type SaveCounts, saveListings } from './save-listings.ts';
import type { SeenPage } from './sighted.ts';
import type { Database } from './tables.ts';

export interface StoreOptions {
  /** Make the store where there is none. True unless given. */
  create?: boolean;
  /** How long to wait for another program's write, or for PostgreSQL to come back. By default 10 min and 30 s. */
  waitMs?: number;
  /** Told the store's name when opening it, or a write, has waited some seconds for its turn. */
  onWait?: (name: string) => void;
}

/** PostgreSQL has room for about this many locks a transaction. */
const MAX_SHARED_SITES = 32;
/** A turn may be long: building the search tables takes about a minute for each million listings. */
const DEFAULT_WAITS: Waits = { turnMs: 600_000, restartMs: 30_000 };
const NOTICED_WAIT_MS = 3000;

/** Listings in a database. Whatever the user can mend is thrown as a `StoreError`. */
export class Store {
  /** The file or the address, without a password. */
  readonly name: string;
  /** @internal */
  readonly engine: Engine;
  readonly #onWait: StoreOptions['onWait'];

  private constructor(engine: Engine, name: string, onWait: StoreOptions['onWait']) {
    this.#onWait = onWait;
    this.engine = engine;
    this.name = name;
  }

  /** `location` is the path of a SQLite file, or `postgres://user:password@host/database`. */
  static async open(location: string, { create = true, waitMs, onWait }: StoreOptions = {}): Promise<Store> {
    const name = storeName(location);
    const waits = waitMs === undefined ? DEFAULT_WAITS : { turnMs: waitMs, restartMs: waitMs };
    const engine = isPostgres(location)
      ? await (await import('./postgres/open.ts')).openPostgres(location, create, waits)
      : (await import('./sqlite.ts')).openSqlite(location, create, waits.turnMs);
    const notice = onWait && setTimeout(onWait, NOTICED_WAIT_MS, name);
    try {
      await migrate(engine, name, create);
    } catch (error) {
      await engine.db.destroy();
      throw engine.explain(error);
    } finally {
      clearTimeout(notice);
    }
    return new Store(engine, name, onWait);
  }

  /** Stores the records of these pages: all of them or, on failure, none. */
  add(pages: SeenPage[], ontology: Ontology): Promise<SaveCounts> {
    return this.write((db) => saveListings(db, pages, ontology));
  }

  count(query: Query): Promise<number> {
    return countMatches(this, query);
  }

  /** The matches in the query's order, then in the order of storing. The store stays free for other calls meanwhile. */
  find(query: Query, paging: Paging = {}): AsyncGenerator<Listing> {
    return findListings(this, query, paging);
  }

  /** The folder that a user's own domain was last imported with. */
  async domainFolder(name: string): Promise<string | undefined> {
    return (await this.read(domainFolders)).get(name);
  }

  close(): Promise<void> {
    return this.engine.close();
  }

  /** @internal */
  get isReadOnly(): boolean {
    return this.engine.isReadOnly === true;
  }

  /** @internal */
  async read<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
    try {
      return await work(this.engine.db);
    } catch (error) {
      throw this.engine.explain(error);
    }
  }

  /** @internal Lets `work` read the store as it is at one moment. */
  snapshot<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
    return this.read((db) => db.transaction().setAccessMode('read only').execute(work));
  }

  /** @internal Runs `work` in one transaction. Writers take turns, across all processes. */
  async write<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
    // SQLite's driver is synchronous, so a long run of writes would keep out signals and timers.
    await setImmediate();
    return this.#writeAtOnce(work);
  }

  #writeAtOnce<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
    return this.read(async (db) => {
      await this.engine.prepareForWriting();
      const notice = this.#onWait && setTimeout(this.#onWait, NOTICED_WAIT_MS, this.name);
      try {
        return await db.transaction().execute((db) => {
          clearTimeout(notice);
          return work(db);
        });
      } finally {
        clearTimeout(notice);
      }
    });
  }

  /**
   * @internal A `write` that touches only the crawls and listings of `sites`, and so can run beside those of others.
   * Where `mayShare` says no, it takes a turn of its own.
   */
  async writeSites<Result>(
    sites: string[],
    work: (db: Database) => Promise<Result>,
    mayShare?: (db: Database) => Promise<boolean>,
  ): Promise<Result> {
    if (new Set(sites).size > MAX_SHARED_SITES) return this.write(work);
    const done = await this.engine.writeShared?.(sites, async (db) =>
      !mayShare || (await mayShare(db)) ? { result: await work(db) } : undefined,
    );
    // A crawl waits for the network anyway. To yield here would let other sites' pages pile up in memory.
    return done ? done.result : this.#writeAtOnce(work);
  }
}
