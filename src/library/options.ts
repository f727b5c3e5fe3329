/** The options of `Polyglean`'s methods: of those that the layers below take, the ones that users may rely on. */
import type { CrawlOptions as AllCrawlOptions } from '../crawl/crawl.ts';
import type { DiscoverOptions as AllDiscoverOptions } from '../crawl/discover/discover.ts';
import type { Engines } from '../crawl/discover/search/engines.ts';
import type { KeepFreshOptions as AllKeepFreshOptions } from '../crawl/keep-fresh.ts';
import type { PipelineOptions } from '../input/pipeline.ts';
import type { QueryOptions as ParseOptions } from '../query/parse-query.ts';
import type { CleanUpOptions } from '../store/clean-up.ts';
import type { StoreOptions } from '../store/store.ts';

export interface OpenOptions
  extends StoreOptions,
    Pick<PipelineOptions, 'domains' | 'as' | 'weights' | 'facts' | 'threads'> {}

type Access = 'delayMs' | 'timeoutMs' | 'allowHosts' | 'env' | 'browser' | 'guarded' | 'signal' | 'onProgress';
type Scope = 'maxPages' | 'include' | 'exclude' | 'details' | 'exhaustive';

export type RefreshOptions = Pick<AllCrawlOptions, Access | 'headers'>;

export interface CrawlOptions
  extends RefreshOptions,
    Pick<AllCrawlOptions, Scope | 'concurrency' | 'warc'>,
    Pick<CleanUpOptions, 'expireAfterMs'> {}

export interface KeepFreshOptions extends CrawlOptions, Pick<AllKeepFreshOptions, 'everyMs' | 'onRound' | 'onError'> {}

type Sources = 'directories' | 'curlie' | 'languages' | 'queries' | 'queriesPerLanguage' | 'searchPages' | 'seeds';

export interface DiscoverOptions
  extends Engines,
    Pick<AllDiscoverOptions, Access | Sources | 'maxSites' | 'maxSitePages'> {}

export interface QueryOptions extends Omit<ParseOptions, 'today' | 'currency'> {
  /** Of an amount that names none. Unless given, that of the language's country, or EUR. */
  currency?: string;
  /** Applies to iterating and to `format`. Every match unless given. */
  limit?: number;
}
