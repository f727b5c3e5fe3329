/**
 * An index of articles about cars can look just like a list of cars, and have hundreds of pages. So before a list is
 * walked, its first cards are opened: one that is plainly a listing proves it.
 */
import type { Queue } from './link-model.ts';
import { listName, listOfCard } from './url-shape.ts';

const PROBES = 4;

/** For cards, `held` counts the pages that were plainly listings, and `paid` those that were read as one at all. */
export const needsProbe = ({ role, tries, held }: Queue): boolean => role === 'record' && held === 0 && tries < PROBES;

/** What the cards' pages have shown of a site's lists. */
export class ListProof {
  readonly #suspects = new Set<string>();
  readonly #proven = new Set<string>();

  constructor(queues: Iterable<Queue>) {
    for (const queue of queues) {
      const list = queue.role === 'record' ? listOfCard(queue) : undefined;
      if (list === undefined) continue;
      if (queue.held > 0 && 2 * queue.held >= queue.tries) this.#proven.add(list);
      else if (queue.tries >= PROBES && 4 * queue.held < queue.tries && queue.paid < queue.tries)
        this.#suspects.add(list);
    }
  }

  /** The queue holds pages or cards of a list whose cards led to no plain listing. It waits until all else is done. */
  isSuspect(queue: Queue): boolean {
    if (this.#suspects.size === 0) return false;
    const list = queue.role === 'record' ? listOfCard(queue) : listName(queue);
    return list !== undefined && this.#suspects.has(list) && !this.#proven.has(list);
  }

  /** Where no list has been proved, the site's detail pages may just be hard to read, and its lists are believed. */
  get canRefute(): boolean {
    return this.#proven.size > 0;
  }
}
