import type { Extractor } from '../extract/extractor.ts';
import type { PageKind, PageResult } from '../extract/types.ts';
import type { Crawl } from '../store/crawls.ts';
import { noteFinds } from '../store/finds.ts';
import type { Identified } from '../store/identity.ts';
import { confirmPage, keepPage } from '../store/kept-pages.ts';
import { digestOfPage, packPage } from '../store/packed-page.ts';
import { savePages } from '../store/save-listings.ts';
import type { Database } from '../store/tables.ts';
import { addToTally } from './health.ts';
import type { SiteWrappers } from './site-wrappers.ts';
import type { View } from './view.ts';
import type { PageVisit } from './visitor.ts';

/** A view whose records have been stored. */
export interface StoredView {
  view: View;
  page: PageResult;
  digest: string;
  listings: number[];
}

/** Stores the listings of one crawl's pages, and then the pages themselves. */
export class Keeper {
  readonly #crawl: Crawl;
  readonly #extractor: Extractor;
  readonly #wrappers: SiteWrappers;

  constructor(crawl: Crawl, extractor: Extractor, wrappers: SiteWrappers) {
    this.#crawl = crawl;
    this.#extractor = extractor;
    this.#wrappers = wrappers;
  }

  async storeView(
    db: Database,
    view: View,
    { wrapper, ...page }: PageResult,
    identified: Identified[],
  ): Promise<StoredView> {
    const { id, site, progress } = this.#crawl;
    const seenAt = view.input.fetchedAt!;
    const digest = digestOfPage(view.input.bytes, page.encoding);
    const seen = { page, seenAt, identified, digest, dataset: site, since: progress.startedAt };
    const { counts, listings } = await savePages(db, [seen], this.#extractor.ontology);
    await noteFinds(db, id, listings, page.kind as PageKind, seenAt);
    if (wrapper) await this.#wrappers.absorb(db, wrapper);
    progress.added += counts.added;
    progress.memory.tally ??= {};
    addToTally(progress.memory.tally, page);
    return { view, page, digest, listings };
  }

  keepVisit(db: Database, key: number, visit: PageVisit, stored: StoredView[], cardUrl?: string): Promise<void> {
    const place = { site: this.#crawl.site, key };
    this.#crawl.progress.pagesWithRecords++;
    if (visit.origin === 'kept') return confirmPage(db, place, stored[0]!.view.input.fetchedAt!);
    const { etag, lastModified, robotsTag } = visit.headers;
    const parts = stored.map(({ view: { input }, page, digest, listings }) => ({
      ...{ cardUrl, listings, etag, lastModified, robotsTag },
      ...{ domain: page.domain!, kind: page.kind as PageKind, seenAt: input.fetchedAt! },
      edition: this.#extractor.editionOf(page.domain!),
      packed: packPage(input, page.encoding, digest, visit.compressed),
    }));
    return keepPage(db, place, parts);
  }
}
