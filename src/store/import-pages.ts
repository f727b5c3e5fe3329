import type { PageFailure } from '../extract/types.ts';
import type { DatedOutcome } from '../input/pipeline.ts';
import { isFailure } from '../input/source-page.ts';
import type { Ontology } from '../ontology/types.ts';
import { packPageAside } from './kept-pages.ts';
import type { SaveCounts, SeenPage } from './save-listings.ts';
import type { Store } from './store.ts';

export interface ImportReport extends SaveCounts {
  pages: number;
  failures: PageFailure[];
}

/** Large enough that commits cost little, small enough that another writer never waits long. */
const BATCH_RECORDS = 2000;
const BATCH_BYTES = 32 * 2 ** 20;
const BATCH_MS = 2000;

/** Stores pages as they come, a batch to a transaction. An import that was interrupted can simply be run again. */
export async function importPages(
  store: Store,
  pages: AsyncIterable<DatedOutcome & Pick<SeenPage, 'digest' | 'dataset' | 'gave'>>,
  ontology: Ontology,
): Promise<ImportReport> {
  const report: ImportReport = { pages: 0, added: 0, updated: 0, unchanged: 0, failures: [] };
  const batch: Promise<SeenPage>[] = [];
  let records = 0;
  let bytes = 0;
  let savedAt = performance.now();
  const save = async (): Promise<void> => {
    if (batch.length === 0) return;
    const counts = await store.add(await Promise.all(batch.splice(0)), ontology);
    for (const name of ['added', 'updated', 'unchanged'] as const) report[name] += counts[name];
    records = bytes = 0;
    savedAt = performance.now();
  };
  for await (const { page, input, ...rest } of pages) {
    if (isFailure(page)) {
      report.failures.push(page);
      continue;
    }
    report.pages++;
    records += page.records.length;
    if (page.records.length > 0) {
      bytes += input?.bytes.length ?? 0;
      const packing = Promise.resolve(input && packPageAside(input, page.encoding));
      batch.push(packing.then((packed) => ({ ...rest, page, packed })));
    }
    if (records >= BATCH_RECORDS || bytes >= BATCH_BYTES || performance.now() - savedAt > BATCH_MS) await save();
  }
  await save();
  return report;
}
