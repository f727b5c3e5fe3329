/** The seeds or options of a crawl cannot be used. Nothing was fetched. */
export class CrawlError extends Error {
  override readonly name = 'CrawlError';
}

export const noSites = (): CrawlError =>
  new CrawlError('There is no site to crawl. Give addresses, or find sites with "polyglean discover".');
