import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { loadOntology } from '../ontology/load.ts';
import { IS_BUNDLED } from '../ontology/package-root.ts';
import { pluginsInUse } from '../plugins/plugins.ts';
import { Store } from '../store/store.ts';
import { isLoopback, MIN_TOKEN_LENGTH } from './access.ts';
import { createFront } from './front.ts';
import type { Lane, LaneRunner } from './lanes.ts';
import { type ApiOptions, DEFAULT_PORT, ServeError, type ServeOptions } from './options.ts';
import { ThreadLane } from './threads/thread-lane.ts';
import { startUpkeep } from './upkeep.ts';

export interface RunningServer {
  url: string;
  /** Stops running crawls, which can be resumed, and closes the store. */
  close(): Promise<void>;
}

/** The longest query, in a script of three bytes a character, fits in an address. */
const MAX_HEADER_BYTES = 96 * 1024;

/** Serves the app, and the API under `/api`. */
export async function serve({
  host = '127.0.0.1',
  port = DEFAULT_PORT,
  token,
  refreshEveryMs,
  ...options
}: ServeOptions): Promise<RunningServer> {
  if (token === undefined && !isLoopback(host)) {
    throw new ServeError(`Others can reach ${host}, so the server needs a token: set POLYGLEAN_TOKEN to a secret.`);
  }
  if (token !== undefined && token.length < MIN_TOKEN_LENGTH) {
    throw new ServeError(`The token is too easy to guess. Give it ${MIN_TOKEN_LENGTH} characters or more.`);
  }
  // What is wrong with the folders or the store is told now, and not with each request.
  if (options.domains?.length) await loadOntology(options.domains);
  const store = await Store.open(options.db);

  const lanes = await startLanes(options);
  const front = createFront(lanes, store, token);
  const listener = getRequestListener((request) => front.fetch(standardRequest(request)), {
    overrideGlobalObjects: false,
  });
  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES }, listener);
  const stopUpkeep = startUpkeep(lanes, refreshEveryMs);
  const close = async (): Promise<void> => {
    stopUpkeep();
    server.close().closeAllConnections();
    await Promise.all([...new Set(Object.values(lanes))].map((lane) => lane.close()));
    await store.close();
  };
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    await close();
    const { code, message } = error as NodeJS.ErrnoException;
    throw new ServeError(code === 'EADDRINUSE' ? `Port ${port} is taken. Choose another with --port.` : message);
  }
  return { url: addressOf(server), close };
}

/** The adapter's light requests can be copied only where it replaces the global `Request`, which a library must not. */
const standardRequest = ({ url, method, headers, body, signal }: Request): Request =>
  new Request(url, { method, headers, body, signal, duplex: 'half' } as RequestInit);

async function startLanes(options: ApiOptions): Promise<Record<Lane, LaneRunner>> {
  const generation = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const plugins = pluginsInUse().files;
  // Node 20 cannot start a thread from TypeScript source. Nor can a plug-in that is no file be sent to one.
  if (!IS_BUNDLED || !plugins) {
    const api = await (await import('./api.ts')).startApi(options, generation, ['search', 'jobs']);
    return { search: api, extract: api, jobs: api, main: api };
  }
  const thread = (lane: Lane): ThreadLane => new ThreadLane({ lane, options, plugins, generation });
  const lanes = { search: thread('search'), extract: thread('extract'), jobs: thread('jobs'), main: thread('main') };
  lanes.search.start();
  return lanes;
}

function addressOf(server: Server): string {
  const { address, family, port } = server.address() as AddressInfo;
  const isEvery = address === '0.0.0.0' || address === '::';
  return `http://${isEvery ? 'localhost' : family === 'IPv6' ? `[${address}]` : address}:${port}/`;
}
