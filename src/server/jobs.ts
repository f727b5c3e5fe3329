import { HTTPException } from 'hono/http-exception';
import type { DiscoveryProgress } from '../crawl/discover/discover.ts';
import type { CrawlReport } from '../crawl/report.ts';

export interface Job {
  id: number;
  kind: 'crawl' | 'discover';
  /** The site that is crawled, or the domain whose sites are sought. */
  subject: string;
  state: 'waiting' | 'running' | 'done' | 'stopped' | 'failed';
  startedAt: string;
  endedAt?: string;
  /** What went wrong, with all of it or with a part. */
  errors: string[];
  crawl?: CrawlReport;
  discovery?: DiscoveryProgress;
}

type Work = (job: Job, signal: AbortSignal) => Promise<void>;

interface Slot {
  job: Job;
  work: Work;
  stop: AbortController;
  ended?: Promise<void>;
}

const MAX_RUNNING = 16;
const MAX_WAITING = 5000;
const KEPT_ENDED = 200;

export const isActive = ({ state }: Job): boolean => state === 'waiting' || state === 'running';

/** The long work that this server was asked for. It ends with the server; a crawl's progress is in the store. */
export class Jobs {
  #slots: Slot[] = [];
  #lastId = 0;

  get all(): Job[] {
    return this.#slots.map(({ job }) => job);
  }

  /** The jobs of one subject run in turn. */
  start(kind: Job['kind'], subject: string, work: Work): Job {
    const [active, ended] = [
      this.#slots.filter(({ job }) => isActive(job)),
      this.#slots.filter(({ job }) => !isActive(job)),
    ];
    if (active.length >= MAX_WAITING)
      throw new HTTPException(429, { message: `${MAX_WAITING} jobs are waiting already.` });
    const job: Job = {
      id: ++this.#lastId,
      kind,
      subject,
      state: 'waiting',
      startedAt: new Date().toISOString(),
      errors: [],
    };
    this.#slots = [...ended.slice(-KEPT_ENDED), ...active, { job, work, stop: new AbortController() }];
    this.#advance();
    return job;
  }

  /** Resolves once they write no more. */
  async stop(chosen: (job: Job) => boolean): Promise<void> {
    const slots = this.#slots.filter(({ job }) => isActive(job) && chosen(job));
    for (const { job, stop } of slots) {
      stop.abort();
      if (job.state === 'waiting') end(job, 'stopped');
    }
    await Promise.all(slots.map(({ ended }) => ended));
  }

  #advance(): void {
    const running = new Set(this.all.filter(({ state }) => state === 'running').map(({ subject }) => subject));
    for (const slot of this.#slots) {
      if (running.size >= MAX_RUNNING) return;
      if (slot.job.state !== 'waiting' || running.has(slot.job.subject)) continue;
      running.add(slot.job.subject);
      slot.ended = this.#run(slot);
    }
  }

  async #run({ job, work, stop: { signal } }: Slot): Promise<void> {
    job.state = 'running';
    const error = await work(job, signal).catch((caught: Error) => caught);
    if (error && !signal.aborted) job.errors.push(error.message);
    end(job, signal.aborted ? 'stopped' : error ? 'failed' : 'done');
    this.#advance();
  }
}

function end(job: Job, state: Job['state']): void {
  job.state = state;
  job.endedAt = new Date().toISOString();
}
