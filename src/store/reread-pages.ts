/**
 * Other weights, another version or an edited domain may read a value differently. Held against the old reading, that
 * would look like a change on the site. So before a site's new pages are stored, its kept ones are read the new way.
 */

import { groupBy } from '../common/group-by.ts';
import type { Extractor } from '../extract/extractor.ts';
import type { PageInput, PageResult } from '../extract/types.ts';
import { type Edition, type KeptPage, noteEditions, outdatedPages, readKeptPart } from './kept-pages.ts';
import { FILES_DATASET } from './listing.ts';
import { saveListings } from './save-listings.ts';
import type { SeenPage } from './sighted.ts';
import type { Store } from './store.ts';
import { loadWrappers } from './wrappers.ts';

export interface RereadOptions {
  /** Reads a page in the extractor's place. */
  extract?: (input: PageInput) => PageResult | Promise<PageResult>;
  /** What is left is read by the next call. */
  signal?: AbortSignal;
}

const BATCH_PAGES = 50;

export const editionsOf = (extractor: Extractor): Edition[] =>
  extractor.ontology.domains.map(({ name }) => ({ domain: name, edition: extractor.editionOf(name) }));

/** Corrects the listings of those of the sites' kept pages that another edition read. It adds none. */
export async function rereadPages(
  store: Store,
  extractor: Extractor,
  sites: string[],
  { extract = (input: PageInput): PageResult => extractor.extract(input), signal }: RereadOptions = {},
): Promise<void> {
  const { ontology } = extractor;
  const outdated = await store.read((db) => outdatedPages(db, sites, editionsOf(extractor)));
  for (const [site, left] of groupBy(outdated, ({ site }) => site)) {
    const wrappers = await store.read((db) => loadWrappers(db, site === FILES_DATASET ? '' : site));
    while (left.length > 0) {
      signal?.throwIfAborted();
      const batch = left.splice(-BATCH_PAGES);
      const seen: SeenPage[] = [];
      for (const part of batch) {
        const kept = await store.read((db) => readKeptPart(db, part));
        const page = kept && (await readAgain(kept, (input) => extract({ ...input, wrappers })));
        if (page)
          seen.push({ page, seenAt: kept.seenAt, digest: kept.digest, gave: kept.listings, onlyCorrects: true });
      }
      await store.write(async (db) => {
        await saveListings(db, seen, ontology);
        await noteEditions(db, batch);
      });
    }
  }
}

/** Nothing for a page that can no longer be read, or reads as something else. */
async function readAgain(kept: KeptPage, extract: Required<RereadOptions>['extract']): Promise<PageResult | undefined> {
  try {
    const page = await extract(kept.unpack());
    return page.domain === kept.domain && page.kind === kept.kind ? { ...page, wrapper: undefined } : undefined;
  } catch (error) {
    if ((error as Error).name === 'AbortError') throw error;
    return undefined;
  }
}
