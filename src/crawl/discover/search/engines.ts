import { Brave } from './brave.ts';
import type { SearchApiOptions } from './search-api.ts';
import type { SearchProvider } from './search-provider.ts';
import { Searxng } from './searxng.ts';

export interface Engines {
  /** The address of a SearXNG instance. It may hold a user and a password. */
  searxng?: string;
  /** The key to Brave's search API, and its address where that is not the usual one. */
  brave?: { key: string; url?: string };
}

/** Opens the search engines for as long as `work` runs. Brave tells its own pace, so `delayMs` is SearXNG's. */
export async function withEngines<Result>(
  { searxng, brave }: Engines,
  { delayMs, ...access }: SearchApiOptions,
  work: (providers: SearchProvider[]) => Promise<Result>,
): Promise<Result> {
  const providers: SearchProvider[] = [];
  try {
    if (searxng) providers.push(new Searxng(searxng, { ...access, delayMs }));
    if (brave) providers.push(new Brave({ ...access, ...brave }));
    return await work(providers);
  } finally {
    await Promise.all(providers.map((provider) => provider.close()));
  }
}
