import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Job, WaitingError } from 'bullmq';
import { Tabs } from '../crawl/render/tabs.ts';
import { routeLanguage } from '../store/routed-languages.ts';
import { Cluster } from './cluster.ts';
import { ClusterError } from './cluster-error.ts';
import { ExtractionService } from './extraction-service.ts';
import { Extractors } from './extractors.ts';
import { DEFAULT_LEASE_MS, extractQueue, ROLES, type Role } from './job-options.ts';
import { type Listener, listen } from './operations/listen.ts';
import { jsonLog, type Log } from './operations/log.ts';
import { operationsRoutes } from './operations/routes.ts';
import { workerMetrics } from './operations/worker-metrics.ts';
import { PageRouter } from './page-router.ts';
import { persist } from './persist.ts';
import type { JobWorker } from './queues.ts';
import type { JobData } from './requests.ts';
import type { JobHandler, WorkerContext } from './roles/context.ts';
import { discoverRole } from './roles/discover.ts';
import { extractRole } from './roles/extract.ts';
import { maintainRole, scheduleChores } from './roles/maintain.ts';
import { spiderRole } from './roles/spider.ts';
import { routeTag } from './route-tag.ts';

export interface WorkerOptions {
  /** `postgres://…` */
  db: string;
  /** By default all or, with `languages` or `extractor`, only `extract`. */
  roles?: Role[];
  /** From now on, pages in these languages go to the workers that name them, and to no others. */
  languages?: string[];
  /** The address of a service that speaks `POST /api/extract`, which then extracts this worker's pages. */
  extractor?: string;
  extractorToken?: string;
  /** How many sites it crawls side by side. */
  concurrency?: number;
  /** How long a silent worker keeps its jobs. */
  leaseMs?: number;
  /** For `maintain`: mark every listing as gone that has not been seen for so long. */
  expireAfterMs?: number;
  /** The path of Chromium, or false for no rendering. */
  browser?: string | false;
  /** Where to serve health and metrics. Without a port, nowhere. */
  port?: number;
  host?: string;
  log?: Log;
  /** Gives up waiting for a database that is not there yet. */
  signal?: AbortSignal;
}

export interface RunningWorker {
  /** Of its health and metrics. */
  url?: string;
  /** Takes no more jobs, finishes the pages in hand, and leaves the rest to other workers. */
  close(): Promise<void>;
}

const DEFAULT_CONCURRENCY = 32;
const PAGES_AT_ONCE = 8;
/** Within the ten seconds that Docker allows. */
const DRAIN_MS = { gentle: 5000, longest: 9000 };
/** A job whose worker died this often may be what kills them. */
const MAX_DEATHS = 10;

export async function startWorker(options: WorkerOptions): Promise<RunningWorker> {
  const { db, extractor, extractorToken, leaseMs = DEFAULT_LEASE_MS, log = jsonLog() } = options;
  const { signal = new AbortController().signal } = options;
  const languages = [...new Set(options.languages?.map(routeTag))];
  const isSpecial = languages.length > 0 || extractor !== undefined;
  const roles: readonly Role[] = options.roles ?? (isSpecial ? ['extract'] : ROLES);
  if (isSpecial && !roles.includes('extract'))
    throw new ClusterError('A language or an extractor needs the role "extract".');
  const service = extractor === undefined ? undefined : new ExtractionService(extractor, extractorToken);

  const start = async (): Promise<RunningWorker> => {
    const worker = new ClusterWorker(await Cluster.open(db), { ...options, leaseMs, log });
    const { context } = worker;
    try {
      for (const language of languages) await context.store.write((db) => routeLanguage(db, language));
      if (roles.includes('maintain')) {
        await scheduleChores(context);
        await worker.take('maintain', maintainRole(context), 1);
      }
      if (roles.includes('discover')) await worker.take('discover', discoverRole(context), 1);
      if (roles.includes('spider')) {
        const router = new PageRouter(context, roles.includes('extract') && !isSpecial);
        await worker.take('spider', spiderRole(context, router), options.concurrency ?? DEFAULT_CONCURRENCY);
      }
      for (const queue of languages.length > 0 ? languages.map(extractQueue) : [extractQueue()]) {
        if (roles.includes('extract')) await worker.take(queue, extractRole(context, service), PAGES_AT_ONCE);
      }
      await worker.run(options);
    } catch (error) {
      await worker.close();
      throw error;
    }
    log.info('worker started', { store: context.store.name, roles, languages, url: worker.url });
    return worker;
  };
  return persist(start, signal, log);
}

class ClusterWorker implements RunningWorker {
  readonly context: WorkerContext;
  readonly #cluster: Cluster;
  readonly #draining = new AbortController();
  readonly #workers: JobWorker[] = [];
  #listener?: Listener;
  #closing?: Promise<void>;

  constructor(
    cluster: Cluster,
    { leaseMs, log, browser, expireAfterMs }: WorkerOptions & { leaseMs: number; log: Log },
  ) {
    const { store, queues } = cluster;
    const draining = this.#draining.signal;
    setMaxListeners(0, draining);
    this.#cluster = cluster;
    this.context = {
      ...{ store, queues, log, leaseMs, draining, expireAfterMs },
      ...{ extractors: new Extractors(store), tabs: new Tabs(browser), metrics: workerMetrics(cluster) },
    };
  }

  get url(): string | undefined {
    return this.#listener?.url;
  }

  async take<Data extends JobData>(queue: string, handle: JobHandler<Data>, concurrency: number): Promise<void> {
    const { queues, leaseMs, log, metrics } = this.context;
    const timing = { lockDuration: leaseMs, stalledInterval: Math.ceil(leaseMs / 3), runRetryDelay: 1000 };
    const process = (job: Job, _token?: string, signal?: AbortSignal): Promise<unknown> =>
      this.#process(job, handle, signal!);
    const worker = queues.worker(queue, process, { ...timing, concurrency, maxStalledCount: MAX_DEATHS });
    this.#workers.push(worker);
    worker.on('error', (error) => log.warn(error.message, { queue }));
    worker.on('stalled', (job) => log.warn('job of a silent worker queued again', { queue, job }));
    worker.on('lockRenewalFailed', (jobs) => {
      for (const id of jobs) worker.cancelJob(id);
    });
    worker.on('completed', () => metrics.jobs.inc({ queue, outcome: 'completed' }));
    worker.on('failed', (job, error) => {
      metrics.jobs.inc({ queue, outcome: 'failed' });
      const fields = { queue, job: job?.id, about: job?.data.about, attempt: job?.attemptsMade, error: error.message };
      if (job?.finishedOn) log.error('job set aside', fields);
      else log.warn('job failed, and will be tried again', fields);
    });
    await queues.explaining(worker.waitUntilReady());
  }

  async run({ port, host = '127.0.0.1' }: WorkerOptions): Promise<void> {
    const { store, metrics, draining, log } = this.context;
    if (port !== undefined)
      this.#listener = await listen(operationsRoutes(store, metrics.registry, draining), port, host);
    for (const worker of this.#workers) worker.run().catch((error) => log.error(error.message, { queue: worker.name }));
  }

  close(): Promise<void> {
    this.#closing ??= this.#drain();
    return this.#closing;
  }

  async #process<Data extends JobData>(
    job: Job<Data>,
    handle: JobHandler<Data>,
    signal: AbortSignal,
  ): Promise<unknown> {
    try {
      return await persist(() => handle(job, signal), signal, this.context.log);
    } catch (error) {
      if (!signal.aborted || (error as Error).name === 'DelayedError') throw error;
      // Being stopped is no failure. Where the lease is lost, the job is another's already.
      await job.moveToWait(job.token).catch(() => {});
      throw new WaitingError();
    }
  }

  async #drain(): Promise<void> {
    this.#draining.abort();
    const hurry = setTimeout(() => {
      for (const worker of this.#workers) worker.cancelAllJobs();
    }, DRAIN_MS.gentle);
    const closed = Promise.all(this.#workers.map((worker) => worker.close())).then(() => this.#cluster.close());
    // With the database away nothing can be handed over, and the leases run out instead.
    await Promise.race([closed, sleep(DRAIN_MS.longest, undefined, { ref: false })]);
    clearTimeout(hurry);
    await Promise.all([this.context.tabs.close(), this.#listener?.close()]);
  }
}
