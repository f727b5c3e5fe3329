import { best, commonest } from '../../common/statistics.ts';
import { PluginError } from '../../plugins/plugin-error.ts';
import { isBelieved, type Support } from '../belief.ts';
import { keyOf } from '../links/address.ts';
import { scoreLinks } from '../links/link-rules.ts';
import { shapeOf } from '../links/url-shape.ts';
import { type Scout, siteOf, type VisitedPage } from './scout.ts';
import type { Verdict } from './types.ts';

interface Lead {
  url: URL;
  score: number;
  depth: number;
  shape: string;
}

/** Above any link's score. */
const GIVEN = 100;
const DEPTH_PENALTY = 0.2;
/** For each page of the same shape that held nothing. Headlines name the domain as well as listings do. */
const MISS_PENALTY = 0.7;
/** For the links of records that were not believed. Their own pages may be. */
const HINT_BONUS = 1;
/** Nothing is known yet of the site's listings, so a page must convince on its own. */
const NO_SUPPORT: Support = { role: 'seed', isAskedFor: false, hasSurePages: false, mayOpenDetails: true };
const MAX_PASSING_FAILURES = 3;

/** The best-first queue of one light spider. */
class Leads {
  readonly #waiting = new Map<number, Lead>();
  readonly #taken = new Set<number>();
  readonly #misses = new Map<string, number>();

  add(url: URL, score: number, depth: number): void {
    const key = keyOf(url, '');
    if (this.#taken.has(key) || (this.#waiting.get(key)?.score ?? -GIVEN) >= score) return;
    const { family, kind } = shapeOf(url, siteOf(url));
    this.#waiting.set(key, { url, score, depth, shape: `${kind} ${family}` });
  }

  addLinks({ url, reading, result, inward }: VisitedPage, depth: number, domains: number): void {
    this.#strike(url);
    const hints = new Set(result.records.map((record) => record.url));
    for (const [index, score] of scoreLinks(reading, inward, domains).entries()) {
      const link = inward[index];
      const bonus = link.isContent ? GIVEN / 2 : hints.has(link.url.href) ? HINT_BONUS : 0;
      this.add(link.url, score + bonus - depth * DEPTH_PENALTY, depth);
    }
  }

  /** Whatever is taken and does not end the search is a miss. */
  take(): Lead | undefined {
    const worth = ({ score, shape }: Lead): number => score - (this.#misses.get(shape) ?? 0) * MISS_PENALTY;
    const lead = best(this.#waiting.values(), worth);
    if (!lead) return undefined;
    this.#strike(lead.url);
    this.#misses.set(lead.shape, (this.#misses.get(lead.shape) ?? 0) + 1);
    return lead;
  }

  #strike(url: URL): void {
    this.#taken.add(keyOf(url, ''));
    this.#waiting.delete(keyOf(url, ''));
  }
}

/**
 * CROSSMARC's light spider. It opens the `entries`, which are pages of one site, then the home page, then the most
 * promising links, and stops at the first page with records of one of the `domains`.
 */
export async function qualify(scout: Scout, entries: URL[], domains: string[], maxPages: number): Promise<Verdict> {
  let home = new URL('/', entries[0]);
  const leads = new Leads();
  for (const [rank, url] of [...entries, home].entries()) leads.add(url, GIVEN - rank, 0);
  const languages: string[] = [];
  const doubts: string[] = [];
  let [pages, lastFailure] = [0, ''];
  const verdict = (outcome: Verdict['outcome'], rest: Partial<Verdict>): Verdict => ({
    site: siteOf(home),
    outcome,
    url: home.href,
    language: commonest(languages),
    pages,
    ...rest,
  });

  while (pages < maxPages && doubts.length < MAX_PASSING_FAILURES) {
    const lead = leads.take();
    if (!lead) break;
    pages++;
    // Until one page is read, the site may turn out to have moved.
    const hasSettled = languages.length > 0;
    const visit = await scout.visit(lead.url, hasSettled ? siteOf(home) : undefined);
    if (visit.kind === 'failure') {
      if (visit.scope === 'site') return verdict('unknown', { reason: visit.reason });
      if (visit.scope === 'passing') doubts.push(visit.reason);
      lastFailure = visit.reason;
    }
    if (visit.kind !== 'page') continue;
    if (!hasSettled) {
      home = new URL('/', visit.url);
      leads.add(home, GIVEN - entries.length, 0);
    }
    const { domain, language } = visit.result;
    if (domain !== null && domains.includes(domain) && isBelieved(visit.result, NO_SUPPORT)) {
      return verdict('fit', { fitPage: visit.url.href, language });
    }
    languages.push(language);
    try {
      leads.addLinks(visit, lead.depth + 1, scout.domainCount);
    } catch (error) {
      if (!(error instanceof PluginError)) throw error;
      doubts.push(error.message);
    }
  }
  // The page that failed may have been the fit one.
  if (languages.length === 0 || doubts.length > 0) return verdict('unknown', { reason: doubts[0] ?? lastFailure });
  return verdict('unfit', {});
}
