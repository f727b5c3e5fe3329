import { reextract } from '../../crawl/reextract.ts';
import type { Extractor } from '../../extract/extractor.ts';
import { CorpusError, checkedRecord, type LabelledPage } from '../../learn/corpus.ts';
import { inputOf } from '../../learn/evaluation/labels.ts';
import { teach } from '../../learn/teach.ts';
import { PageError } from '../../page/page-error.ts';
import type { Store } from '../../store/store.ts';
import { saveWrapper } from '../../store/wrappers.ts';

export interface TeachingReport {
  /** How many wrappers were made. */
  taught: number;
  /** How many stored pages of their sites were read again, and how many listings that changed or added. */
  pages: number;
  changed: number;
  /** Why pages taught nothing. */
  failures: string[];
}

/** More add time, and next to nothing else. */
const RECORDS_A_PAGE = 6;

/** Makes a wrapper of each labelled page that has records, and reads its site's stored pages again. */
export async function teachSites(
  store: Store,
  extractor: Extractor,
  labelled: LabelledPage[],
): Promise<TeachingReport> {
  const report: TeachingReport = { taught: 0, pages: 0, changed: 0, failures: [] };
  const sites = new Set<string>();
  for (const page of labelled.filter(({ records }) => records.length > 0)) {
    try {
      const records = page.records.slice(0, RECORDS_A_PAGE).map((record) => checkedRecord(record, page.scored));
      const kind = page.kind === 'list' ? 'list' : 'detail';
      const { wrapper, page: result } = teach(extractor, inputOf(page), { domain: page.domain!, kind, records });
      await store.write((db) => saveWrapper(db, wrapper));
      if (result.url) sites.add(result.url);
      report.taught++;
    } catch (error) {
      if (!(error instanceof CorpusError || error instanceof PageError)) throw error;
      report.failures.push(error.message.startsWith(page.id) ? error.message : `${page.id}: ${error.message}`);
    }
  }
  if (sites.size === 0) return report;
  const { pages, added, updated } = await reextract(store, extractor, { sites: [...sites] });
  return { ...report, pages, changed: added + updated };
}
