import { cleanUp } from '../../store/clean-up.ts';
import { forgetIdleHosts } from '../../store/hosts.ts';
import { withStoredDomains } from '../../store/stored-domains.ts';
import { keepUp } from '../../watch/keep-up.ts';
import type { JobData } from '../requests.ts';
import { sweepBundles } from '../sweep-bundles.ts';
import type { JobHandler, WorkerContext } from './context.ts';

type Chore = (context: WorkerContext, signal: AbortSignal) => Promise<object>;

const MINUTE_MS = 60_000;

const CHORES: Record<string, { everyMs: number; run: Chore }> = {
  'keep-up': {
    everyMs: MINUTE_MS / 4,
    async run({ store, log }, signal) {
      const { failures, ...counts } = await keepUp(store, { signal });
      for (const failure of failures) log.warn('alert not delivered', failure);
      return counts;
    },
  },
  'clean-up': {
    everyMs: 60 * MINUTE_MS,
    async run({ store, queues, expireAfterMs }, signal) {
      await store.read(forgetIdleHosts);
      await sweepBundles(store, queues);
      return cleanUp(store, await withStoredDomains(store), { expireAfterMs, signal });
    },
  },
};

/** Any number of workers may call it: the cluster has one schedule for each chore, and does one chore at a time. */
export function scheduleChores({ queues }: WorkerContext): Promise<void> {
  return queues.use('maintain', async (queue) => {
    await queue.setGlobalConcurrency(1);
    for (const [name, { everyMs }] of Object.entries(CHORES)) {
      if ((await queue.getJobScheduler(name))?.every === everyMs) continue;
      // The next run is the retry.
      const opts = { removeOnComplete: true, removeOnFail: { count: 10 } };
      await queue.upsertJobScheduler(name, { every: everyMs }, { name, data: { about: name }, opts });
    }
  });
}

export function maintainRole(context: WorkerContext): JobHandler<JobData> {
  return async ({ name }, signal) => {
    const done = await CHORES[name]?.run(context, AbortSignal.any([signal, context.draining]));
    if (done && Object.values(done).some(Boolean)) context.log.info(`${name} ended`, done);
  };
}
