import { once } from 'node:events';
import { serve } from '../server/serve.ts';
import { tell } from './failure.ts';
import type { StoreFlags, WeightsFlags } from './options.ts';

export interface ServeFlags extends StoreFlags, WeightsFlags {
  port: number;
  host?: string;
  domain?: string[];
  domains: string;
  allowHost?: string[];
}

/** Serves until the user interrupts. */
export async function runServer({ db, weights, port, host, domain, domains, allowHost }: ServeFlags): Promise<void> {
  // No option takes the token, since other users of a machine can read a command line.
  const token = process.env.POLYGLEAN_TOKEN || undefined;
  const options = { db, weights, port, host, token, domains: domain, domainsFolder: domains, allowHosts: allowHost };
  const server = await serve(options);
  tell(`Polyglean is at ${server.url} (Ctrl-C stops it)`);
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  await server.close();
}
