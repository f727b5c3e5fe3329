import type { Extractor } from '../extract/extractor.ts';
import { FetchError } from '../input/fetch-error.ts';
import { isHtmlType } from '../input/headers.ts';
import type { Compressed } from '../input/http-body.ts';
import { redirectTarget } from '../input/redirects.ts';
import { PageError } from '../page/page-error.ts';
import { Frontier, type FrontierEntry } from '../store/frontier.ts';
import { type KeptHeaders, type KeptPage, readKeptPage } from '../store/kept-pages.ts';
import type { Store } from '../store/store.ts';
import { mentionsChallenge } from './fetch/block-page.ts';
import { type Fetcher, toPageInput } from './fetch/fetcher.ts';
import { type HttpResponse, release } from './fetch/http-client.ts';
import type { Robots } from './fetch/robots.ts';
import { keyOf } from './links/address.ts';
import type { Role } from './links/link-model.ts';
import { BrowserError } from './render/chromium.ts';
import { needsScript } from './render/needs-script.ts';
import type { Renderer } from './render/renderer.ts';
import { isHomePage, type Scope } from './scope.ts';
import type { SiteWrappers } from './site-wrappers.ts';
import { MAX_SITEMAP_BYTES, readSitemap, type Sitemap } from './sitemap.ts';
import type { SkipReason } from './skip-reasons.ts';
import { type Interpreter, type View, viewOf } from './view.ts';

export interface PageVisit {
  kind: 'page';
  /** More than one where a script replaced the page's list. */
  views: View[];
  headers: KeptHeaders;
  /** The one view's bytes as the site sent them. */
  compressed?: Compressed;
  robots: Robots;
  origin: 'fetched' | 'kept' | 'rendered';
  /** What an earlier crawl found at this address. */
  was?: KeptPage['kind'];
  /** What a rendered page was denied. */
  refusals: SkipReason[];
  /** Why a page that needs a browser got none. */
  unrendered?: string;
}

export interface Miss {
  kind: 'miss';
  reason: SkipReason;
  message: string;
  retryAt?: number;
}

export type Visit = PageVisit | Miss | ({ kind: 'sitemap'; robots: Robots } & Sitemap);

export interface Tools {
  store: Store;
  extractor: Extractor;
  interpret?: Interpreter;
  fetcher: Fetcher;
  renderer: Renderer;
  /** Ask for a kept page only if it has changed. */
  isConditional: boolean;
}

const miss = (reason: SkipReason, message: string): Miss => ({ kind: 'miss', reason, message });

const MAX_WALL_TEXT = 1000;
const MAX_WALL_LINKS = 4;
/** After this many renderings that added nothing, a site's small pages are taken as they come. */
const MAX_IDLE_RENDERINGS = 3;

/** Fetches and reads one site's addresses. It writes nothing. */
export class Visitor {
  readonly #tools: Tools;
  readonly #scope: Scope;
  readonly #crawl: number;
  readonly #wrappers: SiteWrappers;
  #renderings = { idle: 0, useful: 0 };

  constructor(tools: Tools, scope: Scope, crawl: number, wrappers: SiteWrappers) {
    this.#tools = tools;
    this.#scope = scope;
    this.#crawl = crawl;
    this.#wrappers = wrappers;
  }

  async visit(entry: FrontierEntry, role: Role): Promise<Visit> {
    try {
      return await (role === 'sitemap' ? this.#visitSitemap(new URL(entry.url)) : this.#visitPage(entry, role));
    } catch (error) {
      if (error instanceof FetchError) return { ...miss(error.reason, error.message), retryAt: error.retryAt };
      if (error instanceof PageError) return miss('unreadable', error.message);
      throw error;
    }
  }

  async #visitSitemap(url: URL): Promise<Visit> {
    const { fetcher } = this.#tools;
    const headers = { accept: '*/*', 'accept-encoding': 'gzip' };
    const response = await fetcher.fetch(url, { headers, raw: true, maxBytes: MAX_SITEMAP_BYTES });
    return failureOf(response) ?? { kind: 'sitemap', robots: await fetcher.robots(url), ...readSitemap(response.body) };
  }

  async #visitPage(entry: FrontierEntry, role: Role): Promise<Visit> {
    const { store, fetcher, isConditional } = this.#tools;
    const url = new URL(entry.url);
    const kept = await store.read((db) => readKeptPage(db, { site: this.#scope.site, key: entry.key }));
    let refusal: Miss | undefined;
    const response = await fetcher.fetch(url, {
      pagesOnly: true,
      headers: kept && isConditional ? conditionsFor(kept) : undefined,
      follow: async (target) => {
        refusal = await this.#refuseRedirect(entry, role, target);
        return !refusal;
      },
    });
    const isKept = response.status === 304 && kept !== undefined;
    const failure = refusal ?? (isKept ? undefined : failureOf(response));
    if (failure) return failure;
    const type = response.headers.get('content-type');
    if (!isKept && type && !isHtmlType(type)) return miss('not-html', `it is ${type}, not HTML`);
    return this.#open(url, response, kept).finally(() => release(response));
  }

  /** A call of its own: one that has waited for the network is on the old heap, and would drag the page there. */
  async #open(url: URL, response: HttpResponse, kept: KeptPage | undefined): Promise<Visit> {
    const { fetcher } = this.#tools;
    const isKept = response.status === 304 && kept !== undefined;
    const view = await this.#read(isKept ? { ...kept.unpack(), fetchedAt: response.fetchedAt } : toPageInput(response));
    if (isWall(view, response)) return miss('blocked', 'the site shows a captcha');
    const visit: PageVisit = {
      kind: 'page',
      views: [view],
      headers: isKept ? kept : headersToKeep(response, response.url === url.href),
      compressed: isKept ? undefined : response.compressed,
      robots: await fetcher.robots(view.url),
      origin: isKept ? 'kept' : 'fetched',
      was: kept?.kind,
      refusals: [],
    };
    const { idle, useful } = this.#renderings;
    const isWorthRendering = !isKept && (useful > 0 || idle < MAX_IDLE_RENDERINGS) && needsScript(view);
    try {
      return isWorthRendering ? await this.#render(visit, response) : visit;
    } catch (error) {
      // The shell's own links may still lead to pages that need no browser.
      if (error instanceof BrowserError) return { ...visit, unrendered: error.message };
      throw error;
    }
  }

  async #render(visit: PageVisit, response: HttpResponse): Promise<Visit> {
    const [shell] = visit.views as [View];
    const { views, refusals } = await this.#tools.renderer.render(response, {
      shell,
      read: (input) => this.#read(input),
      mayVisit: (url) => this.#scope.isNear(url, shell.url) && !this.#scope.isExcluded(url),
      crawlDelayMs: visit.robots.delayMs,
    });
    const hasGrown = views.at(-1)!.reading.tree.text.length > shell.reading.tree.text.length;
    this.#renderings[hasGrown ? 'useful' : 'idle']++;
    if (!hasGrown && refusals.includes('robots')) return miss('robots', 'robots.txt forbids what its scripts load');
    // A shell stays the same while its data changes, so its validators are worth nothing.
    const headers = { robotsTag: visit.headers.robotsTag };
    return { ...visit, views, refusals, headers, compressed: undefined, origin: 'rendered' };
  }

  /** No one page, whatever it does to the extractor, ends a crawl. */
  async #read(input: View['input']): Promise<View> {
    const { extractor, interpret } = this.#tools;
    const known = await this.#wrappers.addTo(input);
    try {
      const reading = extractor.read(known);
      const result = interpret ? await interpret(known, reading) : extractor.interpret(reading);
      return viewOf(input, reading, result);
    } catch (error) {
      if ((error as Error).name === 'AbortError') throw error;
      throw error instanceof PageError ? error : new PageError(`a fault in Polyglean stopped this page: ${error}`);
    }
  }

  async #refuseRedirect(entry: FrontierEntry, role: Role, target: URL): Promise<Miss | undefined> {
    const scope = this.#scope;
    const url = new URL(entry.url);
    const isItem = role === 'record' || (role === 'seed' && !scope.isWholeSite);
    if (isItem && isHomePage(target)) return miss('gone', 'it now leads to the home page');
    if (role === 'seed') return undefined;
    if (!scope.isNear(target, url) && !scope.isNamed(target)) return miss('other-site', `it leads to ${target.host}`);
    if (scope.isExcluded(target)) return miss('filtered', 'it leads to an excluded address');
    const key = keyOf(target, scope.site, [], role !== 'record');
    if (key === entry.key || role === 'record') return undefined;
    const known = await this.#tools.store.read((db) => new Frontier(db, this.#crawl).find([key]));
    return known.get(key) === null ? miss('duplicate', 'it leads to a page that was fetched') : undefined;
  }
}

function failureOf(response: HttpResponse): Miss | undefined {
  const { status } = response;
  if (status >= 200 && status < 300) return undefined;
  const message = `the server answered ${status}`;
  if (status === 404 || status === 410) return miss('gone', message);
  if ([401, 403, 429, 451].includes(status)) return miss('blocked', message);
  return miss(status < 400 && !redirectTarget(response) ? 'redirects' : 'http-error', message);
}

function conditionsFor({ etag, lastModified }: KeptPage): Record<string, string> {
  return { ...(etag && { 'if-none-match': etag }), ...(lastModified && { 'if-modified-since': lastModified }) };
}

/** Validators hold only for the address that gave them. */
function headersToKeep({ headers }: HttpResponse, isDirect: boolean): KeptHeaders {
  const validators = isDirect ? { etag: headers.get('etag'), lastModified: headers.get('last-modified') } : {};
  return { ...validators, robotsTag: headers.get('x-robots-tag') };
}

/** A contact form has a captcha too, but also the site's menu. */
function isWall({ result, reading, links }: View, { body }: HttpResponse): boolean {
  const isBare = reading.tree.text.length < MAX_WALL_TEXT && links.length <= MAX_WALL_LINKS;
  return isBare && result.records.length === 0 && mentionsChallenge(body);
}
