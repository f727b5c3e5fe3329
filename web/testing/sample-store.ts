import { type SampleWebOptions, startSampleWeb } from '../../demo/sample-web.ts';
import { SAMPLE_DOMAINS } from '../../demo/types.ts';
import { crawl } from '../../src/crawl/crawl.ts';
import { loadExtractor } from '../../src/learn/load-extractor.ts';
import { groupDuplicates } from '../../src/store/duplicates/group-duplicates.ts';
import { Store } from '../../src/store/store.ts';

/** Crawls sites of the sample web into a store, and again after each of `pauses` days. Then groups duplicates. */
export async function fillStore(db: string, sites: SampleWebOptions, pauses: number[] = []): Promise<void> {
  const web = await startSampleWeb({ ...sites, log: false });
  const store = await Store.open(db);
  try {
    const extractor = await loadExtractor({ domains: [...SAMPLE_DOMAINS] });
    const seeds = web.sites.map(({ url }) => url);
    for (const days of [0, ...pauses]) {
      web.advance(days);
      await crawl(store, extractor, { seeds, delayMs: 0, env: {}, allowHosts: web.hosts, browser: false });
    }
    await groupDuplicates(store, { ontology: extractor.ontology });
  } finally {
    await Promise.all([web.close(), store.close()]);
  }
}
