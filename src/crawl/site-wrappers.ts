import type { PageInput, PageResult } from '../extract/types.ts';
import { siteOf } from '../extract/wrappers/template.ts';
import type { Wrapper } from '../extract/wrappers/types.ts';
import type { Store } from '../store/store.ts';
import { areKin, loadKin, loadWrappers } from '../store/wrappers.ts';

/** A user may teach a wrapper while its site is crawled. */
const PAGES_A_LOOK = 50;

/** Spares a crawl a look into the store for each page. */
export class SiteWrappers {
  readonly #store: Store;
  #held: { site: string; wrappers: Wrapper[]; uses: number } | undefined;
  /** What the last pages added. It is stored with their listings, if those are believed. */
  readonly #seen: Wrapper[] = [];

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
    for (const seen of this.#seen.splice(0)) {
      if (seen.site !== site) continue;
      const kin = await this.#store.read((db) => loadKin(db, seen));
      held.wrappers = [...held.wrappers.filter((one) => !areKin(one, seen)), ...kin];
    }
    return { ...input, wrappers: held.wrappers };
  }

  note({ wrapper }: PageResult): void {
    if (wrapper) this.#seen.push(wrapper);
  }
}
