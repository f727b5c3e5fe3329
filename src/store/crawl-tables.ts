import type { Generated } from 'kysely';

export interface SitesTable {
  /** The host, with its port and without "www.". */
  name: string;
  domain: string;
  url: string;
  fit: 0 | 1;
  fit_page: string | null;
  language: string | null;
  /** JSON: `string[]`. */
  found_by: string;
  checked_at: string;
}

export interface CrawlsTable {
  id: Generated<number>;
  /** A hash of the seeds and of the options that decide what is fetched. */
  key: string;
  /** The same for the crawls that one command started together. */
  batch: string;
  /** The run that last took the crawl up. No other may write to it. */
  runner: string;
  site: string;
  state: string;
  updated_at: string;
  /** JSON: `CrawlProgress`. */
  progress: string;
  /** JSON: `CrawlSetup`. */
  setup: Generated<string | null>;
}

export interface FrontierTable {
  crawl: number;
  /** A hash of the address. */
  key: number;
  /** 0 waiting, 1 visited, 2 failed. */
  state: number;
  queue: number;
  rank: number;
  url: string;
  /** JSON: `number[]`. */
  trail: string;
}

/** Hashes of what a crawl has come across besides addresses: listings and page texts. */
export interface CrawlMarksTable {
  crawl: number;
  key: number;
}

export interface LinkQueuesTable {
  crawl: number;
  number: number;
  role: string;
  family: string;
  kind: string;
  tries: number;
  paid: number;
  held: number;
  misses: number;
}

export interface PagesTable {
  site: string;
  key: number;
  /** A page that replaces its list by script has one part for each state. */
  part: number;
  /** A hash of its bytes and their encoding. */
  digest: string;
  source: string;
  url: string | null;
  card_url: string | null;
  domain: string;
  kind: string;
  /** Of the extractor that last read it, or empty where that is not known. */
  edition: string;
  /** JSON: the listing of each record. */
  listings: string;
  /** As the server declared it, and as the page was read. */
  charset: string | null;
  encoding: string;
  etag: string | null;
  last_modified: string | null;
  robots_tag: string | null;
  fetched_at: string | null;
  seen_at: string;
  /** Brotli or gzip. */
  body: Buffer;
}

export interface CrawlTables {
  sites: SitesTable;
  crawls: CrawlsTable;
  frontier: FrontierTable;
  crawl_marks: CrawlMarksTable;
  link_queues: LinkQueuesTable;
  pages: PagesTable;
}
