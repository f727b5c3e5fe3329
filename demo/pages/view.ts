import { escapeUTF8 } from 'entities';
import type { Site } from '../site.ts';
import type { Route, RouteKind } from '../types.ts';

export const escaped: (text: string) => string = escapeUTF8;

/** The middle of a page, before the site's frame goes around it. */
export interface Content {
  title: string;
  html: string;
  /** The breadcrumb's links between the home page and this one. */
  trail?: string[];
  /** The site's filters, where they replace the usual sidebar. */
  sidebar?: string;
  canonical?: Route;
  jsonLd?: object;
  listings?: string[];
}

export function each<T>(items: readonly T[], write: (item: T, index: number) => string): string {
  return items.map(write).join('');
}

export function bullets(items: string[], className = ''): string {
  return `<ul${className && ` class="${className}"`}>${each(items, (item) => `<li>${item}</li>`)}</ul>`;
}

/** Writes the links of one response. */
export class View {
  readonly site: Site;
  readonly route: Route;
  readonly #session: string | undefined;

  constructor(site: Site, route: Route, session?: string) {
    this.site = site;
    this.route = route;
    this.#session = session;
  }

  has(kind: RouteKind): boolean {
    return kind in this.site.spec.paths;
  }

  href(route: Route): string {
    const { addresses, tracking, world } = this.site;
    const parts = [addresses.format(route)];
    if (tracking && route.kind === 'detail') parts.push(`utm_campaign=day${world.day}&via=w${world.day}`);
    if (this.#session) parts.push(`PHPSESSID=${this.#session}`);
    return escaped(parts.reduce((address, part) => `${address}${address.includes('?') ? '&' : '?'}${part}`));
  }

  /** Plain text where the site has no such page. */
  link(route: Route, text: string, attributes = ''): string {
    if (route.kind !== 'home' && !this.has(route.kind)) return escaped(text);
    return `<a href="${this.href(route)}"${attributes && ` ${attributes}`}>${escaped(text)}</a>`;
  }

  /** The link to where the offers begin. */
  sectionLink(): string {
    return this.link({ kind: this.has('browse') ? 'browse' : 'list' }, this.site.words.section);
  }

  pager(pages: number): string {
    const { route, site } = this;
    const { page = 1 } = route;
    const { previous, next } = site.wording.ui;
    const links = page > 1 ? [this.link({ ...route, page: page - 1 }, `« ${previous}`)] : [];
    if (site.spec.paging === 'numbers' && pages > 1) {
      for (let other = Math.max(1, page - 2); other <= Math.min(pages, page + 2); other++) {
        links.push(other === page ? `<b>${other}</b>` : this.link({ ...route, page: other }, String(other)));
      }
    }
    if (page < pages)
      links.push(this.link({ ...route, page: page + 1 }, `${next} »`, site.layout === 'cards' ? 'rel="next"' : ''));
    return site.layout === 'cards'
      ? `<nav class="pagination">${links.join(' ')}</nav>`
      : `<p align="center">${links.join(' | ')}</p>`;
  }
}
