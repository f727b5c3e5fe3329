import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { RecentLoads } from '../common/recent-loads.ts';
import { forSites } from '../crawl/load-as.ts';
import type { Extractor } from '../extract/extractor.ts';
import { loadExtractor } from '../learn/load-extractor.ts';
import { unpackBundle } from '../store/bundles.ts';
import type { Store } from '../store/store.ts';
import { WEIGHTS_FILE } from './recipes.ts';
import type { Recipe } from './requests.ts';

const KEPT_EXTRACTORS = 4;

/** The extractors of the recipes that a worker has met lately. */
export class Extractors {
  readonly #store: Store;
  readonly #loaded = new RecentLoads<Extractor>(KEPT_EXTRACTORS);

  constructor(store: Store) {
    this.#store = store;
  }

  of(recipe: Recipe): Promise<Extractor> {
    return this.#loaded.get([recipe.domains, recipe.isForced, recipe.bundle], () => this.#load(recipe));
  }

  async #load({ domains: names, isForced, bundle: id }: Recipe): Promise<Extractor> {
    const bundle = id === undefined ? undefined : await this.#store.read((db) => unpackBundle(db, id));
    const own = new Map(bundle?.domains.map((domain) => [domain.name, domain]));
    const domains = names.map((name) => (own.has(name) ? join(bundle!.folder, own.get(name)!.path) : name));
    const weights =
      bundle && existsSync(join(bundle.folder, WEIGHTS_FILE)) ? join(bundle.folder, WEIGHTS_FILE) : undefined;
    const extractor = forSites(await loadExtractor(isForced ? { as: domains[0], weights } : { domains, weights }));
    // The store remembers a domain's folder, which must stay the user's and not become this worker's copy.
    for (const domain of extractor.ontology.domains) {
      if (own.has(domain.name)) domain.folder = own.get(domain.name)!.origin;
    }
    return extractor;
  }
}
