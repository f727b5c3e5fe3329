/** The seeds or options of a crawl cannot be used. Nothing was fetched. */
export class CrawlError extends Error {
  override readonly name = 'CrawlError';
}
