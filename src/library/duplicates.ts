import type { GroupingReport } from '../store/duplicates/group-duplicates.ts';
import * as groups from '../store/duplicates/groups.ts';
import type { Listing } from '../store/listing.ts';
import type { Context } from './context.ts';

/** The groups of listings that offer one thing. */
export class Duplicates {
  readonly #context: Context;

  /** @internal */
  constructor(context: Context) {
    this.#context = context;
  }

  count(): Promise<groups.GroupCounts> {
    return groups.countGroups(this.#context.store);
  }

  /** All listings of this one's group, itself included. */
  of(id: number): Promise<Listing[]> {
    return groups.duplicatesOf(this.#context.store, id);
  }

  /** Keeps a listing apart from the rest of its group, for good. Gives their ids. */
  separate(id: number): Promise<number[]> {
    return groups.separateListing(this.#context.store, id, this.#context.ontology);
  }

  /** Takes `separate` back. */
  rejoin(id: number): Promise<number[]> {
    return groups.rejoinListing(this.#context.store, id, this.#context.ontology);
  }

  /** Undoes all groups, and makes no more until `regroup`. Tells how many listings were in one. */
  ungroup(): Promise<number> {
    return groups.ungroupAll(this.#context.store, this.#context.ontology);
  }

  /** Turns grouping on, and compares every listing again. */
  regroup(): Promise<GroupingReport> {
    return groups.regroupAll(this.#context.store, { ontology: this.#context.ontology });
  }
}
