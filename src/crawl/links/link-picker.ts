import type { Reading } from '../../extract/reading.ts';
import type { Robots } from '../fetch/robots.ts';
import { isHomePage, type Scope } from '../scope.ts';
import type { SkipReason } from '../skip-reasons.ts';
import type { View } from '../view.ts';
import { hashOf, keyOf, webAddress, withoutSession } from './address.ts';
import type { Link } from './find-links.ts';
import { ROLES, type Role } from './link-model.ts';
import { type Scorable, scoreLinks } from './link-rules.ts';
import { changedParameter, isPageNumberOf } from './list-variants.ts';
import { isAction, isEndless, isFile } from './traps.ts';
import { type Shape, shapeOf } from './url-shape.ts';

export interface Candidate {
  key: number;
  url: string;
  role: Role;
  shape: Shape;
  rank: number;
}

export interface Picked {
  candidates: Candidate[];
  /** By a hash of what was skipped, so that each counts once. */
  skipped: Map<number, SkipReason>;
}

/** How the page that holds the links was reached, and what it brought. */
export interface Standing {
  role: Role;
  hasGained: boolean;
  /** The number of fruitless pages on the way to its links, itself included. */
  distance: number;
  robots: Robots;
  isNofollow: boolean;
}

/** Menus repeat on every page. Knowing them again saves parsing, scoring and a look into the store. */
const MAX_REMEMBERED_LINKS = 4000;
/** A list may hold a page or two that the extractor cannot read. */
const MAX_EMPTY_PAGES = 2;
const LIST_ROLES: ReadonlySet<Role> = new Set(['seed', 'next', 'onward', 'paging']);

function roleFor(score: number, neutral: Role): Role {
  if (score >= 0.95) return 'strong';
  if (score >= 0.35) return 'likely';
  return score > -0.45 ? neutral : 'unlikely';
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
    const { result, reading, url: page } = view;
    const picking = new Picking(this.#scope, page, standing.robots, view.sessions);
    const forbidden = new Set(
      view.links.filter(({ nofollow }) => nofollow).map(({ href }) => webAddress(href, reading.page.base)?.href),
    );
    const named = new Set<string>();
    const offer = (address: string | undefined, role: Role, rank: number): void => {
      const url = address ? webAddress(address, page.href) : undefined;
      if (!url) return;
      named.add(url.href);
      if (standing.isNofollow || forbidden.has(url.href)) picking.skip(url.href, 'nofollow');
      else if (picking.admits(url, role) && standing.distance <= ROLES[role].reach) picking.add(url, role, rank);
    };

    const isList = result.kind === 'list' && result.records.length > 0;
    // Outside a crawl of the whole site, what a detail address shows in place of its listing leads nowhere.
    if (!this.#scope.isWholeSite && standing.role === 'record') return picking;
    if (isList) for (const [index, { url }] of result.records.entries()) offer(url, 'record', -index);
    const nextRole = nextRoleOf(standing, isList);
    if (nextRole && result.kind !== 'detail') offer(result.next, nextRole, standing.distance);

    const wantsNumbers = isList && (standing.hasGained || !result.next);
    const others: (Scorable & Link & { memo?: number })[] = [];
    for (const link of view.links) {
      const isNumber = isList && link.nodes.some((node) => isPagingLabel(reading, node));
      if (!isNumber && !link.isContent && !this.#scope.isExplored) continue;
      const memo = isNumber ? undefined : memoOf(link, reading);
      if (memo !== undefined && this.#remembered.has(memo)) continue;
      const url = webAddress(link.href, reading.page.base);
      if (!url || named.has(url.href)) continue;
      if (isNumber && isPageNumberOf(withoutSession(url, view.sessions), withoutSession(page, view.sessions))) {
        if (wantsNumbers) offer(url.href, 'paging', 0);
      } else if (link.isContent && result.records.length === 0) {
        offer(url.href, standing.role === 'seed' && standing.distance <= 3 ? 'seed' : 'likely', 0);
      } else if (standing.isNofollow || link.nofollow) picking.skip(url.href, 'nofollow');
      else if (!this.#scope.mayExplore(url)) continue;
      else if (picking.admits(url, 'plain')) others.push({ ...link, url, memo });
      else this.#remember(memo);
    }

    const hasFacets = isList && !isHomePage(page);
    for (const [index, score] of scoreLinks(reading, others, this.#domainCount).entries()) {
      const { url, memo } = others[index]!;
      const parameter = hasFacets ? changedParameter(url, page, view.sessions) : undefined;
      const role = parameter === undefined ? roleFor(score, 'plain') : 'facet';
      // Narrowing a list that held nothing new cannot find anything new.
      const isFutile = role === 'facet' && !standing.hasGained && ['facet', 'onward'].includes(standing.role);
      if (standing.distance > ROLES[this.#isExhaustive ? 'next' : role].reach || (isFutile && !this.#isExhaustive)) {
        picking.skip(url.href, role === 'facet' ? 'repeats' : 'unpromising');
        continue;
      }
      const shape = parameter === undefined ? undefined : { family: `?${parameter}`, kind: '' };
      picking.add(url, role, Math.round(score * 100), shape);
      this.#remember(memo);
    }
    return picking;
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
        const role = neutral === 'mapped' && score > -0.45 ? 'mapped' : neutral === 'mapped' ? 'unlikely' : neutral;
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
function memoOf({ href }: Link, { page }: Reading): number | undefined {
  return /^(\/|https?:)/.test(href) ? hashOf(`${page.base!.split('/', 3).join('/')} ${href}`) : undefined;
}

class Picking implements Picked {
  readonly candidates: Candidate[] = [];
  readonly skipped = new Map<number, SkipReason>();
  readonly #scope: Scope;
  readonly #page: URL;
  readonly #robots: Robots;
  readonly #sessions: string[];

  constructor(scope: Scope, page: URL, robots: Robots, sessions: string[]) {
    this.#scope = scope;
    this.#page = page;
    this.#robots = robots;
    this.#sessions = sessions;
  }

  skip(what: string, reason: SkipReason): void {
    this.skipped.set(hashOf(`skipped ${what}`), reason);
  }

  admits(url: URL, role: Role): boolean {
    const reason = this.#objection(url, role);
    if (reason) this.skip(reason === 'other-site' ? url.host : withoutSession(url, this.#sessions).href, reason);
    return !reason;
  }

  add(url: URL, role: Role, rank: number, shape?: Shape): void {
    const { site } = this.#scope;
    const clean = withoutSession(url, this.#sessions);
    this.candidates.push({
      key: keyOf(clean, site, [], LIST_ROLES.has(role)),
      // A list may need its session to go on. A detail page's address becomes its listing's.
      url: LIST_ROLES.has(role) ? url.href : clean.href,
      role,
      shape: shape ?? shapeOf(clean, site),
      rank,
    });
  }

  #objection(url: URL, role: Role): SkipReason | undefined {
    const scope = this.#scope;
    const isGuess = role === 'plain' || role === 'mapped';
    if (role === 'sitemap') return scope.isExcluded(url) ? 'filtered' : undefined;
    if (!(isGuess ? scope.isOnSite(url) : scope.isNear(url, this.#page))) return 'other-site';
    if (isFile(url)) return 'not-html';
    if (isEndless(url) || (isGuess && isAction(url))) return 'trap';
    if (!scope.passesFilters(url)) return 'filtered';
    return url.origin === this.#page.origin && !this.#robots.allows(url) ? 'robots' : undefined;
  }
}
