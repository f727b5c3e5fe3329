import { type Chunk, formatRecords } from '../output/format-records.ts';
import { type LocalizedField, Localizer, type Preferences } from '../output/localize.ts';
import { type PrintedRecord, recordOf } from '../output/printed-record.ts';
import { checkLanguage, type ParsedQuery } from '../query/parse-query.ts';
import { printQuery } from '../query/print-query.ts';
import type { Listing } from '../store/listing.ts';
import type { Searcher } from '../store/search/searcher.ts';
import type * as Search from '../store/search/types.ts';
import type { Store } from '../store/store.ts';
import type { FormatOptions } from './format-pages.ts';

interface Asked {
  store: Store;
  searcher: Searcher;
  query: ParsedQuery;
  preferences: Preferences;
  limit?: number;
}

/**
 * What a query finds. Iterating, `count` and `format` run SQL, and load nothing first. The other methods answer from
 * columns that the `Polyglean` loads once and keeps in memory, with figures in euros and base units.
 */
export class Matches implements AsyncIterable<Listing> {
  /** What was assumed, such as a currency, or looks like a slip: worth showing to whoever wrote the query. */
  readonly notes: string[];
  readonly #asked: Asked;
  readonly #localizer: Localizer;

  /** @internal */
  constructor(asked: Asked) {
    const { query, preferences } = asked;
    this.notes = query.notes;
    this.#asked = asked;
    this.#localizer = new Localizer(query.domain, query.ontology, preferences);
  }

  [Symbol.asyncIterator](): AsyncIterator<Listing> {
    const { store, query, limit } = this.#asked;
    return store.find(query, { limit });
  }

  count(): Promise<number> {
    return this.#asked.store.count(this.#asked.query);
  }

  /** The matches as the chunks of a file, for `stream.pipeline`. */
  format(options: FormatOptions): AsyncIterable<Chunk> {
    const { store, query, limit, preferences } = this.#asked;
    async function* records(): AsyncGenerator<PrintedRecord> {
      for await (const listing of store.find(query, { limit, sightings: false })) yield recordOf(listing);
    }
    const isPersonal = preferences.language || preferences.currency || preferences.units?.length;
    const localizer = isPersonal ? this.#localizer : undefined;
    return formatRecords(records(), { ...options, domains: [query.domain], stored: true, localizer });
  }

  /** The query as it was understood, in its own language or another. It parses back to the same conditions. */
  text(language = this.#asked.preferences.language): string {
    checkLanguage(language);
    return printQuery(this.#asked.query, language);
  }

  /** A match's fields for people to read, in the query's language, currency and units. */
  localize(listing: Listing): LocalizedField[] {
    return this.#localizer.fields(listing);
  }

  /** Some of the matches, and the count of all. */
  page(options?: Search.PageOptions): Promise<Search.ResultPage> {
    return this.#asked.searcher.page(this.#asked.query, options);
  }

  /** Each attribute's commonest values, among what matches the query's conditions on other attributes. */
  facets(attributes: string[], options?: Search.MenuOptions): Promise<Search.Facet[]> {
    return this.#asked.searcher.facets(this.#asked.query, attributes, options);
  }

  histogram(attribute: string, options?: Search.HistogramOptions): Promise<Search.Histogram> {
    return this.#asked.searcher.histogram(this.#asked.query, attribute, options);
  }

  /** An even sample of at most `limit` points. */
  scatter(x: string, y: string, limit: number, options?: Search.AxisOptions): Promise<Search.Scatter> {
    return this.#asked.searcher.scatter(this.#asked.query, x, y, limit, options);
  }

  /** Count, median and quartiles, with each group of duplicates once, at its lowest offer. */
  market(options?: Search.MarketOptions): Promise<Search.Market> {
    return this.#asked.searcher.market(this.#asked.query, options);
  }
}
