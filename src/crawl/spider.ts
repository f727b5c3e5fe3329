import { siteName } from '../page/site-name.ts';
import { type Crawl, type CrawlState, takenOver } from '../store/crawls.ts';
import { Frontier, type FrontierEntry } from '../store/frontier.ts';
import { readLinkQueues } from '../store/link-queues.ts';
import { isRoutine } from '../store/reindex-listings.ts';
import { rereadPages } from '../store/reread-pages.ts';
import type { Database } from '../store/tables.ts';
import type { Robots } from './fetch/robots.ts';
import { Harvester, mayPass } from './harvester.ts';
import { checkHealth, MIN_LOSS } from './health.ts';
import { keyOf } from './links/address.ts';
import { LinkModel, type Policy, type Queue, type Role } from './links/link-model.ts';
import type { SitePlan } from './plan.ts';
import { CHECKS, Reckoning } from './reckoning.ts';
import { type Filters, Scope } from './scope.ts';
import { SiteWrappers } from './site-wrappers.ts';
import type { SkipReason } from './skip-reasons.ts';
import { type Miss, type Tools, type Visit, Visitor } from './visitor.ts';

export interface SpiderOptions extends Filters, Policy {
  maxPages: number;
  signal: AbortSignal;
  onStep: () => void;
}

/** After this many failures in a row the spider asks whether the site still answers at all. */
const FAILURES_BEFORE_CHECK = 3;
const MAX_FAILURES_IN_A_ROW = 12;
const SEED_BATCH = 5000;
const LEFT_BEHIND: Partial<Record<Role, SkipReason>> = { facet: 'repeats', onward: 'repeats', paging: 'repeats' };

/** Crawls one site, best first, until it is exhausted or something stops it. */
export class Spider {
  readonly #crawl: Crawl;
  readonly #plan: SitePlan;
  readonly #tools: Tools;
  readonly #options: SpiderOptions;
  readonly #model: LinkModel;
  readonly #visitor: Visitor;
  readonly #harvester: Harvester;
  readonly #reckoning: Reckoning;
  #failures = 0;
  #lastGood?: FrontierEntry;
  readonly #robots = new Map<string, Robots>();

  private constructor(crawl: Crawl, plan: SitePlan, tools: Tools, options: SpiderOptions, model: LinkModel) {
    const scope = new Scope(crawl.site, plan.isWholeSite, crawl.progress.memory, options);
    this.#crawl = crawl;
    this.#plan = plan;
    this.#tools = tools;
    this.#options = options;
    this.#model = model;
    const wrappers = new SiteWrappers(tools.store);
    this.#visitor = new Visitor(tools, scope, crawl.id, wrappers);
    this.#harvester = new Harvester(crawl, scope, model, tools.extractor, wrappers);
    this.#reckoning = new Reckoning(crawl, plan, options);
  }

  static async load(crawl: Crawl, plan: SitePlan, tools: Tools, options: SpiderOptions): Promise<Spider> {
    const model = await tools.store.read(async (db) => {
      return new LinkModel(
        { ...options, provesLists: plan.isWholeSite },
        await readLinkQueues(db, crawl.id),
        await new Frontier(db, crawl.id).queueLengths(),
      );
    });
    crawl.progress.waiting = model.queues.reduce((sum, { waiting }) => sum + waiting, 0);
    return new Spider(crawl, plan, tools, options, model);
  }

  async run(): Promise<void> {
    const { progress } = this.#crawl;
    const { memory } = progress;
    const { maxPages, signal, onStep } = this.#options;
    if ((memory.retryAt ?? 0) > Date.now()) return this.#stop('paused');
    if (progress.listings > 0) memory.hasGaps = true;
    await this.#reread();
    if (progress.pages === 0) await this.#sow();
    while (this.#crawl.state === 'unfinished') {
      signal.throwIfAborted();
      const situation = { pages: progress.pages, listings: progress.listings, drought: memory.drought };
      const queue = this.#model.best(situation) ?? (await this.#checks());
      if (!queue) return this.#finish();
      if (progress.pages - memory.pagesBeforeRun >= maxPages) return this.#stop('limit');
      await this.#step(queue);
      onStep();
    }
  }

  /** A call of its own, so that a page is let go before the wait for the next. */
  async #step(queue: Queue): Promise<void> {
    const { store } = this.#tools;
    const entry = await store.read((db) => new Frontier(db, this.#crawl.id).head(queue.number));
    if (!entry) throw takenOver(this.#crawl);
    let visit = await this.#visitor.visit(entry, queue.role);
    if (this.#mayTryHttp(entry.url, visit)) {
      visit = await this.#visitor.visit({ ...entry, url: entry.url.replace('https:', 'http:') }, queue.role);
    }
    if (visit.kind === 'miss' && visit.retryAt) {
      this.#crawl.progress.memory.retryAt = visit.retryAt;
      return this.#stop('paused', visit.message);
    }
    await this.#record(entry, visit);
    // The promises that waited for this visit are on the old heap, and hold it until a full collection.
    if (visit.kind === 'page') Object.assign(visit, { views: [], compressed: undefined });
    if (visit.kind === 'miss' && mayPass(visit)) {
      if (await this.#isShutOut(visit)) return this.#stop(stateAfter(visit), `${entry.url}: ${visit.message}`);
    } else {
      this.#failures = 0;
      if (visit.kind !== 'page') return;
      this.#lastGood = entry;
      this.#robots.set(new URL(entry.url).origin, visit.robots);
    }
  }

  #record(entry: FrontierEntry, visit: Visit): Promise<void> {
    const { store, extractor } = this.#tools;
    const pages = visit.kind === 'page' ? visit.views.map(({ result }) => result) : [];
    const addresses = [
      entry.url,
      ...pages.flatMap(({ url, records }) => [url, ...records.map((record) => record.url)]),
    ];
    const domains = pages.flatMap(({ domain }) => domain ?? []);
    const mayShare = async (db: Database): Promise<boolean> =>
      domains.length === 0 || isRoutine(db, extractor.ontology, domains);
    const sites = store.engine.writeShared
      ? addresses.map((address) => siteName(URL.parse(address ?? '')?.host ?? this.#crawl.site))
      : [];
    return store.writeSites([this.#crawl.site, ...sites], (db) => this.#harvester.record(db, entry, visit), mayShare);
  }

  #reread(): Promise<void> {
    const { store, extractor, interpret } = this.#tools;
    return rereadPages(store, extractor, [this.#crawl.site], {
      extract: interpret && ((input) => interpret(input, extractor.read(input))),
      signal: this.#options.signal,
    });
  }

  #sow(): Promise<void> {
    const { seeds, site } = this.#plan;
    return this.#tools.store.writeSites([site], async (db) => {
      for (let at = 0; at < seeds.length; at += SEED_BATCH) {
        const candidates = seeds.slice(at, at + SEED_BATCH).map((url, index) => {
          const key = keyOf(new URL(url), site, [], true);
          return { key, url, role: 'seed' as const, shape: { family: 'seed', kind: '' }, rank: -at - index };
        });
        await this.#harvester.enqueue(new Frontier(db, this.#crawl.id), candidates);
      }
      await this.#harvester.save(db);
    });
  }

  /** Before it ends, a pass asks for the pages of listings that it cannot judge by their absence alone. */
  async #checks(): Promise<Queue | undefined> {
    const { id, site, progress } = this.#crawl;
    if (!progress.memory.isChecking) {
      progress.memory.isChecking = true;
      await this.#tools.store.writeSites([site], async (db) => {
        for await (const pages of this.#reckoning.pagesToCheck(db)) {
          const candidates = pages.map((url) => {
            return { key: keyOf(new URL(url), site), url, role: 'record' as const, shape: CHECKS, rank: 0 };
          });
          await this.#harvester.enqueue(new Frontier(db, id), candidates);
        }
        await this.#harvester.save(db);
      });
    }
    return this.#model.queues.find(({ family, waiting }) => family === CHECKS.family && waiting > 0);
  }

  #mayTryHttp(url: string, visit: Visit): boolean {
    return visit.kind === 'miss' && visit.reason === 'robots-unreachable' && this.#plan.mayBeHttp.has(url);
  }

  /** A few broken or closed pages are not an outage. A page that worked and no longer does is one. */
  async #isShutOut({ reason }: Miss): Promise<boolean> {
    this.#failures++;
    const { pages, waiting } = this.#crawl.progress;
    const isOnlySeed = !this.#lastGood && waiting === 0 && pages <= this.#plan.seeds.length;
    if (isOnlySeed || this.#failures >= MAX_FAILURES_IN_A_ROW) return true;
    if (this.#failures % FAILURES_BEFORE_CHECK !== 0) return false;
    if (!this.#lastGood) return reason === 'robots-unreachable';
    return (await this.#visitor.visit(this.#lastGood, 'seed')).kind === 'miss';
  }

  /** Keeps the frontier, for the next run. */
  #stop(state: CrawlState, note?: string): Promise<void> {
    this.#crawl.state = state;
    if (note) this.#crawl.progress.note = note;
    return this.#tools.store.writeSites([this.#crawl.site], (db) => this.#harvester.save(db));
  }

  #finish(): Promise<void> {
    const { progress, id } = this.#crawl;
    for (const { role, waiting } of this.#model.queues) {
      const isDetail = role === 'record' && !this.#options.details;
      if (waiting > 0) this.#harvester.count(isDetail ? 'details' : (LEFT_BEHIND[role] ?? 'unpromising'), waiting);
    }
    progress.waiting = 0;
    // A watched listing that is gone is news. Seeds that are all gone are more likely mistyped.
    const { dead = 0 } = progress.memory;
    const isAllGone = progress.skipped.gone === progress.pages && (dead === 0 || dead >= MIN_LOSS);
    this.#crawl.state = progress.memory.lost > 0 || isAllGone ? 'partial' : 'complete';
    if (progress.listings === 0 && !this.#plan.isWholeSite) {
      progress.note ??= 'No listings are at or below this address. The home page as a seed crawls the whole site.';
    }
    checkHealth(progress, this.#plan.isWholeSite);
    const mayMark = this.#crawl.state === 'complete' && progress.falls.length === 0;
    const isForbidden = (address: string): boolean => {
      const url = URL.parse(address);
      return url !== null && this.#robots.get(url.origin)?.allows(url) === false;
    };
    return this.#tools.store.write(async (db) => {
      if (mayMark) progress.gone = await this.#reckoning.markMissed(db, this.#tools.extractor.ontology, isForbidden);
      await new Frontier(db, id).clear();
      await this.#harvester.save(db);
    });
  }
}

const stateAfter = ({ reason }: Miss): CrawlState => (reason === 'blocked' ? 'blocked' : 'unreachable');
