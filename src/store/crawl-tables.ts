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

export interface CrawlTables {
  sites: SitesTable;
}
