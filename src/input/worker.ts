import { workerData } from 'piscina';
import type { PageInput } from '../extract/types.ts';
import { loadExtractor } from '../learn/load-extractor.ts';
import { loadPlugins } from '../plugins/plugins.ts';
import { extractPage, type Outcome } from './extract-page.ts';

const extractor = await loadExtractor({ ...workerData, plugins: await loadPlugins(workerData.plugins) });

/** A call without a page only tells the pool that this worker is ready. */
export default function work(page: PageInput | null): Outcome | null {
  return page && extractPage(extractor, page);
}
