import type { PageKind, PageResult } from '../extract/types.ts';
import { confirmPage, keepPage, type PageKey, packPage } from '../store/kept-pages.ts';
import type { Database } from '../store/tables.ts';
import type { View } from './view.ts';
import type { PageVisit } from './visitor.ts';

/** A view whose records have been stored. */
export interface StoredView {
  view: View;
  page: PageResult;
  digest: string;
  edition: string;
  listings: number[];
}

export function keepVisit(
  db: Database,
  key: PageKey,
  visit: PageVisit,
  stored: StoredView[],
  cardUrl?: string,
): Promise<void> {
  if (visit.origin === 'kept') return confirmPage(db, key, stored[0]!.view.input.fetchedAt!);
  const { etag, lastModified, robotsTag } = visit.headers;
  const parts = stored.map(({ view: { input }, page, digest, edition, listings }) => ({
    ...{ cardUrl, edition, listings, etag, lastModified, robotsTag },
    ...{ domain: page.domain!, kind: page.kind as PageKind, seenAt: input.fetchedAt! },
    packed: packPage(input, page.encoding, digest, visit.compressed),
  }));
  return keepPage(db, key, parts);
}
