import type { Job } from 'bullmq';
import type { Tabs } from '../../crawl/render/tabs.ts';
import type { Store } from '../../store/store.ts';
import type { Extractors } from '../extractors.ts';
import type { Log } from '../operations/log.ts';
import type { WorkerMetrics } from '../operations/worker-metrics.ts';
import type { Queues } from '../queues.ts';
import type { JobData } from '../requests.ts';

/** What a worker's roles share. */
export interface WorkerContext {
  store: Store;
  queues: Queues;
  extractors: Extractors;
  tabs: Tabs;
  log: Log;
  metrics: WorkerMetrics;
  leaseMs: number;
  expireAfterMs?: number;
  /** The worker is leaving: a job should stop at its next step. */
  draining: AbortSignal;
}

/** `signal` aborts when the job must stop at once: its lease is lost, or the worker can wait no longer. */
export type JobHandler<Data extends JobData> = (job: Job<Data>, signal: AbortSignal) => Promise<unknown>;
