/** What a user's module may add. See `docs/plugins.md`. */
import type { Translator } from '../author/translate/translator.ts';
import type { SearchProvider } from '../crawl/discover/search/search-provider.ts';
import type { FactExtractor } from '../extract/facts/types.ts';

export interface Plugin {
  /** Stands in every message about it. */
  name: string;
  valueTypes?: ValueType[];
  /** They last as long as the process, so nothing closes them. */
  searchProviders?: Omit<SearchProvider, 'close'>[];
  linkScorer?: LinkScorer;
  translators?: Translator[];
  factExtractor?: FactExtractor;
}

export type ValueType = ValueTypeOf<'number', number> | ValueTypeOf<'text', string>;

interface ValueTypeOf<Name, Stored> {
  /** What `type:` says in a domain.yaml, in lower case. */
  name: string;
  /** The built-in type that its values are stored and compared as. */
  storedAs: Name;
  /** Finds a value within a line of a page, and reads one in a query. */
  pattern: RegExp;
  /** Undefined where the match is no value after all. */
  normalize(match: RegExpMatchArray): Stored | undefined;
  /** A value for people to read. */
  format?(value: Stored): string;
}

export interface ScoredLink {
  url: string;
  /** Empty for an address in a sitemap. */
  text: string;
  /** The address of the page that holds it. */
  page?: string;
  language: string;
  /** The names of the domains that are looked for. */
  domains: string[];
  /** So far: about 1 where it names a domain, 0 where nothing is known, and about -1 where it leads astray. */
  score: number;
}

/** Gives a link another score. Undefined keeps the one that it has. */
export type LinkScorer = (link: ScoredLink) => number | undefined;
