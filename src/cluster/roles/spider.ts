import { DelayedError, type Job, UnrecoverableError } from 'bullmq';
import { crawl } from '../../crawl/crawl.ts';
import type { CrawlReport } from '../../crawl/report.ts';
import type { Interpreter } from '../../crawl/view.ts';
import { closeOrder, type DueOrder, dueOrders, forgetOrder } from '../../store/crawl-orders.ts';
import { orderCrawl, queueSites } from '../orders.ts';
import type { Errand, PageRouter } from '../page-router.ts';
import type { PlanJob, SiteJob, SiteRequest, WaitingPage } from '../requests.ts';
import { sharedPace } from '../shared-pace.ts';
import type { JobHandler, WorkerContext } from './context.ts';

/** Then a site goes to the back of the queue, so that large ones keep no others waiting and new workers get a share. */
const LEASES_IN_A_TURN = 10;

/** They may be secrets, which are kept no longer than their crawl needs them. */
const hasHeaders = ({ request }: DueOrder): boolean => Object.keys(JSON.parse(request).headers ?? {}).length > 0;

export function spiderRole(context: WorkerContext, router: PageRouter): JobHandler<PlanJob | SiteJob> {
  return (job, signal) =>
    job.name === 'plan'
      ? orderCrawl(context.store, context.queues, job.data as PlanJob)
      : new SiteTurn(context, router, job as Job<SiteJob>, signal).run();
}

/** A worker's time with one site. All progress is in the store, so it may end anywhere. */
class SiteTurn {
  readonly #context: WorkerContext;
  readonly #router: PageRouter;
  readonly #job: Job<SiteJob>;
  readonly #stop = new AbortController();
  readonly #signal: AbortSignal;
  readonly #endsAt: number;
  #waitsFor?: WaitingPage;

  constructor(context: WorkerContext, router: PageRouter, job: Job<SiteJob>, signal: AbortSignal) {
    this.#context = context;
    this.#router = router;
    this.#job = job;
    this.#signal = AbortSignal.any([signal, this.#stop.signal]);
    this.#endsAt = performance.now() + LEASES_IN_A_TURN * context.leaseMs;
  }

  async run(): Promise<void> {
    const { store, log } = this.#context;
    const { site, waitsFor } = this.#job.data;
    if (waitsFor && (await this.#router.isWaiting(waitsFor))) return this.#rest();
    const stopped: CrawlReport[] = [];
    // As a write, it waits for the one that placed the orders and made this job.
    for (const order of await store.writeSites([site], (db) => dueOrders(db, site))) {
      const report = await this.#crawl(order);
      if (this.#waitsFor) return this.#waitForExtractor(this.#waitsFor);
      if (report.state === 'unfinished') return this.#handOver();
      const { state, pages, listings, added, note } = report;
      log.info('crawl ended', { site, state, pages, listings, added, note });
      if (['paused', 'blocked', 'unreachable'].includes(state)) stopped.push(report);
      else await store.writeSites([site], (db) => (hasHeaders(order) ? forgetOrder : closeOrder)(db, order));
    }
    const paused = stopped.find(({ state }) => state === 'paused');
    if (paused) return this.#handOver(Date.parse(paused.retryAt!) - Date.now());
    // A site that has shut us out is not asked again until the user says so.
    for (const { state, note } of stopped) throw new (state === 'blocked' ? UnrecoverableError : Error)(note ?? state);
  }

  async #crawl(order: DueOrder): Promise<CrawlReport> {
    const { store, extractors, tabs, metrics, draining } = this.#context;
    const { recipe, ...request }: SiteRequest = JSON.parse(order.request);
    const extractor = await extractors.of(recipe);
    const signal = this.#signal;
    const onDown = (page: WaitingPage): void => {
      this.#waitsFor = page;
      this.#stop.abort();
    };
    const errand: Errand = { order, recipe, signal, onDown };
    const interpret: Interpreter = async (input, reading) => {
      const queue = await this.#router.queueFor(reading.page.language, signal);
      const page = queue ? await this.#router.extract(queue, input, errand) : extractor.interpret(reading);
      metrics.records.inc(page.records.length);
      return page;
    };
    const [report] = await crawl(store, extractor, {
      ...request,
      ...{ signal, interpret, ticket: order.ticket, pace: sharedPace(this.#context, signal, request.timeoutMs) },
      tabs: request.browser === false ? undefined : tabs,
      onProgress: () => {
        metrics.pages.inc();
        if (draining.aborted || performance.now() > this.#endsAt) this.#stop.abort();
      },
    });
    return report!;
  }

  /** A new job, which starts when this one ends, and with no failures counted against it. */
  #handOver(delayMs = 0): Promise<void> {
    return queueSites(this.#context.queues, [this.#job.data.site], { delay: Math.max(0, delayMs) });
  }

  async #waitForExtractor(waitsFor: WaitingPage): Promise<never> {
    const { data } = this.#job;
    this.#context.log.warn('site waits for its extractor', { site: data.site, queue: waitsFor.queue });
    await this.#context.queues.explaining(this.#job.updateData({ ...data, waitsFor }));
    return this.#rest();
  }

  async #rest(): Promise<never> {
    const { queues, leaseMs } = this.#context;
    await queues.explaining(this.#job.moveToDelayed(Date.now() + Math.ceil(leaseMs / 3), this.#job.token));
    throw new DelayedError();
  }
}
