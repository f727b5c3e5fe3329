import { setMaxListeners } from 'node:events';
import type { Extractor } from '../extract/extractor.ts';
import { type Crawl, type CrawlSetup, saveSetup } from '../store/crawls.ts';
import { listSites, type Site } from '../store/sites.ts';
import type { Store } from '../store/store.ts';
import { CrawlError, noSites } from './crawl-error.ts';
import { DEFAULT_DELAY_MS, Fetcher, type FetcherOptions } from './fetch/fetcher.ts';
import { forSites } from './load-as.ts';
import { openCrawls, planSeeds, planSites, type SitePlan } from './plan.ts';
import { Renderer } from './render/renderer.ts';
import type { Tabs } from './render/tabs.ts';
import { type CrawlReport, reportOf } from './report.ts';
import type { Filters } from './scope.ts';
import { readSeed } from './seeds.ts';
import { Spider } from './spider.ts';
import type { Interpreter } from './view.ts';
import { WarcWriter } from './warc-writer.ts';

export interface CrawlOptions extends Omit<FetcherOptions, 'onExchange'>, Filters {
  /** Addresses, with or without a scheme. Without any, the fit sites that discovery stored. */
  seeds?: string[];
  /** The most pages to fetch from each site in one run. */
  maxPages?: number;
  /** Open the detail pages of listed records. True unless given. */
  details?: boolean;
  /** Give no kind of link up. */
  exhaustive?: boolean;
  /** How many sites are crawled side by side. */
  concurrency?: number;
  /** A WARC file to add each answer to. */
  warc?: string;
  /** The path of Chromium, or false for no rendering. It is looked for on PATH unless given. */
  browser?: string | false;
  /** Called after each page, with a way to get the sites' reports so far. */
  onProgress?: (reports: () => CrawlReport[]) => void;
  /** @internal Extracts each page in place of `extractor`, which still reads its language and links. */
  interpret?: Interpreter;
  /** @internal Without seeds, these of the stored sites in place of all. */
  sites?: Site[];
  /** Fetch the seeds under the guard of any other address, as for seeds that strangers give. */
  guarded?: boolean;
  /** @internal In place of seeds. */
  plans?: SitePlan[];
  /** @internal Names one pass. A call with the ticket of a pass that has ended does nothing. */
  ticket?: string;
  /** @internal */
  tabs?: Tabs;
}

const DEFAULT_CONCURRENCY = 32;

/**
 * Spiders sites and stores their listings. The same call goes on after an interruption, and refreshes what had ended.
 * A site that fails says so in its report. When `signal` aborts, the reports so far are returned.
 */
export async function crawl(store: Store, given: Extractor, options: CrawlOptions = {}): Promise<CrawlReport[]> {
  const extractor = forSites(given);
  const {
    include = [],
    exclude = [],
    details = true,
    exhaustive = false,
    maxPages = Number.POSITIVE_INFINITY,
  } = options;
  const domains = extractor.ontology.domains.map(({ name }) => name);
  const { plans, allowHosts } = await planRun(store, domains, options);
  const stop = new AbortController();
  const signal = options.signal ? AbortSignal.any([stop.signal, options.signal]) : stop.signal;
  setMaxListeners(0, signal);

  let warc: WarcWriter | undefined;
  const onExchange: FetcherOptions['onExchange'] = options.warc ? (exchange) => warc!.addExchange(exchange) : undefined;
  const fetcher = openFetcher({ ...options, allowHosts, signal, onExchange });
  const renderer = new Renderer(fetcher, {
    browser: options.browser,
    tabs: options.tabs,
    delayMs: options.delayMs ?? DEFAULT_DELAY_MS,
    signal,
    onRendered: (page) => warc?.addRendered(page),
  });
  try {
    if (options.warc) warc = WarcWriter.open(options.warc);
    const settings = { include, exclude, details, exhaustive, as: extractor.isForced };
    const sites = plans.map(({ site }) => site);
    const crawls = await store.writeSites(sites, async (db) => {
      const opened = await openCrawls(db, plans, domains, settings, options.ticket);
      for (const [index, one] of opened.entries()) await saveSetup(db, one, setupOf(plans[index]!, extractor, options));
      return opened;
    });
    const reports = (): CrawlReport[] => crawls.map(reportOf);
    // An archive needs the pages themselves, which an answer of 304 leaves out.
    const tools = { store, extractor, fetcher, renderer, isConditional: !warc, interpret: options.interpret };
    const onStep = (): void => options.onProgress?.(reports);
    const spiderOptions = {
      include,
      exclude,
      details,
      exhaustive,
      maxPages,
      signal,
      onStep,
      allowHosts: options.allowHosts,
    };
    const pending = crawls.entries();
    const work = async (): Promise<void> => {
      for (const [index, one] of pending as Iterable<[number, Crawl]>) {
        if (one.state === 'unfinished') await (await Spider.load(one, plans[index]!, tools, spiderOptions)).run();
      }
    };
    const workers = Array.from({ length: Math.min(plans.length, options.concurrency ?? DEFAULT_CONCURRENCY) }, work);
    // A store that fails one site fails them all, so the first fault stops the others.
    await Promise.all(workers.map((worker) => worker.catch((error) => signal.aborted || stop.abort(error))));
    stop.signal.throwIfAborted();
    return reports();
  } finally {
    await Promise.all([renderer.close(), fetcher.close()]);
    warc?.close();
  }
}

/** The user's own seeds may be private. Sites that discovery came across may not. */
async function planRun(
  store: Store,
  domains: string[],
  { seeds: typed = [], allowHosts = [], headers = {}, sites, plans: given, guarded }: CrawlOptions,
): Promise<{ plans: SitePlan[]; allowHosts: string[] }> {
  if (given) return { plans: given, allowHosts };
  if (typed.length === 0) {
    const plans = planSites(sites ?? (await store.read((db) => listSites(db, { domains, fit: true }))));
    if (plans.length > 0) return { plans, allowHosts };
    throw noSites();
  }
  // Headers may hold secrets, which must not fall back to an open connection.
  const hasHeaders = Object.keys(headers).length > 0;
  const seeds = typed.map(readSeed).map(({ url, mayBeHttp }) => ({ url, mayBeHttp: mayBeHttp && !hasHeaders }));
  const plans = planSeeds(seeds);
  return { plans, allowHosts: guarded ? allowHosts : [...allowHosts, ...plans.flatMap(originsOf)] };
}

function originsOf({ seeds, mayBeHttp }: SitePlan): string[] {
  const addresses = [...seeds, ...[...mayBeHttp].map((seed) => seed.replace('https:', 'http:'))];
  return [...new Set(addresses.map((address) => new URL(address).origin))];
}

function setupOf(plan: SitePlan, { ontology, isForced }: Extractor, options: CrawlOptions): CrawlSetup {
  const { include = [], exclude = [], details = true, exhaustive = false, maxPages, delayMs } = options;
  const { seeds = [], allowHosts = [], guarded, headers = {} } = options;
  return {
    plan: { seeds: plan.seeds, isWholeSite: plan.isWholeSite, mayBeHttp: [...plan.mayBeHttp] },
    domains: Object.fromEntries(ontology.domains.map(({ name, builtIn, folder }) => [name, builtIn ? name : folder])),
    ...{ isForced, include, exclude, details, exhaustive, delayMs },
    maxPages: Number.isFinite(maxPages) ? maxPages : undefined,
    allowHosts: guarded ? [] : [...new Set([...allowHosts, ...(seeds.length > 0 ? originsOf(plan) : [])])],
    hasHeaders: Object.keys(headers).length > 0,
  };
}

function openFetcher(options: FetcherOptions): Fetcher {
  try {
    return new Fetcher(options);
  } catch (error) {
    // The text of a proxy's address is left out, since it may hold a password.
    const cause = error instanceof RangeError ? error.message : 'HTTP_PROXY or HTTPS_PROXY is not a valid address';
    throw new CrawlError(`${cause}.`);
  }
}
