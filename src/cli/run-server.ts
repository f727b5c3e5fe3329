import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { ServeOptions } from '../server/options.ts';
import { serve } from '../server/serve.ts';
import { isPostgres } from '../store/location.ts';
import { tell } from './failure.ts';
import type { StoreFlags, WeightsFlags } from './options.ts';

export interface ServeFlags extends StoreFlags, WeightsFlags {
  port: number;
  host?: string;
  domain?: string[];
  domains: string;
  corpus: string;
  allowHost?: string[];
  refreshEvery?: number;
}

/** Serves until the user interrupts. */
export async function runServer(
  { domain, domains, corpus, allowHost, refreshEvery, ...flags }: ServeFlags,
  engines: Pick<ServeOptions, 'searxng' | 'braveKey'> = {
    searxng: process.env.SEARXNG_URL || undefined,
    braveKey: process.env.BRAVE_API_KEY?.trim(),
  },
): Promise<void> {
  // No option takes the token, since other users of a machine can read a command line.
  const token = process.env.POLYGLEAN_TOKEN || undefined;
  const folders = { domains: domain, domainsFolder: domains, corpusFolder: corpus };
  const isNew = !isPostgres(flags.db) && !existsSync(flags.db);
  const server = await serve({
    ...flags,
    ...folders,
    ...engines,
    token,
    allowHosts: allowHost,
    refreshEveryMs: refreshEvery,
  });
  if (isNew) tell(`There was no store at ${flags.db}, so an empty one was made.`);
  tell(`Polyglean is at ${server.url} (Ctrl-C stops it)`);
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  await server.close();
}
