import { today } from '../common/days.ts';
import type { DiscoveryReport } from '../crawl/discover/types.ts';
import type { ReextractOptions } from '../crawl/reextract.ts';
import { type CrawlReport, crawlReports } from '../crawl/report.ts';
import { Pipeline } from '../input/pipeline.ts';
import type { Input, ReadOptions } from '../input/read-pages.ts';
import { loadExtractor } from '../learn/load-extractor.ts';
import { loadChosen } from '../ontology/load.ts';
import type { Ontology } from '../ontology/types.ts';
import { completePreferences } from '../output/user-preferences.ts';
import { parseQuery } from '../query/parse-query.ts';
import { type Chore, type CleanUpOptions, type CleanUpReport, cleanUp } from '../store/clean-up.ts';
import { copyStoreTo } from '../store/copy-store.ts';
import { countListings } from '../store/count-listings.ts';
import { type PruneOptions, prune } from '../store/delete-listings.ts';
import { findListing } from '../store/find-listing.ts';
import { type Change, readHistory } from '../store/history.ts';
import { type ImportReport, importPages } from '../store/import-pages.ts';
import type { Listing } from '../store/listing.ts';
import { Searcher } from '../store/search/searcher.ts';
import type { Standing } from '../store/search/types.ts';
import { Store } from '../store/store.ts';
import { loadStoredDomains } from '../store/stored-domains.ts';
import { loadWrappers } from '../store/wrappers.ts';
import { type KeepUpReport, keepUp } from '../watch/keep-up.ts';
import type { Context } from './context.ts';
import { Datasets } from './datasets.ts';
import { Duplicates } from './duplicates.ts';
import { Matches } from './matches.ts';
import type { CrawlOptions, DiscoverOptions, KeepFreshOptions, OpenOptions, QueryOptions } from './options.ts';
import { Searches } from './searches.ts';
import { Wrappers } from './wrappers.ts';

const chores: Chore[] = [(store, ontology, { signal }) => keepUp(store, { ontology, signal })];

/**
 * A store, with all that the commands do to it. Like them, whatever changes listings then groups their duplicates and
 * sends the saved searches' alerts. What needs the network is loaded on first use.
 */
export class Polyglean {
  readonly datasets: Datasets;
  readonly duplicates: Duplicates;
  readonly searches: Searches;
  readonly wrappers: Wrappers;
  /** @internal */
  readonly context: Context;
  readonly #searcher: Searcher;
  readonly #options: OpenOptions;
  #pipeline: Promise<Pipeline> | undefined;

  private constructor(store: Store, ontology: Ontology, options: OpenOptions) {
    let extractor: ReturnType<Context['extractor']> | undefined;
    this.context = { store, ontology, extractor: () => (extractor ??= loadExtractor(options)) };
    this.datasets = new Datasets(this.context);
    this.duplicates = new Duplicates(this.context);
    this.searches = new Searches(this.context);
    this.wrappers = new Wrappers(this.context);
    this.#searcher = new Searcher(store);
    this.#options = options;
  }

  /**
   * `db` is the path of a SQLite file, or `postgres://…`. The option `domains` says what is extracted. The built-in
   * domains, and those that the store was filled with, can be searched all the same.
   */
  static async open(db: string, { create, waitMs, onWait, ...options }: OpenOptions = {}): Promise<Polyglean> {
    // A folder at fault is an error here, and must leave no empty store behind.
    const own = (await loadChosen(options)).domains.filter(({ builtIn }) => !builtIn);
    const store = await Store.open(db, { create, waitMs, onWait });
    try {
      const { ontology } = await loadStoredDomains(store, { domains: own.map(({ folder }) => folder) });
      return new Polyglean(store, ontology, options);
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  /** Extracts and stores. An input that cannot be read is among the report's `failures`. */
  async import(inputs: Input[], options?: ReadOptions): Promise<ImportReport> {
    const { store } = this.context;
    this.#pipeline ??= Pipeline.load(this.#options);
    const pipeline = await this.#pipeline;
    pipeline.useWrappers(await store.read((db) => loadWrappers(db)));
    const signal = options?.signal;
    const report = await importPages(store, pipeline.extractDated(inputs, options), pipeline.ontology, { signal });
    if (!signal?.aborted) await this.keepUp({ signal });
    return report;
  }

  /** Finds sites of one of the domains that are extracted, and stores those that fit. */
  async discover(domain: string, options: DiscoverOptions): Promise<DiscoveryReport> {
    const { discover } = await import('../crawl/discover/discover.ts');
    return discover({ ...options, domain, extractor: await this.context.extractor(), store: this.context.store });
  }

  /**
   * Spiders these sites or, with none, those that `discover` found. The same call resumes or refreshes. A site that
   * fails says so in its report, and when `signal` aborts the reports so far are returned.
   */
  async crawl(seeds: string[] = [], options: CrawlOptions = {}): Promise<CrawlReport[]> {
    const { crawl } = await import('../crawl/crawl.ts');
    const reports = await crawl(this.context.store, await this.context.extractor(), { ...options, seeds });
    if (!options.signal?.aborted) await this.clean(options);
    return reports;
  }

  /** Crawls again and again, until `signal` aborts. */
  async keepFresh(seeds: string[], options: KeepFreshOptions): Promise<void> {
    const { keepFresh } = await import('../crawl/keep-fresh.ts');
    await keepFresh(this.context.store, await this.context.extractor(), { ...options, seeds, chores });
  }

  /** Fetches nothing, and extracts the kept pages again, as after a change to a domain. */
  async reextract({ sites }: Pick<ReextractOptions, 'sites'> = {}): Promise<ImportReport> {
    const { reextract } = await import('../crawl/reextract.ts');
    const report = await reextract(this.context.store, await this.context.extractor(), { sites });
    await this.keepUp();
    return report;
  }

  /** Reads a query, and searches only when its matches are asked for. A fault in it is a `QueryError`. */
  query(domain: string, expression = '', { sort, limit, ...chosen }: QueryOptions = {}): Matches {
    const { store, ontology } = this.context;
    const preferences = completePreferences(chosen, ontology);
    const query = parseQuery(ontology, domain, expression, { ...preferences, sort, today: today() });
    return new Matches({ store, searcher: this.#searcher, query, preferences, limit });
  }

  /** The listing with this id or address. */
  listing(idOrAddress: number | string): Promise<Listing> {
    return this.context.store.read((db) => findListing(db, idOrAddress));
  }

  /** When it came, changed and went, oldest first. */
  history(idOrAddress: number | string): Promise<Change[]> {
    return this.context.store.snapshot(async (db) => readHistory(db, (await findListing(db, idOrAddress)).id));
  }

  /** How its price stands against those of comparable listings. Undefined where too few are like it. */
  standing(listing: Listing): Promise<Standing | undefined> {
    return this.#searcher.standing(listing, this.context.ontology);
  }

  /** Each domain's number of listings, and every crawl, by site and newest first. */
  async status(): Promise<{ domains: Record<string, { listings: number; gone: number }>; crawls: CrawlReport[] }> {
    const { store } = this.context;
    return { domains: await store.read(countListings), crawls: await crawlReports(store) };
  }

  /** Marks listings as gone that have long been unseen, and drops pages that are no longer needed. */
  clean({ expireAfterMs, signal }: Pick<CleanUpOptions, 'expireAfterMs' | 'signal'> = {}): Promise<CleanUpReport> {
    return cleanUp(this.context.store, this.context.ontology, { expireAfterMs, signal, chores });
  }

  /** Deletes gone listings for good, and tells how many. */
  async prune(options?: Pick<PruneOptions, 'dataset' | 'goneForMs'>): Promise<number> {
    const count = await prune(this.context.store, this.context.ontology, options);
    await this.keepUp();
    return count;
  }

  /** Groups duplicates, raises alerts and delivers those that are due. Call it now and then, to retry webhooks. */
  keepUp({ signal }: { signal?: AbortSignal } = {}): Promise<KeepUpReport> {
    return keepUp(this.context.store, { ontology: this.context.ontology, signal });
  }

  /** Copies the store, as it is at one moment, into a new or empty one of either kind. */
  async copyTo(db: string): Promise<void> {
    await copyStoreTo(this.context.store, db);
  }

  close(): Promise<void> {
    return this.context.store.close();
  }
}
