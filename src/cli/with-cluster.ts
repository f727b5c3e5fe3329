import type { Cluster } from '../cluster/cluster.ts';
import { tell } from './failure.ts';

export async function withCluster(
  db: string,
  create: boolean,
  work: (cluster: Cluster) => Promise<void>,
): Promise<void> {
  const cluster = await (await import('../cluster/cluster.ts')).Cluster.open(db, { create });
  await work(cluster).finally(() => cluster.close());
}

/** Says what was queued, and whether anyone is there to do it. */
export async function tellQueued(cluster: Cluster, role: string, what: string, schedule?: string): Promise<void> {
  tell(schedule ? `Scheduled ${what}. "polyglean jobs cancel ${schedule}" ends that.` : `Queued ${what}.`);
  if ((await cluster.queues.countWorkers(role)) === 0)
    tell(`No worker has the role ${role} yet. Start one with "polyglean worker".`);
}
