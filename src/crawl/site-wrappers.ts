import type { PageInput, PageResult } from '../extract/types.ts';
import { siteOf } from '../extract/wrappers/template.ts';
import type { Wrapper } from '../extract/wrappers/types.ts';
import type { Store } from '../store/store.ts';
import { loadWrappers } from '../store/wrappers.ts';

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

  /** What a page adds is stored with its listings. */
  note({ wrapper }: PageResult): void {
    if (wrapper) this.#held = undefined;
  }
}
