import type { Reading } from '../../extract/reading.ts';
import type { Robots } from '../fetch/robots.ts';
import { isHomePage, type Scope } from '../scope.ts';
import type { View } from '../view.ts';
import { quickHash, webAddress, withoutSession } from './address.ts';
import type { Link } from './find-links.ts';
import { ROLES, type Role } from './link-model.ts';
import { type Scorable, scoreLinks } from './link-rules.ts';
import { changedParameter, isPageNumberOf, withFiltersOf } from './list-variants.ts';
import { LIST_ROLES, type Picked, Picking } from './picking.ts';
import { shapeOf } from './url-shape.ts';

/** How the page that holds the links was reached, and what it brought. */
export interface Standing {
  role: Role;
  hasGained: boolean;
  /** The number of fruitless pages on the way to its links, itself included. */
  distance: number;
  robots: Robots;
  isNofollow: boolean;
  isListingAddress: (url: URL) => boolean;
}

/** Menus repeat on every page. Knowing them again saves parsing, scoring and a look into the store. */
const MAX_REMEMBERED_LINKS = 8000;
/** A list may hold a page or two that the extractor cannot read. */
const MAX_EMPTY_PAGES = 2;
/** Frames within frames, and pages that forward to another. */
const MAX_FORWARDS = 3;

function roleFor(score: number): Role {
  if (score >= 0.95) return 'strong';
  if (score >= 0.35) return 'likely';
  return score > -0.45 ? 'plain' : 'unlikely';
}

/** Decides which of a page's links may join the frontier, and in what role. */
export class LinkPicker {
  readonly #scope: Scope;
  readonly #domainCount: number;
  readonly #isExhaustive: boolean;
  readonly #remembered = new Set<number>();

  constructor(scope: Scope, domainCount: number, isExhaustive: boolean) {
    this.#scope = scope;
    this.#domainCount = domainCount;
    this.#isExhaustive = isExhaustive;
  }

  fromPage(view: View, standing: Standing): Picked {
    const picking = new Picking(this.#scope, view.url, standing.robots, view.sessions);
    // Outside a crawl of the whole site, what a detail address shows in place of its listing leads nowhere.
    if (!this.#scope.isWholeSite && (standing.role === 'record' || standing.role === 'hinted')) return picking;
    const named = this.#pickCertain(view, standing, picking);
    if (this.#scope.isExplored) this.#pickByScore(view, standing, picking, named);
    return picking;
  }

  /** Takes the links whose purpose the page makes plain, and gives their addresses. */
  #pickCertain(
    { result, reading, links, sessions, hints, url: page }: View,
    standing: Standing,
    picking: Picking,
  ): Set<string> {
    const resolve = ({ href }: Link): URL | [] => webAddress(href, reading.page.base) ?? [];
    let forbidden: Set<string> | undefined;
    const named = new Set<string>();
    const offer = (address: string | undefined, role: Role, rank = 0): void => {
      const url = address ? webAddress(address, page.href) : undefined;
      if (!url) return;
      named.add(url.href);
      forbidden ??= new Set(
        links
          .filter(({ nofollow }) => nofollow)
          .flatMap(resolve)
          .map(String),
      );
      if (standing.isNofollow || forbidden.has(url.href)) picking.skip(url.href, 'nofollow');
      else if (picking.admits(url, role) && standing.distance <= ROLES[role].reach) picking.add(url, role, rank);
    };

    const isList = result.kind === 'list' && result.records.length > 0;
    if (isList) {
      const list = withoutSession(page, sessions);
      const labelled = links.filter(({ nodes }) => nodes.some((node) => isPagingLabel(reading, node))).flatMap(resolve);
      const numbers = new Set(
        labelled.filter((url) => isPageNumberOf(withoutSession(url, sessions), list)).map(String),
      );
      // A table may link its rows by their numbers, and the last ad of a list may run into the link to the next page.
      const cards = result.records.flatMap(({ url }) => url ?? []);
      const areRows = cards.length > 2 && cards.every((url) => numbers.has(url));
      for (const [index, url] of cards.entries()) if (areRows || !numbers.has(url)) offer(url, 'record', -index);
      for (const url of numbers) {
        if (standing.hasGained || !result.next) offer(url, 'paging');
        named.add(url);
      }
    }
    const nextRole = nextRoleOf(standing, isList || hints !== undefined);
    const next = result.next && !this.#scope.isWholeSite ? withFiltersOf(page, result.next) : result.next;
    if (nextRole) offer(next, nextRole, standing.distance);
    // The last page of a list may hold too few cards to be read as one.
    if (result.records.length === 0 && (standing.role === 'next' || standing.role === 'paging')) {
      for (const url of links.flatMap(resolve)) if (standing.isListingAddress(url)) offer(url.href, 'hinted');
    }
    for (const url of hints ?? []) offer(url, 'hinted');
    const contentRole = standing.role === 'seed' && standing.distance <= MAX_FORWARDS ? 'seed' : 'likely';
    const contents = result.records.length === 0 ? links.filter(({ isContent }) => isContent) : [];
    for (const url of contents.flatMap(resolve)) offer(url.href, contentRole);
    return named;
  }

  #pickByScore(
    { result, reading, links, sessions, url: page }: View,
    standing: Standing,
    picking: Picking,
    named: Set<string>,
  ): void {
    const others: (Scorable & { memo?: number })[] = [];
    const origin = quickHash(reading.page.base!.split('/', 3).join('/'));
    for (const link of links) {
      const memo = memoOf(link, origin);
      if (memo !== undefined && this.#remembered.has(memo)) continue;
      const url = webAddress(link.href, reading.page.base);
      if (!url || named.has(url.href) || !this.#scope.mayExplore(url)) continue;
      if (standing.isNofollow || link.nofollow) picking.skip(withoutSession(url, sessions).href, 'nofollow');
      else if (picking.admits(url, 'plain')) others.push({ url, nodes: link.nodes, memo });
      else this.#remember(memo);
    }

    const isVariant = standing.role === 'facet' || standing.role === 'onward';
    const hasFacets = (result.kind === 'list' || isVariant || standing.role === 'next') && !isHomePage(page);
    // Narrowing a list that held nothing new cannot find anything new.
    const areFacetsFutile = isVariant && !standing.hasGained && !this.#isExhaustive;
    for (const [index, score] of scoreLinks(reading, others, this.#domainCount).entries()) {
      const { url, memo } = others[index]!;
      const parameter = hasFacets ? changedParameter(url, page, sessions) : undefined;
      const role = parameter === undefined ? roleFor(score) : 'facet';
      if (
        standing.distance > ROLES[this.#isExhaustive ? 'next' : role].reach ||
        (role === 'facet' && areFacetsFutile)
      ) {
        picking.skip(withoutSession(url, sessions).href, role === 'facet' ? 'repeats' : 'unpromising');
        continue;
      }
      const shape = parameter === undefined ? undefined : { family: `?${parameter}`, kind: '' };
      picking.add(url, role, Math.round(score * 100) - standing.distance, shape);
      this.#remember(memo);
    }
  }

  /** `reading` lends its language's words. */
  fromSitemap(pages: string[], sitemaps: string[], file: URL, robots: Robots, reading: Reading): Picked {
    const picking = new Picking(this.#scope, file, robots, []);
    for (const [addresses, neutral] of [[pages, 'mapped'] as const, [sitemaps, 'sitemap'] as const]) {
      const links = addresses.flatMap((address) => {
        const url = webAddress(address, file.href);
        return url && picking.admits(url, neutral) ? [{ url, nodes: [] }] : [];
      });
      for (const [index, score] of scoreLinks(reading, links, this.#domainCount).entries()) {
        const role = neutral === 'mapped' && roleFor(score) === 'unlikely' ? 'unlikely' : neutral;
        const { url } = links[index]!;
        const shape = shapeOf(url, this.#scope.site);
        // Those that name the domain are given up apart from the rest of their shape.
        if (role === 'mapped' && score >= 0.3) shape.kind += '+';
        picking.add(url, role, Math.round(score * 100), shape);
      }
    }
    return picking;
  }

  #remember(memo: number | undefined): void {
    if (this.#remembered.size >= MAX_REMEMBERED_LINKS) this.#remembered.clear();
    if (memo !== undefined) this.#remembered.add(memo);
  }
}

/** A list that has paid is followed to its end. One that has not must earn each page, and other pages are no list. */
function nextRoleOf({ role, hasGained, distance }: Standing, isList: boolean): Role | undefined {
  if (hasGained || (role === 'next' && (isList || distance <= MAX_EMPTY_PAGES))) return 'next';
  return isList || (LIST_ROLES.has(role) && distance <= MAX_EMPTY_PAGES) ? 'onward' : undefined;
}

function isPagingLabel({ tree, mentions }: Reading, node: number): boolean {
  if (tree.textLength(node) > 30) return false;
  const hasCue = mentions.phrases.cue('next').has(tree.textStart[node], tree.textEnd[node]);
  return hasCue || /^[\p{Nd}\s[\]»›>→.…–-]+$/u.test(tree.textOf(node));
}

/** Only a link that means the same on every page of its host can be known again by its text. */
function memoOf({ href }: Link, origin: number): number | undefined {
  return /^(\/|https?:)/.test(href) ? origin + quickHash(href) : undefined;
}
