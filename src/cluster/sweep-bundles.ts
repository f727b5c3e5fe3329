import { deleteBundle, spareBundles } from '../store/bundles.ts';
import type { Store } from '../store/store.ts';
import { queueNames } from './queue-names.ts';
import type { Queues } from './queues.ts';
import type { PlanJob } from './requests.ts';

/** Deletes the copies of domains and weights that nothing needs any more. Gives their number. */
export async function sweepBundles(store: Store, queues: Queues, now: Date = new Date()): Promise<number> {
  const spare = new Set(await store.read((db) => spareBundles(db, now)));
  for (const name of await queueNames(store)) {
    if (spare.size === 0) return 0;
    const needs = await queues.use(name, async (queue) => [
      ...(await queue.getJobSchedulers()).map(({ template }) => template?.data),
      ...(await queue.getJobs(['waiting', 'delayed', 'active', 'failed'])).map((job) => job?.data),
    ]);
    for (const data of needs) spare.delete((data as Partial<PlanJob> | undefined)?.recipe?.bundle ?? '');
  }
  if (spare.size === 0) return 0;
  return store.write(async (db) => {
    // Meanwhile one may have been sent again, or a job may have become orders.
    const ids = (await spareBundles(db, now)).filter((id) => spare.has(id));
    for (const id of ids) await deleteBundle(db, id);
    return ids.length;
  });
}
