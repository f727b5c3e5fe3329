/** Crawls and discoveries that the API starts. Whoever uses it gives addresses, but only the operator allows hosts. */
import { type CrawlOptions, crawl } from '../crawl/crawl.ts';
import { CrawlError } from '../crawl/crawl-error.ts';
import { checkRefresh, refreshDataset } from '../crawl/datasets.ts';
import { discover } from '../crawl/discover/discover.ts';
import { planSeeds } from '../crawl/plan.ts';
import { type CrawlReport, crawlReports } from '../crawl/report.ts';
import { parseSeed, readSeed, type Seed } from '../crawl/seeds.ts';
import { FetchError } from '../input/fetch-error.ts';
import { AddressGuard } from '../input/guard.ts';
import { siteName } from '../page/site-name.ts';
import { pluginsInUse } from '../plugins/plugins.ts';
import { cleanUp } from '../store/clean-up.ts';
import { DatasetError } from '../store/datasets.ts';
import { listSites } from '../store/sites.ts';
import { isActive, type Job, type Jobs } from './jobs.ts';
import type { Services } from './services.ts';

export interface CrawlOrder extends Pick<CrawlOptions, 'maxPages' | 'details' | 'delayMs'> {
  addresses?: string[];
  /** Names of sites that discovery found. */
  discovered?: string[];
  domain?: string;
}

export interface DiscoveryOrder {
  domain: string;
  directories?: string[];
  like?: string[];
  search?: boolean;
  languages?: string[];
  maxSites?: number;
  delayMs?: number;
}

export class SourceJobs {
  readonly #services: Services;
  readonly #jobs: Jobs;

  constructor(services: Services, jobs: Jobs) {
    this.#services = services;
    this.#jobs = jobs;
  }

  /** One job for each site, so that each can be stopped by itself. */
  async crawl({ addresses = [], discovered = [], domain, ...settings }: CrawlOrder): Promise<Job[]> {
    const { store } = this.#services;
    if (addresses.length + discovered.length === 0) throw new CrawlError('Give the address of a site.');
    if (domain) await this.#services.domain(domain);
    const plans = planSeeds(await this.#seedsOf(addresses));
    const fit = discovered.length > 0 ? await store.read((db) => listSites(db, { fit: true })) : [];
    const found = [...new Set(discovered)].map((name) => {
      const sites = fit.filter(({ url }) => siteName(new URL(url).host) === name);
      if (sites.length === 0) throw new DatasetError(`Discovery has not found ${name}.`);
      return { site: name, domains: sites.map((site) => site.domain), where: { sites } };
    });
    const typed = plans.map((plan) => ({
      site: plan.site,
      domains: domain ? [domain] : undefined,
      where: { plans: [plan] },
    }));
    return [...typed, ...found].map(({ site, domains, where }) =>
      this.#startCrawl(site, async (options) =>
        crawl(store, await this.#services.extractor({ domains }), { ...settings, ...where, ...options }),
      ),
    );
  }

  async refresh(name: string): Promise<Job> {
    const { site } = await checkRefresh(this.#services.store, name);
    return this.#jobs.all.find((job) => job.subject === site && isActive(job)) ?? this.#startRefresh(site);
  }

  /** A site that cannot be refreshed gets a failed job, which tells why. */
  async refreshAll(olderThanMs: number): Promise<Job[]> {
    const isRecent = (time: string): boolean => Date.now() - Date.parse(time) < olderThanMs;
    const crawls = await crawlReports(this.#services.store);
    const due = new Set(crawls.filter(({ updatedAt }) => !isRecent(updatedAt)).map(({ site }) => site));
    // Another program may be at it, and would lose its crawl to this one.
    for (const { site, state, updatedAt } of crawls)
      if (state === 'unfinished' && isRecent(updatedAt)) due.delete(site);
    for (const job of this.#jobs.all) if (isActive(job) || isRecent(job.endedAt!)) due.delete(job.subject);
    return [...due].map((site) => this.#startRefresh(site));
  }

  async discover({ domain, directories = [], like = [], search, ...settings }: DiscoveryOrder): Promise<Job> {
    const { store, options } = this.#services;
    const { searxng, braveKey, allowHosts } = options;
    await this.#services.domain(domain);
    const { searchProviders } = pluginsInUse();
    if (search && !searxng && !braveKey && searchProviders.length === 0)
      throw new CrawlError('To search, start the server with SEARXNG_URL or BRAVE_API_KEY set.');
    if (!search && directories.length + like.length === 0) throw new CrawlError('Say where to look.');
    const hrefs = async (typed: string[]): Promise<string[]> => (await this.#seedsOf(typed)).map(({ url }) => url.href);
    const where = { directories: await hrefs(directories), seeds: await hrefs(like) };
    return this.#jobs.start('discover', domain, async (job, signal) => {
      const extractor = await this.#services.extractor({ domains: [domain] });
      const engines = search ? { searxng, brave: braveKey ? { key: braveKey } : undefined } : { providers: [] };
      const report = await discover({
        ...{ ...settings, ...where, domain, extractor, store, allowHosts, signal, guarded: true },
        ...engines,
        onProgress: (discovery) => Object.assign(job, { discovery }),
      });
      job.errors.push(...new Set([...report.warnings, ...report.startPoints.flatMap(({ error }) => error ?? [])]));
    });
  }

  #startRefresh(site: string): Job {
    const services = this.#services;
    return this.#startCrawl(site, (options) =>
      refreshDataset(services.store, site, { ...options, extractorFor: (choice) => services.extractor(choice) }),
    );
  }

  #startCrawl(site: string, run: (options: CrawlOptions) => Promise<CrawlReport[]>): Job {
    const { store, options } = this.#services;
    return this.#jobs.start('crawl', site, async (job, signal) => {
      const onProgress = (reports: () => CrawlReport[]): void => {
        job.crawl = reports()[0];
      };
      job.crawl = (await run({ signal, onProgress, guarded: true, allowHosts: options.allowHosts })).at(-1);
      if (!signal.aborted) await cleanUp(store, await this.#services.ontology(), { signal });
    });
  }

  /** Refuses at once what the crawl would refuse. Whether a name exists is left to the crawl. */
  async #seedsOf(typed: string[]): Promise<Seed[]> {
    const guard = new AddressGuard();
    for (const host of this.#services.options.allowHosts ?? []) guard.allow(host);
    const seeds = typed.map((text) => {
      if (!parseSeed(text) && !text.includes('@')) throw new CrawlError(`"${text}" is not a web address.`);
      return readSeed(text);
    });
    for (const url of new Map(seeds.map(({ url }) => [url.origin, url])).values()) {
      await guard.addressesOf(url).catch((error) => {
        if (!(error instanceof FetchError) || error.reason !== 'private-address') return;
        throw new CrawlError(`${url.host} is a private address. Start the server with --allow-host ${url.host}.`);
      });
    }
    return seeds;
  }
}
