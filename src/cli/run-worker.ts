import { once } from 'node:events';
import type { Role } from '../cluster/job-options.ts';
import { jsonLog } from '../cluster/operations/log.ts';
import { startWorker } from '../cluster/worker.ts';
import type { StoreFlags } from './options.ts';
import { tuneEngine } from './tune-engine.ts';

export interface WorkerFlags extends StoreFlags {
  role?: Role[];
  language?: string[];
  extractor?: string;
  concurrency?: number;
  lease?: number;
  expireAfter?: number;
  port?: number;
  host?: string;
  browser?: string | false;
}

export async function runWorker({ role, language, lease, extractor, ...flags }: WorkerFlags): Promise<void> {
  tuneEngine({ isLean: true });
  const log = jsonLog();
  const stop = new AbortController();
  const { signal } = stop;
  // A second signal ends the process at once, which loses nothing either.
  const leave = (): void => {
    process.off('SIGINT', leave).off('SIGTERM', leave);
    stop.abort();
  };
  process.on('SIGINT', leave).on('SIGTERM', leave);
  const worker = await startWorker({
    ...{ ...flags, log, signal, roles: role, languages: language, leaseMs: lease && lease * 1000 },
    ...{ expireAfterMs: flags.expireAfter },
    ...{ extractor: extractor || undefined, extractorToken: process.env.POLYGLEAN_EXTRACTOR_TOKEN },
  }).catch((error) => {
    if (!signal.aborted) throw error;
  });
  if (!signal.aborted) await once(signal, 'abort');
  log.info('worker draining');
  await worker?.close();
  log.info('worker stopped');
  // Connections to a database that is away would keep the process alive.
  process.exit();
}
