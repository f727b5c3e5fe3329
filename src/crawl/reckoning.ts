import type { Ontology } from '../ontology/types.ts';
import type { Crawl } from '../store/crawls.ts';
import { markGone } from '../store/expiry.ts';
import { adoptFinds, countMiss, type Find, forgetDeadPages, foundElsewhere, missedFinds } from '../store/finds.ts';
import type { Listing } from '../store/listing.ts';
import type { Database } from '../store/tables.ts';
import { findFalls, MIN_LOSS } from './health.ts';
import type { SitePlan } from './plan.ts';
import type { SpiderOptions } from './spider.ts';

/** The queue of the pages that are fetched to learn whether their listings are gone. */
export const CHECKS = { family: 'check', kind: '' } as const;

/** Decides which listings are gone, of those that a pass has missed. Only a complete pass in good health may. */
export class Reckoning {
  readonly #crawl: Crawl;
  readonly #plan: SitePlan;
  readonly #mayOpenDetails: boolean;
  readonly #isFiltered: boolean;
  /** A listing may leave a search and still be on offer. */
  readonly #isSearch: boolean;

  constructor(crawl: Crawl, plan: SitePlan, { details, include = [], exclude = [] }: SpiderOptions) {
    this.#crawl = crawl;
    this.#plan = plan;
    this.#mayOpenDetails = details;
    this.#isFiltered = include.length + exclude.length > 0;
    this.#isSearch = !plan.isWholeSite && plan.seeds.some((seed) => seed.includes('?'));
  }

  /** The pages of missed listings whose absence proves nothing, in batches. */
  async *pagesToCheck(db: Database): AsyncGenerator<string[]> {
    const { listings, memory } = this.#crawl.progress;
    const hasFallen = memory.usual && findFalls(memory.usual, { at: '', listings, tally: {} }).length > 0;
    if (this.#isFiltered || !this.#mayOpenDetails || memory.lost > 0 || hasFallen) return;
    if (this.#plan.isWholeSite) await adoptFinds(db, this.#crawl);
    for await (const finds of missedFinds(db, this.#crawl)) {
      yield finds.filter((find) => !find.dead && this.#needsCheck(find)).map(({ listing }) => listing.url!);
    }
  }

  /** Tells how many it marked. `isForbidden` is robots.txt: what the crawl may not see is not gone. */
  async markMissed(db: Database, ontology: Ontology, isForbidden: (address: string) => boolean): Promise<number> {
    const { id, progress } = this.#crawl;
    const isUpheaval = await this.#isUpheaval(db);
    const isInDoubt = progress.memory.hasGaps === true || isUpheaval;
    const at = new Date().toISOString();
    let count = 0;
    for await (const finds of missedFinds(db, this.#crawl)) {
      const absent = finds.filter(({ dead }) => !dead);
      const theirs = this.#plan.isWholeSite ? new Set() : await foundElsewhere(db, this.#crawl, absent);
      const unlisted = absent.filter((find) => {
        const { url, sightings } = find.listing;
        if (this.#isFiltered || theirs.has(find) || (isInDoubt && find.misses === 0)) return false;
        if (this.#needsCheck(find) && !this.#mayOpenDetails) return false;
        return ![...sightings.map(({ page }) => page), url ?? ''].some(isForbidden);
      });
      const dead = finds
        .filter(({ dead, misses }) => dead && !(isUpheaval && misses === 0))
        .map((find) => this.#noteCard(find));
      await markGone(db, dead, { at, reason: 'page' }, ontology);
      await markGone(
        db,
        unlisted.map(({ listing }) => listing),
        { at, reason: 'unlisted' },
        ontology,
      );
      await countMiss(db, id, finds);
      count += dead.length + unlisted.length;
    }
    await forgetDeadPages(db, id);
    return count;
  }

  #needsCheck({ listing, listed }: Find): boolean {
    return listing.url !== undefined && (this.#isSearch || !listed);
  }

  #noteCard({ listing, listed, found_at }: Find): Listing {
    const isStillListed = listed && found_at >= this.#crawl.progress.startedAt;
    return isStillListed ? { ...listing, notes: { ...listing.notes, outlivedByCard: true } } : listing;
  }

  /** Many listings went at once: the site may have new addresses or broken pages, or be read differently. */
  async #isUpheaval(db: Database): Promise<boolean> {
    let missed = 0;
    for await (const finds of missedFinds(db, this.#crawl)) missed += finds.filter(({ misses }) => misses === 0).length;
    return missed >= MIN_LOSS && 2 * missed > this.#crawl.progress.listings;
  }
}
