import { answer } from './answer.ts';
import { directoryPage } from './directory.ts';
import { HELD_OUT_SITES } from './held-out-sites.ts';
import { RESALE_SITES } from './resale-sites.ts';
import { SearchEngine } from './search-engine.ts';
import { type Host, serve } from './serve.ts';
import { Site, type World } from './site.ts';
import { SITES } from './sites.ts';
import { TRIAL_SITES } from './trial-sites.ts';
import type { LoggedRequest, SampleListing, SiteSpec } from './types.ts';

export type { Site as SampleSite } from './site.ts';
export type { LoggedRequest, SampleListing } from './types.ts';

export const SITE_SETS: Record<'demo' | 'trial' | 'held-out' | 'resale', SiteSpec[]> = {
  demo: SITES,
  trial: TRIAL_SITES,
  'held-out': HELD_OUT_SITES,
  resale: RESALE_SITES,
};

export interface SampleWebOptions {
  /** The same seed gives the same pages. */
  seed?: number;
  /** Multiplies each site's listings, articles and threads. */
  scale?: number;
  /** Which sites to serve. The spider must never be tuned on the held-out ones. */
  set?: keyof typeof SITE_SETS;
  /** Serve only the sites with these ids. */
  only?: string[];
  /** False keeps `requests` empty, for runs too long to remember. */
  log?: boolean;
}

export interface SampleWeb {
  sites: Site[];
  site(id: string): Site;
  /** The directory's home page. `cars/`, `homes/`, `jobs/` and `laptops/` are its categories. */
  directoryUrl: string;
  /** A search engine that answers as SearXNG does. */
  searchUrl: string;
  /** Every `host:port`, for `--allow-host`. */
  hosts: string[];
  /** Oldest first. */
  requests: LoggedRequest[];
  /** The truth: every listing of today. */
  listings(): SampleListing[];
  /** How many days have passed. */
  readonly day: number;
  /** Lets days pass, in which ads come, go and get cheaper. */
  advance(days?: number): void;
  close(): Promise<void>;
}

function hostOf(site: Site): Host {
  const { id, encoding, layout, sessions } = site.spec;
  let visits = 0;
  return {
    id,
    encoding,
    compression: layout === 'cards' ? 'br' : layout === 'rows' ? 'gzip' : undefined,
    answer(url, request) {
      if (!sessions || request.headers.cookie?.includes('PHPSESSID=')) return answer(site, url);
      const session = site.random('session', visits++).code('0123456789abcdef', 32);
      return { ...answer(site, url, session), headers: { 'set-cookie': `PHPSESSID=${session}; Path=/` } };
    },
  };
}

/** Serves the invented sites, a directory and a search engine, each on a loopback port of its own. */
export async function startSampleWeb(options: SampleWebOptions = {}): Promise<SampleWeb> {
  const { seed = 1, scale = 1, set = 'demo', only, log = true } = options;
  if (!(scale > 0 && Number.isFinite(scale)))
    throw new RangeError(`The scale must be a positive number, not ${scale}.`);
  const world: World = { seed, scale, day: 0, sites: [] };
  const specs = SITE_SETS[set];
  if (!specs) throw new RangeError(`There is no set "${set}". There are: ${Object.keys(SITE_SETS).join(', ')}.`);
  const named = <T extends { id: string }>(all: T[], id: string): T => {
    const found = all.find((one) => one.id === id);
    if (!found)
      throw new RangeError(`There is no sample site "${id}". There are: ${all.map((one) => one.id).join(', ')}.`);
    return found;
  };
  const sites = (only?.map((id) => named(specs, id)) ?? specs).map((spec) => new Site(spec, world));
  world.sites = sites;
  const engine = new SearchEngine(sites);
  const hosts: Host[] = [
    { id: 'directory', answer: (url) => directoryPage(sites, url) },
    { id: 'search', answer: (url) => engine.answer(url) },
    ...sites.map(hostOf),
  ];
  const requests: LoggedRequest[] = [];
  const running = await Promise.all(hosts.map((host) => serve(host, (request) => log && requests.push(request))));
  const [directory, search, ...served] = running;
  for (const [index, site] of sites.entries()) site.url = served[index].url;
  return {
    sites,
    site: (id) => named(sites, id),
    directoryUrl: directory.url,
    searchUrl: search.url,
    hosts: running.map(({ url }) => new URL(url).host),
    requests,
    listings: () => sites.filter(({ spec }) => !spec.blocked).flatMap((site) => site.listings()),
    get day(): number {
      return world.day;
    },
    advance(days = 1): void {
      world.day += days;
    },
    async close(): Promise<void> {
      await Promise.all(running.map((host) => host.close()));
    },
  };
}
