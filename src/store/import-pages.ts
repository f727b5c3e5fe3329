import type { Extractor } from '../extract/extractor.ts';
import type { PageFailure, PageResult } from '../extract/types.ts';
import { siteOf } from '../extract/wrappers/template.ts';
import type { DatedOutcome } from '../input/pipeline.ts';
import { isFailure } from '../input/source-page.ts';
import type { Ontology } from '../ontology/types.ts';
import { FILES_DATASET } from './listing.ts';
import { packPageAside } from './packed-page.ts';
import { rereadPages } from './reread-pages.ts';
import type { SaveCounts } from './save-listings.ts';
import type { SeenPage } from './sighted.ts';
import type { Store } from './store.ts';

export interface ImportReport extends SaveCounts {
  pages: number;
  failures: PageFailure[];
}

/** Large enough that commits cost little, small enough that another writer never waits long. */
const BATCH_RECORDS = 2000;
const BATCH_BYTES = 32 * 2 ** 20;
const BATCH_MS = 2000;

export interface ImportOptions {
  /** Stops the reading of earlier pages by new weights. To stop the import, end `pages`. */
  signal?: AbortSignal;
}

type Imported = DatedOutcome & Pick<SeenPage, 'digest' | 'dataset' | 'gave'>;

const datasetOf = ({ url, records }: PageResult): string => siteOf({ url: url ?? records[0]?.url }) || FILES_DATASET;

/** Stores pages as they come, a batch to a transaction. An import that was interrupted can simply be run again. */
export async function importPages(
  store: Store,
  pages: AsyncIterable<Imported>,
  ontology: Ontology,
  { signal }: ImportOptions = {},
): Promise<ImportReport> {
  const report: ImportReport = { pages: 0, added: 0, updated: 0, unchanged: 0, failures: [] };
  try {
    for await (const { seen, extractor } of batchesOf(pages, report)) {
      if (extractor)
        await rereadPages(store, extractor, [...new Set(seen.map(({ page }) => datasetOf(page)))], { signal });
      const counts = await store.add(seen, ontology);
      for (const name of ['added', 'updated', 'unchanged'] as const) report[name] += counts[name];
    }
  } catch (error) {
    if (!signal?.aborted || error !== signal.reason) throw error;
  }
  return report;
}

/** The pages with records, packed to be kept. All pages are counted in `report`. */
async function* batchesOf(
  pages: AsyncIterable<Imported>,
  report: ImportReport,
): AsyncGenerator<{ seen: SeenPage[]; extractor?: Extractor }> {
  const batch: Promise<SeenPage>[] = [];
  let extractor: Extractor | undefined;
  let [records, bytes, savedAt] = [0, 0, performance.now()];
  for await (const { page, input, extractor: reader, ...rest } of pages) {
    if (isFailure(page)) {
      report.failures.push(page);
      continue;
    }
    report.pages++;
    if (page.records.length > 0) {
      extractor = reader;
      records += page.records.length;
      bytes += input?.bytes.length ?? 0;
      const edition = page.domain ? reader?.editionOf(page.domain) : undefined;
      const packing = Promise.resolve(input && packPageAside(input, page.encoding));
      batch.push(packing.then((packed) => ({ ...rest, page, packed, edition })));
    }
    const isDue = records >= BATCH_RECORDS || bytes >= BATCH_BYTES || performance.now() - savedAt > BATCH_MS;
    if (!isDue || batch.length === 0) continue;
    yield { seen: await Promise.all(batch.splice(0)), extractor };
    [records, bytes, savedAt] = [0, 0, performance.now()];
  }
  if (batch.length > 0) yield { seen: await Promise.all(batch), extractor };
}
