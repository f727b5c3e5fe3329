import { shapeOf } from '../links/url-shape.ts';
import { DiscoveryError } from './discovery-error.ts';
import { distinctiveTerms } from './distinctive-terms.ts';
import { inTurns } from './in-turns.ts';
import { isWithin, type Scout, siteOf, type VisitedPage } from './scout.ts';
import type { PagedSearch } from './search/paged-search.ts';

/** Sites keep their links to others on a page of their own, whose name no lexicon knows. */
const NEIGHBOURS = 10;

export interface SimilarSearch {
  scout: Scout;
  searchers: PagedSearch[];
  domain: string;
  warn(message: string): void;
}

/** The sites that a seed page and its neighbours link to, and those that its distinctive terms find. */
export async function findSimilar(seed: URL, search: SimilarSearch): Promise<{ urls: string[]; language: string }> {
  const page = await search.scout.visit(seed);
  if (page.kind !== 'page')
    throw new DiscoveryError(`${seed} cannot be read: ${page.kind === 'failure' && page.reason}`);
  const { language } = page.result;
  const query = distinctiveTerms(page.reading, search.domain).join(' ');
  const results = (query ? search.searchers : []).map((searcher) =>
    searcher.find(query, language).catch((error) => {
      if (!(error instanceof DiscoveryError)) throw error;
      search.warn(error.message);
      return [];
    }),
  );
  const urls = [...inTurns(await Promise.all([linkedSites(search.scout, page), ...results]))].map(([url]) => url);
  const isOther = (url: URL | null): boolean => url !== null && !isWithin(url, siteOf(page.url));
  return { urls: urls.filter((url) => isOther(URL.parse(url))), language };
}

async function linkedSites(scout: Scout, seed: VisitedPage): Promise<string[]> {
  const site = siteOf(seed.url);
  const shortestFirst = seed.inward
    .map(({ url }) => url)
    .filter(({ href }) => href !== seed.url.href)
    .sort((a, b) => a.href.length - b.href.length);
  const neighbours = new Map<string, URL>();
  for (const url of shortestFirst) {
    const { family, kind } = shapeOf(url, site);
    if (neighbours.size < NEIGHBOURS && !neighbours.has(kind + family)) neighbours.set(kind + family, url);
  }
  const found = seed.outward.map(({ url }) => url.href);
  for (const neighbour of neighbours.values()) {
    const visit = await scout.visit(neighbour, site);
    if (visit.kind === 'page') for (const { url } of visit.outward) found.push(url.href);
    else if (visit.kind === 'departure') found.push(visit.url.href);
    else if (visit.scope === 'site') break;
  }
  return [...new Set(found)];
}
