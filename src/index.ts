/** The public API. `docs/library.md` is its reference, and a test holds the two together. */
export { Pipeline } from './input/pipeline.ts';
export { loadExtractor } from './learn/load-extractor.ts';
export * as corpora from './library/corpora.ts';
export * as domains from './library/domains.ts';
export { formatPages } from './library/format-pages.ts';
export { Polyglean } from './library/polyglean.ts';
export { openCluster, serve, serveMcp, startSampleWeb, startWorker, updateRates } from './library/services.ts';
export type * from './library/types.ts';
export { loadPlugins, usePlugins } from './plugins/plugins.ts';
export { QueryError } from './query/query-error.ts';
