import { setMaxListeners } from 'node:events';
import { sideBySide } from '../../common/side-by-side.ts';
import type { Extractor } from '../../extract/extractor.ts';
import type { Domain } from '../../ontology/types.ts';
import { listSites, saveSite } from '../../store/sites.ts';
import type { Store } from '../../store/store.ts';
import { DEFAULT_DELAY_MS, Fetcher, type FetcherOptions } from '../fetch/fetcher.ts';
import { webAddress } from '../links/address.ts';
import { Renderer } from '../render/renderer.ts';
import { evaluate } from './evaluate.ts';
import { inTurns } from './in-turns.ts';
import { qualify } from './qualify.ts';
import { Scout, siteOf } from './scout.ts';
import { type Engines, withEngines } from './search/engines.ts';
import { gatherStartPoints, type Sources } from './start-points.ts';
import type { DiscoveryReport, StartPoint, Verdict } from './types.ts';

export interface DiscoveryProgress {
  /** Start points that have not answered yet. */
  waiting: number;
  candidates: number;
  checked: number;
  fit: number;
}

export interface DiscoverOptions extends Sources, Engines, FetcherOptions {
  /** One of the extractor's domains. */
  domain: string;
  extractor: Extractor;
  /** Gets each verdict as it is reached. */
  store?: Store;
  /** How many sites to check. Each start point's best come first. */
  maxSites?: number;
  /** How many pages of a site to try before calling it unfit. */
  maxSitePages?: number;
  /** The path of Chromium, or false for no rendering. It is looked for on PATH unless given. */
  browser?: string | false;
  /** Fetch `directories` and `seeds` under the guard of any other address. */
  guarded?: boolean;
  onProgress?: (progress: DiscoveryProgress) => void;
}

interface Candidate {
  site: string;
  entries: URL[];
  foundBy: Set<StartPoint>;
}

const DEFAULT_MAX_SITES = 500;
const DEFAULT_SITE_PAGES = 25;
const MAX_ENTRIES = 3;
const SITES_AT_ONCE = 32;

/** Finds sites that hold records of a domain, and tells how well each way of finding them did. */
export function discover({ searxng, brave, ...options }: DiscoverOptions): Promise<DiscoveryReport> {
  const { delayMs, env, pace, signal, providers = options.extractor.ontology.plugins.searchProviders } = options;
  return withEngines({ searxng, brave }, { delayMs, env, pace, signal }, (engines) =>
    findSites({ ...options, providers: [...providers, ...engines] }),
  );
}

async function findSites(options: DiscoverOptions): Promise<DiscoveryReport> {
  const { extractor, store, directories = [], seeds = [], allowHosts = [], onProgress } = options;
  const { maxSites = DEFAULT_MAX_SITES, maxSitePages = DEFAULT_SITE_PAGES } = options;
  const { domains } = extractor.ontology;
  const domain = domains.find(({ name }) => name === options.domain);
  if (!domain) throw new RangeError(`The extractor was not loaded with the domain "${options.domain}".`);
  const signal = AbortSignal.any(options.signal ? [options.signal] : []);
  setMaxListeners(0, signal);
  const trusted = options.guarded ? [] : [...directories, ...seeds];
  const fetcher = new Fetcher({ ...options, signal, allowHosts: [...allowHosts, ...trusted] });
  const renderer = new Renderer(fetcher, {
    browser: options.browser,
    delayMs: options.delayMs ?? DEFAULT_DELAY_MS,
    signal,
  });
  const scout = new Scout(fetcher, renderer, extractor);
  const warnings = new Set<string>();
  const progress: DiscoveryProgress = { waiting: 0, candidates: 0, checked: 0, fit: 0 };
  const advance = (change: Partial<DiscoveryProgress>): void => onProgress?.({ ...Object.assign(progress, change) });
  try {
    const stored = (await store?.read((db) => listSites(db, { domains: [domain.name], fit: true }))) ?? [];
    const fitPages = new Map(stored.map(({ url, fitPage = url }) => [siteOf(new URL(url)), new URL(fitPage)]));
    const asked = gatherStartPoints(options, domain, scout, (message) => warnings.add(message));
    advance({ waiting: asked.length });
    const startPoints = await Promise.all(
      asked.map((one) => one.finally(() => advance({ waiting: progress.waiting - 1 }))),
    );
    const { candidates, unchecked } = candidatesOf(startPoints, maxSites);
    advance({ candidates: candidates.length });

    const checks = new Map<string, { verdict: Verdict; foundBy: Set<StartPoint> }>();
    await sideBySide(candidates, SITES_AT_ONCE, async ({ site, entries, foundBy }) => {
      const known = fitPages.get(site);
      const fresh = await qualify(
        scout,
        known ? [known, ...entries] : entries,
        familyOf(domain, domains),
        maxSitePages,
      );
      // Several candidates may redirect to one site.
      const earlier = checks.get(fresh.site);
      const verdict =
        earlier && (earlier.verdict.outcome === 'fit' || fresh.outcome === 'unknown') ? earlier.verdict : fresh;
      const check = { verdict, foundBy: new Set([...(earlier?.foundBy ?? []), ...foundBy]) };
      checks.set(fresh.site, check);
      // Only a look at its own fit page may overturn what is stored of a site.
      const isHearsay = verdict.outcome === 'unfit' && !known && fitPages.has(verdict.site);
      if (store && verdict.outcome !== 'unknown' && !isHearsay)
        await save(store, domain.name, verdict, [...check.foundBy]);
      advance({
        checked: progress.checked + 1,
        fit: progress.fit + Number(verdict.outcome === 'fit' && verdict !== earlier?.verdict),
      });
    });

    const checked = [...checks.values()].sort((a, b) => a.verdict.site.localeCompare(b.verdict.site, 'en'));
    const harvests = startPoints.map((startPoint) => {
      const { form, name, language, error } = startPoint;
      return {
        form,
        name,
        language,
        error,
        verdicts: checked.filter(({ foundBy }) => foundBy.has(startPoint)).map(({ verdict }) => verdict),
      };
    });
    return {
      domain: domain.name,
      sites: checked.map(({ verdict }) => verdict),
      unchecked,
      ...evaluate(harvests),
      warnings: [...warnings],
    };
  } finally {
    await Promise.all([renderer.close(), fetcher.close()]);
  }
}

/** One for each site, with each start point's first site before any second one. Sites past the limit are only counted. */
function candidatesOf(startPoints: StartPoint[], maxSites: number): { candidates: Candidate[]; unchecked: number } {
  const candidates = new Map<string, Candidate>();
  const surplus = new Set<string>();
  for (const [href, index] of inTurns(startPoints.map(({ urls }) => urls))) {
    const url = webAddress(href);
    if (!url) continue;
    const site = siteOf(url);
    if (!candidates.has(site) && candidates.size < maxSites)
      candidates.set(site, { site, entries: [], foundBy: new Set() });
    const candidate = candidates.get(site);
    if (!candidate) {
      surplus.add(site);
      continue;
    }
    const { entries, foundBy } = candidate;
    foundBy.add(startPoints[index]);
    if (entries.length < MAX_ENTRIES && !entries.some((entry) => entry.href === url.href)) entries.push(url);
  }
  return { candidates: [...candidates.values()], unchecked: surplus.size };
}

/** A domain and those that narrow it: a laptop shop sells products. */
function familyOf({ name }: Domain, domains: Domain[]): string[] {
  return [name, ...domains.filter(({ parent }) => parent === name).flatMap((child) => familyOf(child, domains))];
}

function save(
  store: Store,
  domain: string,
  { url, outcome, fitPage, language }: Verdict,
  startPoints: StartPoint[],
): Promise<void> {
  const foundBy = startPoints.map(({ form, name }) => `${form}: ${name}`);
  const checkedAt = new Date().toISOString();
  return store.write((db) =>
    saveSite(db, { url, domain, fit: outcome === 'fit', fitPage, language, foundBy, checkedAt }),
  );
}
