export { type SampleWeb, type SampleWebOptions, startSampleWeb } from '../demo/sample-web.ts';
export { type CorpusOptions, formCorpus, keptPageSample } from './author/corpus/form-corpus.ts';
export { type Coverage, checkDomain, type DomainReport } from './author/coverage.ts';
export { AuthorError, TranslatorError } from './author/errors.ts';
export { importNotation } from './author/notation/import-notation.ts';
export { type Suggestion, suggestWords } from './author/pages/suggest.ts';
export { type NewDomainOptions, newDomain } from './author/start/new-domain.ts';
export { type DomainTraining, type TrainDomainOptions, trainDomain } from './author/train/train-domain.ts';
export { type TranslateOptions, type TranslationReport, translateDomain } from './author/translate/translate-domain.ts';
export type { Phrase, Translator } from './author/translate/translator.ts';
export { defaultTranslators, type TranslatorSettings } from './author/translate/translators.ts';
export { Cluster, type FailedJob, type QueueState, type Schedule } from './cluster/cluster.ts';
export { ClusterError } from './cluster/cluster-error.ts';
export type { CrawlRequest, DiscoveryRequest } from './cluster/requests.ts';
export { startWorker } from './cluster/start-worker.ts';
export type { RunningWorker, WorkerOptions } from './cluster/worker.ts';
export { type CrawlOptions, crawl } from './crawl/crawl.ts';
export { CrawlError } from './crawl/crawl-error.ts';
export { acceptFalls, type Dataset, listDatasets, type RefreshOptions, refreshDataset } from './crawl/datasets.ts';
export { type DiscoverOptions, type DiscoveryProgress, discover } from './crawl/discover/discover.ts';
export { DiscoveryError } from './crawl/discover/discovery-error.ts';
export { Brave, type BraveOptions } from './crawl/discover/search/brave.ts';
export type { SearchPage, SearchProvider, SearchQuery } from './crawl/discover/search/search-provider.ts';
export { Searxng } from './crawl/discover/search/searxng.ts';
export type { DiscoveryReport, Scores, Verdict } from './crawl/discover/types.ts';
export { type KeepFreshOptions, keepFresh, type Round } from './crawl/keep-fresh.ts';
export { type ReextractOptions, reextract } from './crawl/reextract.ts';
export { type CrawlReport, crawlReports } from './crawl/report.ts';
export { type FactModel, factExtractorOf } from './extract/facts/methods.ts';
export { DEFAULT_FACTS } from './extract/facts/recognized.ts';
export type { Entity, Fact, FactExtractor, Facts, RecognizedRecord, Token } from './extract/facts/types.ts';
export type {
  AnnotatedMention,
  Evidence,
  Explanation,
  ExtractedRecord,
  Fields,
  Money,
  PageFailure,
  PageResult,
  Place,
  Quantity,
  Value,
} from './extract/types.ts';
export type { Wrapper } from './extract/wrappers/types.ts';
export { type DatedOutcome, Pipeline, type PipelineOptions } from './input/pipeline.ts';
export type { Input, ReadOptions } from './input/read-pages.ts';
export { isFailure, type SourcePage } from './input/source-page.ts';
export { RatesError, type RatesUpdate, updateRates } from './input/update-rates.ts';
export { CorpusError } from './learn/corpus.ts';
export { type CorpusReport, type EvaluateOptions, evaluateCorpora } from './learn/evaluation/evaluate-corpora.ts';
export { type Trained, type TrainOptions, trainCorpora } from './learn/evaluation/train-corpora.ts';
export { trainFacts } from './learn/evaluation/train-facts.ts';
export { loadExtractor } from './learn/load-extractor.ts';
export { WeightsError } from './learn/read-weights.ts';
export { type Corrections, readSelection, type Teaching, teach } from './learn/teach.ts';
export { type McpOptions, serveMcp } from './mcp/serve-mcp.ts';
export { DomainError } from './ontology/domain-error.ts';
export { loadOntology } from './ontology/load.ts';
export type { Preference, Stereotype } from './ontology/preference.ts';
export type { Attribute, Domain, Ontology } from './ontology/types.ts';
export { explanationText } from './output/explanation.ts';
export { type FormatOptions, formatRecords } from './output/format-records.ts';
export { type Format, OutputError } from './output/formats.ts';
export { defaultsFor, type LocalizedField, localizeListing, type Preferences } from './output/localize.ts';
export { type PrintedRecord, recordOf, recordsOf } from './output/printed-record.ts';
export { type Profile, ProfileError } from './personalize/profile.ts';
export { Profiles } from './personalize/profiles.ts';
export { wishOf } from './personalize/scale.ts';
export { PluginError } from './plugins/plugin-error.ts';
export { loadPlugins, type Plugins, usePlugins } from './plugins/plugins.ts';
export type { LinkScorer, Plugin, ScoredLink, ValueType } from './plugins/types.ts';
export { type ParsedQuery, parseQuery, type QueryOptions } from './query/parse-query.ts';
export { printQuery } from './query/print-query.ts';
export { QueryError } from './query/query-error.ts';
export type { Condition, Literal, Query } from './query/syntax.ts';
export { Wording } from './query/wording.ts';
export { ServeError, type ServeOptions } from './server/options.ts';
export { type RunningServer, serve } from './server/serve.ts';
export { type Chore, type CleanUpOptions, type CleanUpReport, cleanUp } from './store/clean-up.ts';
export { copyStore } from './store/copy-store.ts';
export type { Fall } from './store/crawls.ts';
export { DatasetError } from './store/datasets.ts';
export { deleteDataset, type PruneOptions, prune } from './store/delete-listings.ts';
export { type GroupingOptions, type GroupingReport, groupDuplicates } from './store/duplicates/group-duplicates.ts';
export {
  countGroups,
  duplicatesOf,
  type GroupCounts,
  NoListingError,
  regroupAll,
  rejoinListing,
  separateListing,
  ungroupAll,
} from './store/duplicates/groups.ts';
export type { Paging } from './store/find-listings.ts';
export { type Change, historyOf } from './store/history.ts';
export { type ImportReport, importPages } from './store/import-pages.ts';
export type { Listing, Sighting } from './store/listing.ts';
export { Searcher } from './store/search/searcher.ts';
export type * from './store/search/types.ts';
export { Store, type StoreOptions } from './store/store.ts';
export { StoreError } from './store/store-error.ts';
export { deleteWrappers, loadWrappers, saveWrapper } from './store/wrappers.ts';
export { atomFeed } from './watch/feed.ts';
export { type KeepUpOptions, type KeepUpReport, keepUp } from './watch/keep-up.ts';
export { SavedSearches } from './watch/saved-searches.ts';
export {
  type Alert,
  type NewSearch,
  NoSearchError,
  type SavedSearch,
  type SearchSettings,
  type StoredAlert,
  WatchError,
} from './watch/types.ts';
