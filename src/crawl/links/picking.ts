import type { Robots } from '../fetch/robots.ts';
import type { Scope } from '../scope.ts';
import type { SkipReason } from '../skip-reasons.ts';
import { keyOf, quickHash, withoutSession } from './address.ts';
import type { Role } from './link-model.ts';
import { isAction, isEndless, isFile } from './traps.ts';
import { type Shape, shapeOf, shapeOfCard } from './url-shape.ts';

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

export const LIST_ROLES: ReadonlySet<Role> = new Set(['seed', 'next', 'onward', 'paging']);

/** Gathers the links of one page or sitemap that may be fetched, and the reasons against the others. */
export class Picking implements Picked {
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
    this.skipped.set(quickHash(what), reason);
  }

  admits(url: URL, role: Role): boolean {
    const reason = this.#objection(url, role);
    if (reason) this.skip(reason === 'other-site' ? url.host : withoutSession(url, this.#sessions).href, reason);
    return !reason;
  }

  add(url: URL, role: Role, rank: number, shape?: Shape): void {
    const { site } = this.#scope;
    const clean = withoutSession(url, this.#sessions);
    const isCard = role === 'record' || role === 'hinted';
    this.candidates.push({
      key: keyOf(clean, site, [], LIST_ROLES.has(role)),
      // A list may need its session to go on. A detail page's address becomes its listing's.
      url: LIST_ROLES.has(role) ? url.href : clean.href,
      role,
      shape: shape ?? (isCard ? shapeOfCard(clean, this.#page, site) : shapeOf(clean, site)),
      rank,
    });
  }

  #objection(url: URL, role: Role): SkipReason | undefined {
    const scope = this.#scope;
    const isGuess = role === 'plain' || role === 'mapped';
    if (role === 'sitemap') return scope.isExcluded(url) ? 'filtered' : undefined;
    const isOurs = isGuess ? scope.isOnSite(url) : scope.isNear(url, this.#page);
    if (!isOurs && !(role === 'record' && scope.isNamed(url))) return 'other-site';
    if (isFile(url)) return 'not-html';
    if (isEndless(url) || (isGuess && isAction(url))) return 'trap';
    if (!scope.passesFilters(url)) return 'filtered';
    return url.origin === this.#page.origin && !this.#robots.allows(url) ? 'robots' : undefined;
  }
}
