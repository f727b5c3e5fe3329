/** What the API needs to know. Plain data, since each of the server's threads gets a copy. */
export interface ApiOptions {
  /** The store: a SQLite file or a PostgreSQL address. */
  db: string;
  /** Folders of the user's own domains. One with a built-in domain's name takes its place. */
  domains?: string[];
  /** Where the app keeps the domains that it makes or changes. Each folder in it is loaded too. */
  domainsFolder?: string;
  /** Where the app keeps the pages that are labelled in it. */
  corpusFolder?: string;
  /** A file that `polyglean train` wrote. */
  weights?: string;
  /** Private hosts that crawls and webhooks may reach. */
  allowHosts?: string[];
  /** For discovery: the address of a SearXNG instance, and a key to Brave's search API. */
  searxng?: string;
  braveKey?: string;
}

export interface ServeOptions extends ApiOptions {
  /** The address to listen on: 127.0.0.1 unless given. Any but a loopback address needs a `token`. */
  host?: string;
  /** 0 takes a free one. */
  port?: number;
  /** What each request to the API must bear. */
  token?: string;
  /** Crawls each site again when this long has passed since its last crawl. */
  refreshEveryMs?: number;
}

export const DEFAULT_PORT = 4780;

/** The server cannot start as asked. */
export class ServeError extends Error {
  override readonly name = 'ServeError';
}
