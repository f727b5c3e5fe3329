/** What the cluster was asked to crawl. A site's job does all its orders, one after another. */
export interface CrawlOrdersTable {
  site: string;
  /** A hash of the seeds and of the options that decide what is fetched. */
  key: string;
  /** Names the pass that is due. Null once it is done. */
  ticket: string | null;
  /** JSON: `SiteRequest`. */
  request: string;
}

/** Times are the database's, in milliseconds since 1970. */
export interface HostsTable {
  name: string;
  /** When the last request ended or, while it is under way, when it must. */
  ended_at: number;
  free_at: number;
}

/** A user's domains and weights, for workers on other machines. */
export interface BundlesTable {
  /** A hash of the rest. */
  id: string;
  /** JSON: `BundledDomain[]`. */
  domains: string;
  /** JSON: each file in Base64, by its relative path. */
  files: string;
  sent_at: string;
}

export interface ClusterTables {
  crawl_orders: CrawlOrdersTable;
  hosts: HostsTable;
  bundles: BundlesTable;
  /** The languages that have extractors of their own. */
  routed_languages: { language: string };
}
