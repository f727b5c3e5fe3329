import { Counter, Gauge, Registry } from 'prom-client';
import type { Cluster } from '../cluster.ts';
import { promptly } from './routes.ts';

export interface WorkerMetrics {
  registry: Registry;
  pages: Counter;
  records: Counter;
  jobs: Counter<'queue' | 'outcome'>;
}

export function workerMetrics(cluster: Cluster): WorkerMetrics {
  const registry = new Registry();
  const named = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: `polyglean_${name}`,
    help,
    registers: [registry],
  });
  new Gauge({
    ...named('queue', "The whole cluster's jobs in each state, and its workers"),
    labelNames: ['queue', 'state'],
    async collect(): Promise<void> {
      const states = (await promptly(cluster.state())) ?? [];
      this.reset();
      for (const { name, ...counts } of states) {
        for (const [state, count] of Object.entries(counts)) this.set({ queue: name, state }, count);
      }
    },
  });
  return {
    registry,
    pages: new Counter(named('pages_total', "Addresses that this worker's spiders have visited")),
    records: new Counter(named('records_total', 'Records on those pages')),
    jobs: new Counter({ ...named('jobs_total', 'Attempts at jobs that ended here'), labelNames: ['queue', 'outcome'] }),
  };
}
