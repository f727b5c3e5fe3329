import type { CrawlProgress } from '../store/crawls.ts';
import type { Frontier, FrontierEntry } from '../store/frontier.ts';
import { keyOf, webAddress } from './links/address.ts';
import { isCertain, type LinkModel, outranks, type Queue } from './links/link-model.ts';
import type { Candidate } from './links/picking.ts';
import { shapeOf } from './links/url-shape.ts';
import type { View } from './view.ts';

/** Puts addresses on one crawl's frontier and takes them off, and keeps the counts of those that wait in step. */
export class Queueing {
  readonly #site: string;
  readonly #progress: CrawlProgress;
  readonly #model: LinkModel;

  constructor(site: string, progress: CrawlProgress, model: LinkModel) {
    this.#site = site;
    this.#progress = progress;
    this.#model = model;
  }

  /** Adds the new ones, and moves those that wait in a lesser role. */
  async add(frontier: Frontier, candidates: Candidate[], trail: number[] = []): Promise<void> {
    const best = new Map<number, Candidate>();
    for (const candidate of candidates) {
      const rival = best.get(candidate.key);
      if (!rival || outranks(candidate.role, rival.role)) best.set(candidate.key, candidate);
    }
    const known = await frontier.find([...best.keys()]);
    const entries: FrontierEntry[] = [];
    for (const { key, url, role, shape, rank } of best.values()) {
      const number = known.get(key);
      const former = number ? this.#model.queue(number) : undefined;
      if (number === null || (former && !outranks(role, former.role))) continue;
      const queue = this.#model.queueFor(role, shape);
      this.#count(queue, 1);
      if (former) this.#count(former, -1);
      entries.push({ key, url, queue: queue.number, rank, trail });
    }
    await frontier.put(entries);
  }

  /** Makes lists that were visited wait once more. */
  async reopenLists(frontier: Frontier, addresses: string[]): Promise<void> {
    const entries = addresses.map((url) => {
      const queue = this.#model.queueFor('next', shapeOf(new URL(url), this.#site));
      this.#count(queue, 1);
      return { key: keyOf(new URL(url), this.#site, [], true), url, queue: queue.number, rank: 0, trail: [] };
    });
    await frontier.put(entries);
  }

  async close(frontier: Frontier, { key, queue }: FrontierEntry, outcome: 'visited' | 'failed'): Promise<void> {
    await frontier.close([key], outcome);
    this.#count(this.#model.queue(queue), -1);
  }

  /** The address that a redirect ended at, and the one that a detail page calls its own, need no visit. */
  async closeAliases(frontier: Frontier, entry: FrontierEntry, { url, result, sessions }: View): Promise<void> {
    const own = result.kind === 'detail' ? result.records[0]?.url : undefined;
    const addresses = [url.href, own].filter((address) => address !== undefined && address !== entry.url);
    const aliases = addresses.flatMap((address) => webAddress(address!) ?? []);
    const keys = new Set(aliases.map((alias) => keyOf(alias, this.#site, sessions, result.kind !== 'detail')));
    keys.delete(entry.key);
    for (const [key, number] of await frontier.find([...keys])) {
      // A card's own link must still be opened, or the card would stay without its details.
      if (number === null || isCertain(this.#model.queue(number).role)) keys.delete(key);
      else this.#count(this.#model.queue(number), -1);
    }
    await frontier.close([...keys]);
  }

  #count(queue: Queue, change: number): void {
    queue.waiting += change;
    this.#progress.waiting += change;
  }
}
