/** The types that a program may want to name. Any other can be reached through a function's signature. */
export type { Phrase, Translator } from '../author/translate/translator.ts';
export type { Cluster } from '../cluster/cluster.ts';
export type { SearchProvider } from '../crawl/discover/search/search-provider.ts';
export type { DiscoveryReport } from '../crawl/discover/types.ts';
export type { CrawlReport } from '../crawl/report.ts';
export type { Extractor } from '../extract/extractor.ts';
export type { FactExtractor } from '../extract/facts/types.ts';
export type {
  Evidence,
  ExtractedRecord,
  Fields,
  Money,
  PageFailure,
  PageInput,
  PageResult,
  Place,
  Quantity,
  Value,
} from '../extract/types.ts';
export type { PipelineOptions } from '../input/pipeline.ts';
export type { Input } from '../input/read-pages.ts';
export type { Format } from '../output/formats.ts';
export type { LinkScorer, Plugin, ValueType } from '../plugins/types.ts';
export type { ServeOptions } from '../server/options.ts';
export type { Change } from '../store/history.ts';
export type { ImportReport } from '../store/import-pages.ts';
export type { Listing } from '../store/listing.ts';
export type { Alert, SavedSearch } from '../watch/types.ts';
export type { Matches } from './matches.ts';
export type { CrawlOptions, DiscoverOptions, OpenOptions, QueryOptions } from './options.ts';
