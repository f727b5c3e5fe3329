import type { Job } from 'bullmq';
import { sql } from 'kysely';
import { noSites } from '../crawl/crawl-error.ts';
import { Fetcher } from '../crawl/fetch/fetcher.ts';
import { readSeed } from '../crawl/seeds.ts';
import { dropOrders, repeatOrder, sitesWithDueOrders } from '../store/crawl-orders.ts';
import { isPostgres } from '../store/location.ts';
import { unrouteLanguage } from '../store/routed-languages.ts';
import { Store, type StoreOptions } from '../store/store.ts';
import { statementSized } from '../store/tables.ts';
import { ClusterError } from './cluster-error.ts';
import { DEFAULT_LEASE_MS, extractQueue, retrying } from './job-options.ts';
import { redact } from './operations/log.ts';
import { orderCrawl, queueSites } from './orders.ts';
import { queueNames } from './queue-names.ts';
import type { Queues } from './queues.ts';
import { sendRecipe } from './recipes.ts';
import {
  type CrawlRequest,
  crawlKey,
  type DiscoveryJob,
  type DiscoveryRequest,
  digest,
  type JobData,
  type PageJob,
  type PlanJob,
  type SiteJob,
} from './requests.ts';
import { routeTag } from './route-tag.ts';

export interface Repetition {
  /** Do it now, and again at this interval until it is cancelled. */
  everyMs?: number;
}

export interface QueueState {
  name: string;
  workers: number;
  waiting: number;
  active: number;
  /** Resting until a retry, the end of a site's pause, or an extractor's return. */
  delayed: number;
  failed: number;
}

export interface Schedule {
  id: string;
  about: string;
  everyMs: number;
  nextAt: string;
}

export interface FailedJob {
  /** The queue and the job's number, such as `spider/17`. */
  id: string;
  about: string;
  reason: string;
  attempts: number;
  failedAt: string;
}

const SCHEDULED = ['discover', 'spider'];

/** Hands work to the workers of a PostgreSQL store, and tells how it is going. */
export class Cluster {
  /** @internal */
  readonly store: Store;
  /** @internal */
  readonly queues: Queues;

  private constructor(store: Store, queues: Queues) {
    this.store = store;
    this.queues = queues;
  }

  static async open(location: string, options?: StoreOptions): Promise<Cluster> {
    if (!isPostgres(location)) {
      throw new ClusterError('Workers share a PostgreSQL store. Name it with --db postgres://… or POLYGLEAN_DB.');
    }
    const store = await Store.open(location, options);
    try {
      return new Cluster(store, await (await import('./queues.ts')).Queues.open(location));
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  /** Gives the number of sites that were queued or, for a repetition, the schedule's id. */
  async crawl(request: CrawlRequest, { everyMs }: Repetition = {}): Promise<{ sites?: number; schedule?: string }> {
    const { domains, as, weights, ...settings } = request;
    const hosts = [...new Set(settings.seeds?.map((seed) => readSeed(seed).url.host))];
    await checkAccess(settings);
    const recipe = await sendRecipe(this.store, { domains, as, weights });
    const where = hosts.length > 1 ? `${hosts[0]} and ${hosts.length - 1} more` : (hosts[0] ?? 'the discovered sites');
    const what = (as ?? domains) ? ` for ${recipe.domains.join(', ')}` : '';
    const plan: PlanJob = { ...settings, recipe, about: `crawl ${where}${what}` };
    if (everyMs) return { schedule: await this.#schedule('spider', crawlKey(plan), everyMs, 'plan', plan) };
    const sites = await orderCrawl(this.store, this.queues, plan);
    if (sites === 0) throw noSites();
    return { sites };
  }

  async discover(request: DiscoveryRequest, { everyMs }: Repetition = {}): Promise<{ schedule?: string }> {
    const { domains = [request.domain], weights, ...settings } = request;
    await checkAccess(settings);
    const recipe = await sendRecipe(this.store, { domains, weights });
    const domain = request.domains ? request.domain : recipe.domains[0]!;
    const job: DiscoveryJob = { ...settings, domain, recipe, about: `discover ${domain}` };
    const id = digest([settings, recipe.domains]);
    if (everyMs) return { schedule: await this.#schedule('discover', id, everyMs, 'discovery', job) };
    const options = { ...retrying(DEFAULT_LEASE_MS), deduplication: { id } };
    await this.queues.use('discover', (queue) => queue.add('discovery', job, options));
    return {};
  }

  async state(): Promise<QueueState[]> {
    const states = (await queueNames(this.store)).map(async (name) => {
      const [counts, schedules, workers] = await Promise.all([
        this.queues.use(name, (queue) => queue.getJobCounts('waiting', 'active', 'delayed', 'failed')),
        this.queues.use(name, (queue) => queue.getJobSchedulersCount()),
        this.queues.countWorkers(name),
      ]);
      const { waiting = 0, active = 0, delayed = 0, failed = 0 } = counts;
      // Each schedule keeps its next run as a delayed job.
      return { name, workers, waiting, active, delayed: Math.max(0, delayed - schedules), failed };
    });
    return Promise.all(states);
  }

  /** Whether every discovery and crawl has ended or been set aside. */
  async isIdle(): Promise<boolean> {
    const states = (await this.state()).filter(({ name }) => SCHEDULED.includes(name));
    return states.every(({ waiting, active, delayed }) => waiting + active + delayed === 0);
  }

  async schedules(): Promise<Schedule[]> {
    const all = await Promise.all(SCHEDULED.map((name) => this.queues.use(name, (queue) => queue.getJobSchedulers())));
    return all.flat().map(({ key, template, every, next }) => {
      return { id: key, about: template!.data!.about, everyMs: Number(every), nextAt: new Date(next!).toISOString() };
    });
  }

  /** The jobs that kept failing and were set aside. */
  async failed(): Promise<FailedJob[]> {
    return (await this.#failedJobs()).map((job) => ({
      id: idOf(job),
      about: redact(job.data.about),
      reason: redact(job.failedReason),
      attempts: job.attemptsMade,
      failedAt: new Date(job.finishedOn!).toISOString(),
    }));
  }

  /** Queues these failed jobs again or, with no ids, all of them and every site that is due. Gives how many had failed. */
  async retry(ids?: string[]): Promise<number> {
    const failed = await this.#failedJobs();
    const jobs = ids?.map((id) => failed.find((job) => idOf(job) === id) ?? unknown(`failed job "${id}"`)) ?? failed;
    const forgotten = new Set<string>();
    for (const job of jobs) {
      const order = (job.data as PageJob).order;
      const site = order?.site ?? (job.data as SiteJob).site;
      if (site === undefined) await this.queues.explaining(job.retry('failed', { resetAttemptsMade: true }));
      else {
        // Retrying the job itself could give a site two at once. A page is extracted by crawling its site again.
        await this.store.write(async (db) => {
          if (order && !(await repeatOrder(db, order))) forgotten.add(site);
          else await queueSites(this.queues, [site]);
          await this.queues.explaining(job.remove());
        });
      }
    }
    for (const sites of statementSized(ids ? [] : await this.store.read(sitesWithDueOrders))) {
      await this.store.write(() => queueSites(this.queues, sites));
    }
    if (forgotten.size > 0) {
      const cause = 'A crawl is not kept once it is cancelled, or has ended and had headers';
      throw new ClusterError(`Queue the crawl of ${[...forgotten].join(', ')} again. ${cause}. All else was retried.`);
    }
    return jobs.length;
  }

  /** Ends a schedule, forgets a failed job, or withdraws what was asked of a site. */
  async cancel(id: string): Promise<void> {
    for (const name of SCHEDULED) if (await this.#unschedule(name, id)) return;
    const failed = (await this.#failedJobs()).find((job) => idOf(job) === id);
    if (failed) await this.#remove(failed);
    const site = (failed?.data as SiteJob | undefined)?.site ?? id;
    if (!(await this.store.write((db) => dropOrders(db, site))) && !failed)
      unknown(`schedule, failed job or site "${id}"`);
  }

  /** Lets any extractor take a language's pages again. */
  async unroute(typed: string): Promise<void> {
    const language = routeTag(typed);
    if (!(await this.store.write((db) => unrouteLanguage(db, language)))) unknown(`route for "${language}"`);
    await this.queues.use(extractQueue(language), (queue) => queue.drain(true));
  }

  async close(): Promise<void> {
    await Promise.all([this.queues.close(), this.store.close()]);
  }

  async #schedule(queueName: string, key: string, every: number, name: string, data: JobData): Promise<string> {
    const id = key.slice(0, 10);
    const template = { name, data, opts: retrying(DEFAULT_LEASE_MS) };
    // One that is merely updated keeps the timing of its old interval.
    await this.#unschedule(queueName, id);
    await this.queues.use(queueName, (queue) => queue.upsertJobScheduler(id, { every }, template));
    return id;
  }

  /** Its runs that are due and have not begun go too. Gives whether there was such a schedule. */
  async #unschedule(queueName: string, id: string): Promise<boolean> {
    if (!(await this.queues.use(queueName, (queue) => queue.removeJobScheduler(id)))) return false;
    const due = await this.queues.use(queueName, (queue) => queue.getJobs(['waiting', 'delayed']));
    for (const job of due) if (job?.repeatJobKey === id) await this.#remove(job);
    return true;
  }

  /** BullMQ's PostgreSQL backend removes no job that a schedule made, even a failed one, until that link is cut. */
  async #remove(job: Job<JobData>): Promise<void> {
    const jobs = sql.id(this.queues.schema, 'job');
    await this.store.read((db) =>
      sql`update ${jobs} set scheduler_id = null where queue = ${job.queueName} and id = ${job.id}`.execute(db),
    );
    await this.queues.use(job.queueName, (queue) => queue.remove(job.id!));
  }

  async #failedJobs(): Promise<Job<JobData>[]> {
    const names = await queueNames(this.store);
    return (await Promise.all(names.map((name) => this.queues.use(name, (queue) => queue.getFailed())))).flat();
  }
}

const idOf = ({ queueName, id }: Job): string => `${queueName}/${id}`;

function unknown(what: string): never {
  throw new ClusterError(`There is no ${what}. "polyglean jobs" lists what there is.`);
}

/** A mistake is told to the sender, not found by a worker later. */
async function checkAccess({ allowHosts }: { allowHosts?: string[] }): Promise<void> {
  try {
    await new Fetcher({ allowHosts, env: {} }).close();
  } catch (error) {
    throw new ClusterError(`${(error as Error).message}.`);
  }
}
