import type { Extractor } from '../extract/extractor.ts';
import type { PageInput } from '../extract/types.ts';
import type { DatedOutcome } from '../input/pipeline.ts';
import { siteName } from '../page/site-name.ts';
import { type ImportReport, importPages } from '../store/import-pages.ts';
import { type KeptPage, keptSites, noteEditions, outdatedPages, readKeptBatch } from '../store/kept-pages.ts';
import { FILES_DATASET } from '../store/listing.ts';
import { editionsOf } from '../store/reread-pages.ts';
import type { Store } from '../store/store.ts';
import { statementSized } from '../store/tables.ts';
import { loadWrappers } from '../store/wrappers.ts';
import { forSites } from './load-as.ts';
import { readSeed } from './seeds.ts';
import { readView, storable } from './view.ts';

export interface ReextractOptions {
  /** Addresses of the sites whose pages are read. All sites unless given. */
  sites?: string[];
  onPage?: (outcome: DatedOutcome) => void;
}

/** Extracts the kept pages once more, as after a change to a domain. It uses no network. */
export async function reextract(store: Store, given: Extractor, options: ReextractOptions = {}): Promise<ImportReport> {
  const extractor = forSites(given);
  const named = (options.sites ?? []).map((address) => siteName(readSeed(address).url.host));

  const sites = named.length > 0 ? [...new Set(named)] : await store.read(keptSites);
  const outdated = await store.read((db) => outdatedPages(db, sites, editionsOf(extractor)));

  async function* outcomes(): AsyncGenerator<DatedOutcome & { dataset?: string; gave: number[] }> {
    const wrappers = await store.read((db) => loadWrappers(db));
    for (const site of sites) {
      let after: [number, number] | undefined;
      do {
        const { pages, last } = await store.read((db) => readKeptBatch(db, site, after));
        for (const page of pages) {
          const outcome = extractKept(extractor, { ...page.unpack(), wrappers }, page);
          options.onPage?.(outcome);
          yield { ...outcome, dataset: site === FILES_DATASET ? undefined : site, gave: page.listings };
        }
        after = last;
      } while (after);
    }
  }
  const report = await importPages(store, outcomes(), extractor.ontology);
  for (const some of statementSized(outdated)) await store.write((db) => noteEditions(db, some));
  return report;
}

function extractKept(
  extractor: Extractor,
  input: PageInput,
  { cardUrl, seenAt, digest }: KeptPage,
): DatedOutcome & { digest?: string } {
  try {
    const page = input.url ? storable(readView(extractor, input), cardUrl) : extractor.extract(input);
    return { page, seenAt, digest };
  } catch (error) {
    return { page: { source: input.source, error: (error as Error).message }, seenAt };
  }
}
