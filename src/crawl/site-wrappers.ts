import type { PageInput } from '../extract/types.ts';
import { absorb } from '../extract/wrappers/absorb.ts';
import { siteOf } from '../extract/wrappers/template.ts';
import type { LearnedWrapper, Wrapper } from '../extract/wrappers/types.ts';
import type { Store } from '../store/store.ts';
import type { Database } from '../store/tables.ts';
import { loadWrappers, replaceWrappers } from '../store/wrappers.ts';

/** A user may teach a wrapper while its site is crawled. */
const PAGES_A_LOOK = 50;

/** Spares a crawl a look into the store for each page. */
export class SiteWrappers {
  readonly #store: Store;
  #held: { site: string; wrappers: Wrapper[]; uses: number } | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  async addTo(input: PageInput): Promise<PageInput> {
    const site = siteOf(input);
    let held = this.#held;
    if (held?.site !== site || ++held.uses >= PAGES_A_LOOK) {
      held = { site, wrappers: await this.#store.read((db) => loadWrappers(db, site)), uses: 0 };
      this.#held = held;
    }
    return { ...input, wrappers: held.wrappers };
  }

  /** Keeps what a believed page showed of its template. Call it in the transaction that stores its listings. */
  async absorb(db: Database, seen: LearnedWrapper): Promise<void> {
    const held = this.#held?.site === seen.site ? this.#held : undefined;
    const known = held?.wrappers ?? (await loadWrappers(db, seen.site));
    const revised = absorb(known, seen);
    await replaceWrappers(db, known, revised);
    if (held) held.wrappers = revised;
  }
}
