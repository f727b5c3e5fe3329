import type { RunningWorker, WorkerOptions } from './worker.ts';

/** Takes jobs from a PostgreSQL store's queue. Programs that never call it do not load the queue's code. */
export async function startWorker(options: WorkerOptions): Promise<RunningWorker> {
  return (await import('./worker.ts')).startWorker(options);
}
