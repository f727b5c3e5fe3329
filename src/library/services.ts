/** What runs beside a program. Each loads its code on first use, since most programs need none of it. */
import type { SampleWeb, SampleWebOptions } from '../../demo/sample-web.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { RunningWorker, WorkerOptions } from '../cluster/worker.ts';
import type { RatesUpdate } from '../input/update-rates.ts';
import type { McpOptions } from '../mcp/workspace.ts';
import type { ServeOptions } from '../server/options.ts';
import type { RunningServer } from '../server/serve.ts';
import type { StoreOptions } from '../store/store.ts';

/** Serves the web app, and the HTTP API under /api. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  return (await import('../server/serve.ts')).serve(options);
}

/** Serves the Model Context Protocol on standard input and output, until the input ends. */
export async function serveMcp(options: McpOptions): Promise<void> {
  return (await import('../mcp/serve-mcp.ts')).serveMcp(options);
}

/** Opens the queue of a PostgreSQL store, to give workers crawls and discoveries and to follow them. */
export async function openCluster(db: string, options?: StoreOptions): Promise<Cluster> {
  return (await import('../cluster/cluster.ts')).Cluster.open(db, options);
}

/** Takes jobs from that queue until it is closed. */
export async function startWorker(options: WorkerOptions): Promise<RunningWorker> {
  return (await import('../cluster/worker.ts')).startWorker(options);
}

/** Fetches the day's exchange rates, from `url` if given, for all that is opened afterwards. */
export async function updateRates(url?: string): Promise<RatesUpdate> {
  return (await import('../input/update-rates.ts')).updateRates(url === undefined ? undefined : [url]);
}

/** Serves the demo's invented sites on loopback. */
export async function startSampleWeb(options?: SampleWebOptions): Promise<SampleWeb> {
  return (await import('../../demo/sample-web.ts')).startSampleWeb(options);
}
