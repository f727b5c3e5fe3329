import { inTurn } from '../../common/in-turn.ts';
import type { Domain, Ontology } from '../../ontology/types.ts';
import { LISTING_ATTRIBUTES, type Query } from '../../query/syntax.ts';
import { currentRevision } from '../current-revision.ts';
import type { Access } from '../find-listings.ts';
import type { Listing } from '../listing.ts';
import { planCondition } from '../query-plan.ts';
import { changesSince } from '../search-changes.ts';
import { LAYOUTS } from '../search-columns.ts';
import { SearchIndex } from '../search-index.ts';
import type { Store } from '../store.ts';
import { histogramOf, scatterOf } from './charts.ts';
import { ColumnTable } from './column-table.ts';
import { countFacets } from './facets.ts';
import { groupsOf } from './groups.ts';
import { marketOf } from './market.ts';
import { Pace } from './pace.ts';
import { allMatches, resultPage } from './page.ts';
import { Scan } from './scan.ts';
import { standingOf } from './standing.ts';
import type * as Types from './types.ts';

interface Copy {
  inTurn: ReturnType<typeof inTurn>;
  loaded?: { table: ColumnTable; fingerprint: string; revision: number };
}

/**
 * Answers many queries fast, from columns that it keeps in memory. Each answer takes in all that any process had
 * written before it was asked for. Make one for a store and keep it.
 */
export class Searcher {
  readonly #store: Access;
  readonly #copies = new Map<string, Copy>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Some of the matches, in the query's order, and the count of all. */
  async page(query: Query, options: Types.PageOptions = {}): Promise<Types.ResultPage> {
    return resultPage(await this.#scan(query, options), options);
  }

  /** All matches, as `Store.find` gives them, but without keeping the thread busy while they are sorted. */
  async *find(query: Query, options: Omit<Types.PageOptions, 'limit' | 'offset'> = {}): AsyncGenerator<Listing> {
    yield* allMatches(await this.#scan(query, options), options);
  }

  /** The commonest values of each attribute, among what matches the query's conditions on other attributes. */
  async facets(query: Query, attributes: string[], options: Types.FacetOptions = {}): Promise<Types.Facet[]> {
    return countFacets(await this.#scan(query, options), attributes, options);
  }

  /** One facet, for a menu that follows what the user types. */
  async values(query: Query, attribute: string, options: Types.MenuOptions = {}): Promise<Types.ValueCount[]> {
    return (await this.facets(query, [attribute], options))[0]!.values;
  }

  async histogram(query: Query, attribute: string, options: Types.HistogramOptions = {}): Promise<Types.Histogram> {
    return histogramOf(await this.#scan(query, options), attribute, options);
  }

  async scatter(
    query: Query,
    x: string,
    y: string,
    limit: number,
    options: Types.AxisOptions = {},
  ): Promise<Types.Scatter> {
    return scatterOf(await this.#scan(query, options), [x, y], limit, options);
  }

  /** Count, median and quartiles of the matches, with each group of duplicates once, at its lowest offer. */
  async market(query: Query, options: Types.MarketOptions = {}): Promise<Types.Market> {
    return marketOf(await this.#scan(query, options), options);
  }

  /** Undefined where the listing has no price, or too few others are like it. */
  async standing(
    listing: Listing,
    ontology: Ontology,
    options: { signal?: AbortSignal } = {},
  ): Promise<Types.Standing | undefined> {
    const domain = ontology.domains.find(({ name }) => name === listing.domain);
    return domain && standingOf(await this.#scan({ domain, ontology, order: [] }, options), listing);
  }

  /** Loads the columns that most queries read, so that the first need not wait for them. */
  async warm(domain: Domain, ontology: Ontology): Promise<void> {
    const scan = await this.#scan({ domain, ontology, order: [] }, {});
    const { status, country, language, firstSeen, site } = LISTING_ATTRIBUTES;
    const columns = [...domain.attributes, status, country, language, firstSeen]
      .filter(({ type }) => type !== 'text' && type !== 'image' && type !== 'phone')
      .flatMap((attribute) =>
        LAYOUTS[attribute.type].columns.map(({ part, type }) =>
          scan.column({ attribute, part }, type === 'text' ? 'codes' : 'numbers'),
        ),
      );
    const counted = [...domain.attributes.filter(({ type }) => type === 'number'), site];
    const facets = counted.map((attribute) => scan.column({ attribute, part: 'value' }, 'codes'));
    await Promise.all([...columns, ...facets, groupsOf(scan)]);
    // Indexing words takes longest, and a query without free text need not wait for it.
    await scan.prepare(planCondition({ kind: 'search', text: 'any' }, scan.query));
  }

  async #scan(query: Query, { signal }: Types.SearchOptions): Promise<Scan> {
    const pace = new Pace(signal);
    const copy = this.#copies.get(query.domain.name) ?? { inTurn: inTurn() };
    this.#copies.set(query.domain.name, copy);
    return new Scan(this.#store, await pace.join(copy.inTurn(() => this.#catchUp(copy, query))), query, pace);
  }

  async #catchUp(copy: Copy, query: Query): Promise<ColumnTable> {
    const { domain, ontology } = query;
    const revision = await currentRevision(this.#store, query);
    const { fingerprint } = SearchIndex.of(domain, ontology);
    const { loaded } = copy;
    if (loaded?.fingerprint === fingerprint) {
      if (loaded.revision === revision) return loaded.table;
      const changes = await this.#store.read((db) => changesSince(db, domain, loaded.revision));
      if (changes && !loaded.table.isWasteful) {
        await loaded.table.update(changes.ids);
        loaded.revision = changes.revision;
        return loaded.table;
      }
    }
    copy.loaded = undefined;
    // What is written during the load is in the log after this revision, and is read again from there.
    copy.loaded = { table: await ColumnTable.load(this.#store, domain), fingerprint, revision };
    return copy.loaded.table;
  }
}
