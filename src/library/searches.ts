import type { SavedSearches } from '../watch/saved-searches.ts';
import type { NewSearch, SavedSearch, SearchSettings, StoredAlert } from '../watch/types.ts';
import type { Context } from './context.ts';

/** Saved searches, which tell of new matches and price cuts. */
export class Searches {
  readonly #context: Context;

  /** @internal */
  constructor(context: Context) {
    this.#context = context;
  }

  /** What matches already is not told, but its price cuts are. */
  async add(search: NewSearch): Promise<SavedSearch> {
    return (await this.#saved()).add(search, this.#context.ontology);
  }

  async list(): Promise<SavedSearch[]> {
    return (await this.#saved()).list();
  }

  /** What is left out stays. */
  async edit(id: number, settings: SearchSettings): Promise<SavedSearch> {
    return (await this.#saved()).change(id, settings);
  }

  /** With its alerts, delivered or not. */
  async remove(id: number): Promise<void> {
    return (await this.#saved()).remove(id);
  }

  /** Newest first, and 100 unless `limit` is given. */
  async alerts(id: number, limit?: number): Promise<StoredAlert[]> {
    return (await this.#saved()).alerts(id, limit);
  }

  /** Its latest alerts as an Atom feed. */
  async feed(id: number): Promise<string> {
    const [saved, { atomFeed, FEED_LENGTH }] = await Promise.all([this.#saved(), import('../watch/feed.ts')]);
    return atomFeed(await saved.get(id), await saved.alerts(id, FEED_LENGTH), this.#context.ontology);
  }

  /** Makes all that has not reached its webhook due at the next `keepUp`. */
  async retry(id: number): Promise<void> {
    return (await this.#saved()).retry(id);
  }

  async #saved(): Promise<SavedSearches> {
    return new (await import('../watch/saved-searches.ts')).SavedSearches(this.#context.store);
  }
}
