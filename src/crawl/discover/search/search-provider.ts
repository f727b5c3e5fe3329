export interface SearchQuery {
  text: string;
  /** A tag as Polyglean writes it: `de`, `zh-Hant`. */
  language?: string;
  /** From 1. */
  page: number;
}

/** Titles and snippets are left out: providers' terms forbid keeping them, and each site is judged by its own pages. */
export interface SearchPage {
  urls: string[];
  hasMore: boolean;
  /** Why the results may be incomplete. */
  warning?: string;
}

/** A search engine. Calls come one at a time. A failure is a `DiscoveryError`. */
export interface SearchProvider {
  readonly name: string;
  search(query: SearchQuery): Promise<SearchPage>;
  close(): Promise<void>;
}
