/** What can be asked of the cluster, and the jobs that it becomes. */
import { hash } from 'node:crypto';
import type { CrawlOptions } from '../crawl/crawl.ts';
import type { DiscoverOptions } from '../crawl/discover/discover.ts';
import type { OrderName } from '../store/crawl-orders.ts';

export interface ExtractorChoice {
  /** Built-in names or folders. By default, all built-in domains. */
  domains?: string[];
  /** The records of these sites all belong to this domain. */
  as?: string;
  /** A file that `polyglean train` wrote. */
  weights?: string;
}

/** An `ExtractorChoice` that any machine can load. */
export interface Recipe {
  /** By name. Those in the bundle are the user's, and the others built in. */
  domains: string[];
  isForced: boolean;
  bundle?: string;
}

type CrawlSettings = Pick<
  CrawlOptions,
  | 'seeds'
  | 'maxPages'
  | 'details'
  | 'exhaustive'
  | 'include'
  | 'exclude'
  | 'delayMs'
  | 'timeoutMs'
  | 'allowHosts'
  | 'headers'
> & { browser?: false };

type DiscoverySettings = Pick<
  DiscoverOptions,
  | ('domain' | 'directories' | 'curlie' | 'seeds' | 'languages' | 'queries' | 'queriesPerLanguage' | 'searchPages')
  | ('maxSites' | 'maxSitePages' | 'delayMs' | 'allowHosts')
> & {
  browser?: false;
  /** The address of a SearXNG instance. */
  searxng?: string;
  /** Search with Brave. The key is the worker's `BRAVE_API_KEY`. */
  brave?: { url?: string };
};

export type CrawlRequest = CrawlSettings & ExtractorChoice;
export type DiscoveryRequest = DiscoverySettings & Omit<ExtractorChoice, 'as'>;

/** `about` is all that is ever shown of a job, since the rest may hold passwords. */
export interface JobData {
  about: string;
}

/** Becomes an order for each site. */
export interface PlanJob extends JobData, CrawlSettings {
  recipe: Recipe;
}

/** One site's share of a plan. */
export type SiteRequest = Omit<PlanJob, 'about'> & Pick<CrawlOptions, 'sites'>;

export interface SiteJob extends JobData {
  site: string;
  /** Its crawl rests until this page has been extracted. */
  waitsFor?: WaitingPage;
}

export interface WaitingPage {
  queue: string;
  id: string;
}

export interface PageJob extends JobData {
  order: OrderName;
  recipe: Recipe;
  /** A packed `PageInput`. */
  page: string;
}

export interface DiscoveryJob extends JobData, DiscoverySettings {
  recipe: Recipe;
}

export const digest = (value: unknown): string => hash('sha256', JSON.stringify(value)).slice(0, 20);

/** Two requests with one key are the same crawl, though its pace, limits or domains' files may have changed. */
export function crawlKey({ seeds = [], recipe, include = [], exclude = [], details, exhaustive }: SiteRequest): string {
  const { domains, isForced } = recipe;
  return digest([seeds.toSorted(), domains.toSorted(), isForced, include, exclude, details !== false, !!exhaustive]);
}
