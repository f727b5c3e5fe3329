import type { Domain } from '../../ontology/types.ts';
import { readCurlie } from './curlie.ts';
import { readDirectory } from './directory.ts';
import { DiscoveryError } from './discovery-error.ts';
import { ontologyQueries, searchLanguages } from './queries.ts';
import type { Scout } from './scout.ts';
import { PagedSearch } from './search/paged-search.ts';
import type { SearchProvider } from './search/search-provider.ts';
import { findSimilar } from './similar.ts';
import type { StartPoint } from './types.ts';

/** Where to look. */
export interface Sources {
  /** Addresses of directory pages. */
  directories?: string[];
  curlie?: { dump: string; categories: string[] };
  /** Search engines besides `searxng` and `brave`, which the caller closes. By default, the plug-ins'. */
  providers?: SearchProvider[];
  /** To search in. By default, all that the domain has a lexicon for. */
  languages?: string[];
  /** How many queries to make from the ontology in each language. */
  queriesPerLanguage?: number;
  /** The user's own. */
  queries?: string[];
  /** Pages of results for each query. */
  searchPages?: number;
  /** Addresses of fit pages, to find sites like theirs. */
  seeds?: string[];
}

const DEFAULT_QUERIES = 4;
const DEFAULT_SEARCH_PAGES = 1;

/** A start point that fails is reported with its cause, and the others go on. */
async function attempt(
  start: Omit<StartPoint, 'urls'>,
  found: Promise<string[] | Pick<StartPoint, 'urls' | 'language'>>,
): Promise<StartPoint> {
  try {
    const result = await found;
    return { ...start, ...(Array.isArray(result) ? { urls: result } : result) };
  } catch (error) {
    if (!(error instanceof DiscoveryError)) throw error;
    return { ...start, urls: [], error: error.message };
  }
}

function curlieStartPoints({ dump, categories }: NonNullable<Sources['curlie']>): Promise<StartPoint>[] {
  const all = readCurlie(dump, categories);
  return categories.map((category, index) =>
    attempt(
      { form: 'directory', name: `Curlie: ${category}` },
      all.then((found) => (found[index].error ? Promise.reject(found[index].error) : found[index].urls)),
    ),
  );
}

/** Asks all start points side by side. */
export function gatherStartPoints(
  sources: Sources,
  domain: Domain,
  scout: Scout,
  warn: (message: string) => void,
): Promise<StartPoint>[] {
  const { directories = [], curlie, providers = [], queries = [], seeds = [] } = sources;
  const { queriesPerLanguage = DEFAULT_QUERIES, searchPages = DEFAULT_SEARCH_PAGES } = sources;
  const languages = sources.languages ?? searchLanguages(domain);
  const searchers = providers.map((provider) => new PagedSearch(provider, searchPages, warn));
  const [directoryUrls, seedUrls] = [directories, seeds].map((urls) => urls.map((url) => new URL(url)));
  const searches = [
    ...queries.map((text) => ({ text, language: languages.length === 1 ? languages[0] : undefined })),
    ...languages.flatMap((language) =>
      ontologyQueries(domain, language, queriesPerLanguage).map((text) => ({ text, language })),
    ),
  ];
  return [
    ...directoryUrls.map((url) => attempt({ form: 'directory', name: nameOf(url) }, readDirectory(scout, url, warn))),
    ...(curlie?.categories.length ? curlieStartPoints(curlie) : []),
    ...searchers.flatMap((searcher) =>
      searches.map(({ text, language }) =>
        attempt({ form: 'search', name: `${searcher.name}: ${text}`, language }, searcher.find(text, language)),
      ),
    ),
    ...seedUrls.map((url) =>
      attempt(
        { form: 'similar', name: nameOf(url) },
        findSimilar(url, { scout, searchers, domain: domain.name, warn }),
      ),
    ),
  ];
}

/** Names are stored and printed, so a password stays out. */
const nameOf = ({ origin, pathname, search }: URL): string => origin + pathname + search;
