import type { Extractor } from '../../extract/extractor.ts';
import type { PageInput } from '../../extract/types.ts';
import { FetchError } from '../../input/fetch-error.ts';
import { redirectTarget } from '../../input/redirects.ts';
import { PageError } from '../../page/page-error.ts';
import { siteName } from '../../page/site-name.ts';
import { mentionsChallenge } from '../fetch/block-page.ts';
import { type Fetcher, toPageInput } from '../fetch/fetcher.ts';
import type { HttpResponse } from '../fetch/http-client.ts';
import { webAddress, withoutSession } from '../links/address.ts';
import { forbidsFollowing, type Link } from '../links/find-links.ts';
import { isAction, isEndless, isFile } from '../links/traps.ts';
import { BrowserError } from '../render/chromium.ts';
import { needsScript } from '../render/needs-script.ts';
import type { Renderer } from '../render/renderer.ts';
import { readView, type View } from '../view.ts';

export interface PageLink extends Link {
  url: URL;
}

export interface VisitedPage extends View {
  kind: 'page';
  /** The links to its own site that may be followed. */
  inward: PageLink[];
  /** The links to other sites, with or without `nofollow`: directories put it on every entry. */
  outward: PageLink[];
}

export interface FailedVisit {
  kind: 'failure';
  reason: string;
  /** `page`: nothing is there for us. `passing`: it may work later. `site`: no other page will work either. */
  scope: 'page' | 'passing' | 'site';
}

export type Visit = VisitedPage | FailedVisit | { kind: 'departure'; url: URL };

const SCOPES: Record<FetchError['reason'], FailedVisit['scope']> = {
  'private-address': 'site',
  'robots-unreachable': 'site',
  blocked: 'site',
  throttled: 'site',
  unreachable: 'passing',
  timeout: 'passing',
  robots: 'page',
  redirects: 'page',
  damaged: 'page',
  'too-large': 'page',
};

export const siteOf = (url: URL): string => siteName(url.host);

export const isWithin = (url: URL, site: string): boolean => `.${siteOf(url)}`.endsWith(`.${site}`);

/** Fetches and reads single pages, for all of discovery. Unlike the spider it keeps nothing. */
export class Scout {
  /** How many of a reading's domains were asked for. The others only compete. */
  readonly domainCount: number;
  readonly #fetcher: Fetcher;
  readonly #renderer: Renderer;
  readonly #read: (input: PageInput) => View;

  constructor(fetcher: Fetcher, renderer: Renderer, extractor: Extractor) {
    this.domainCount = extractor.ontology.domains.length;
    this.#fetcher = fetcher;
    this.#renderer = renderer;
    this.#read = (input) => {
      try {
        return readView(extractor, input);
      } catch (error) {
        // No one page may end a run over hundreds of sites.
        throw new PageError(error instanceof PageError ? error.message : `a fault in Polyglean stopped it: ${error}`);
      }
    };
  }

  /** With a `site`, a redirect out of it is not followed but reported. */
  async visit(address: URL, site?: string): Promise<Visit> {
    try {
      const follow = (target: URL): boolean => site === undefined || isWithin(target, site);
      const response = await this.#fetcher.fetch(address, { pagesOnly: true, follow });
      const { status, body } = response;
      const target = redirectTarget(response);
      if (target) return { kind: 'departure', url: target };
      const mayPass = status >= 500 || status === 429 || status === 403;
      if (status !== 200) return failure(`the server answered ${status}`, mayPass ? 'passing' : 'page');
      return body.length > 0 ? await this.#open(response, site) : failure('it is not a web page', 'page');
    } catch (error) {
      if (error instanceof FetchError) return failure(error.message, SCOPES[error.reason]);
      if (error instanceof BrowserError) return failure(error.message, 'passing');
      if (error instanceof PageError) return failure(error.message, 'page');
      throw error;
    }
  }

  async #open(response: HttpResponse, site = siteOf(new URL(response.url))): Promise<Visit> {
    const shell = this.#read(toPageInput(response));
    const isDeadEnd =
      shell.result.records.length === 0 &&
      !linksOf(shell).some(({ url }) => url.href !== response.url && isWithin(url, site));
    if (isDeadEnd && mentionsChallenge(response.body)) return failure('the site shows a captcha', 'site');
    const view = needsScript(shell) ? await this.#render(response, shell, site) : shell;
    const links = linksOf(view);
    const isClosed = forbidsFollowing(view.reading, response.headers.get('x-robots-tag'));
    return {
      ...view,
      kind: 'page',
      inward: links.filter(
        ({ url, nofollow }) => isWithin(url, site) && !isClosed && !nofollow && !isAction(url) && !isEndless(url),
      ),
      outward: links.flatMap((link) => (isWithin(link.url, site) ? unwrapped(link, site) : link)),
    };
  }

  async #render(response: HttpResponse, shell: View, site: string): Promise<View> {
    let view = shell;
    await this.#renderer.render(response, {
      shell,
      // One screen of records settles the question. The renderer loads no more where it is told of a detail page.
      read: (input) => {
        view = this.#read(input);
        return view.result.records.length > 0 ? { ...view, result: { ...view.result, kind: 'detail' } } : view;
      },
      mayVisit: (url) => isWithin(url, site),
      crawlDelayMs: (await this.#fetcher.robots(shell.url)).delayMs,
    });
    return view;
  }
}

function failure(reason: string, scope: FailedVisit['scope']): FailedVisit {
  return { kind: 'failure', reason, scope };
}

function linksOf({ links, reading, sessions }: View): PageLink[] {
  return links.flatMap((link) => {
    const url = webAddress(link.href, reading.page.base);
    return url && !isFile(url) ? { ...link, url: withoutSession(url, sessions) } : [];
  });
}

/** Where a click counter such as `/out?to=https://…` leads. */
function unwrapped(link: PageLink, site: string): PageLink[] {
  const value = [...link.url.searchParams.values()].find((text) => /^https?:\/\//i.test(text));
  const url = value === undefined ? undefined : webAddress(value);
  return url && !isWithin(url, site) ? [{ ...link, url }] : [];
}
