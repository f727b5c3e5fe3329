import { getDomain, getDomainWithoutSuffix } from 'tldts';
import { AddressGuard } from '../input/guard.ts';
import { siteName } from '../page/site-name.ts';
import { withoutTracking } from '../store/address.ts';
import type { CrawlMemory } from '../store/crawls.ts';
import { compileGlob } from './glob.ts';

export interface Filters {
  /** Where there are any, only links that match one are followed. */
  include?: string[];
  exclude?: string[];
  /** Cards and redirects may also lead to these hosts. */
  allowHosts?: string[];
}

const HOME_PATH = /^(\/[a-z]{2}([-_][a-z]{2})?)?\/?((index|default|home)(\.\w+)?\/?)?$/i;
const LANGUAGE_QUERY = /^\?(lang|language|locale|hl)=[\w-]*$/i;

/** A site's front page, perhaps in one of its languages. Any other seed asks for a part of the site. */
export function isHomePage(url: URL): boolean {
  const { pathname, search, hash } = withoutTracking(url.href)!;
  return HOME_PATH.test(pathname) && (!search || LANGUAGE_QUERY.test(search)) && /^(#!?\/?)?$/.test(hash);
}

const ownerOf = ({ hostname, port }: URL): string =>
  `${getDomain(hostname, { allowPrivateDomains: true }) ?? hostname}:${port}`;

/** The folder that a section's other pages lie in: `/cars/` for `/cars`, `/cars.html` and `/cars/index.php`. */
export const sectionOf = ({ pathname }: URL): string =>
  `${pathname.replace(/(\/(index|default))?\.\w{3,5}$|\/$/i, '')}/`;

/** Which addresses belong to one site's crawl. */
export class Scope {
  readonly site: string;
  /** A seed is the home page. Otherwise only the seeds' lists, details and sections are crawled. */
  readonly isWholeSite: boolean;
  readonly #named = new AddressGuard();
  readonly #memory: CrawlMemory;
  readonly #include: ((url: URL) => boolean)[];
  readonly #exclude: ((url: URL) => boolean)[];

  constructor(
    site: string,
    isWholeSite: boolean,
    memory: CrawlMemory,
    { include = [], exclude = [], allowHosts = [] }: Filters,
  ) {
    for (const host of allowHosts) this.#named.allow(host);
    this.site = site;
    this.isWholeSite = isWholeSite;
    this.#memory = memory;
    this.#include = include.map(compileGlob);
    this.#exclude = exclude.map(compileGlob);
  }

  get isExplored(): boolean {
    return this.isWholeSite || this.#memory.sections.length > 0;
  }

  /** The site's hosts and their subdomains. */
  isOnSite(url: URL): boolean {
    const host = siteName(url.host);
    const isWithin = (known: string): boolean => host === known || host.endsWith(`.${known}`);
    return isWithin(this.site) || this.#memory.hosts.some(isWithin);
  }

  /** Detail pages may also lie on a sibling host, as a city's list leads to another city's ads. */
  isNear(url: URL, page: URL): boolean {
    return this.isOnSite(url) || ownerOf(url) === ownerOf(page);
  }

  isNamed(url: URL): boolean {
    return this.#named.isAllowed(url);
  }

  /** A seed has moved here. A home page that leads into a marketplace does not make the marketplace its site. */
  adopt(url: URL): void {
    const hasSameName = getDomainWithoutSuffix(url.hostname) === getDomainWithoutSuffix(this.site);
    const isOwn = !this.isWholeSite || isHomePage(url) || hasSameName;
    if (isOwn && !this.isOnSite(url)) this.#memory.hosts.push(siteName(url.host));
  }

  openSection(path: string): void {
    if (!this.#memory.sections.includes(path)) this.#memory.sections.push(path);
  }

  mayExplore(url: URL): boolean {
    return this.isWholeSite || this.#memory.sections.some((path) => url.pathname.startsWith(path));
  }

  isExcluded(url: URL): boolean {
    return this.#exclude.some((matches) => matches(url));
  }

  passesFilters(url: URL): boolean {
    return !this.isExcluded(url) && (this.#include.length === 0 || this.#include.some((matches) => matches(url)));
  }
}
