import type { PageFailure } from '../extract/types.ts';
import type { DatedOutcome } from '../input/pipeline.ts';
import { isFailure } from '../input/source-page.ts';
import type { Ontology } from '../ontology/types.ts';
import type { SaveCounts, SeenPage } from './save-listings.ts';
import type { Store } from './store.ts';

export interface ImportReport extends SaveCounts {
  pages: number;
  failures: PageFailure[];
}

/** Large enough that commits cost little, small enough that another writer never waits long. */
const BATCH_RECORDS = 2000;
const BATCH_MS = 2000;

/** Stores pages as they come, a batch to a transaction. An import that was interrupted can simply be run again. */
export async function importPages(
  store: Store,
  pages: AsyncIterable<DatedOutcome>,
  ontology: Ontology,
): Promise<ImportReport> {
  const report: ImportReport = { pages: 0, added: 0, updated: 0, unchanged: 0, failures: [] };
  const batch: SeenPage[] = [];
  let records = 0;
  let savedAt = performance.now();
  const save = async (): Promise<void> => {
    if (batch.length === 0) return;
    const counts = await store.add(batch.splice(0), ontology);
    for (const name of ['added', 'updated', 'unchanged'] as const) report[name] += counts[name];
    records = 0;
    savedAt = performance.now();
  };
  for await (const { page, seenAt } of pages) {
    if (isFailure(page)) {
      report.failures.push(page);
      continue;
    }
    report.pages++;
    records += page.records.length;
    if (page.records.length > 0) batch.push({ page, seenAt });
    if (records >= BATCH_RECORDS || performance.now() - savedAt > BATCH_MS) await save();
  }
  await save();
  return report;
}
