// Parses the given sites and follows their links, and does nothing else. Its queue stays in memory, which is its fastest.
import { CheerioCrawler, Configuration, log } from '@crawlee/cheerio';

log.setLevel(log.LEVELS.OFF);
const [glob, ...seeds] = process.argv.slice(2);
const crawler = new CheerioCrawler(
  {
    minConcurrency: seeds.length,
    maxConcurrency: seeds.length,
    maxRequestRetries: 0,
    async requestHandler({ enqueueLinks }) {
      await enqueueLinks({ strategy: 'same-origin', globs: [glob] });
    },
  },
  new Configuration({ persistStorage: false }),
);
await crawler.run(seeds);
