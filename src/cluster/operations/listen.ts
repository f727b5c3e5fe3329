import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { ClusterError } from '../cluster-error.ts';

export interface Listener {
  url: string;
  close(): Promise<void>;
}

export async function listen(routes: Hono, port: number, host: string): Promise<Listener> {
  const server = createServer(getRequestListener(routes.fetch, { overrideGlobalObjects: false }));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new ClusterError(`Health and metrics cannot be served on ${host}:${port}: ${(error as Error).message}`);
  }
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
