/** What the tools work on. A model names domains only by their names, so it cannot make the server read a folder. */

import { existsSync } from 'node:fs';
import { RecentLoads } from '../common/recent-loads.ts';
import type { Extractor } from '../extract/extractor.ts';
import type { PageInput } from '../extract/types.ts';
import { siteOf } from '../extract/wrappers/template.ts';
import { AddressGuard } from '../input/guard.ts';
import { loadExtractor } from '../learn/load-extractor.ts';
import { loadOntology } from '../ontology/load.ts';
import type { Domain, Ontology } from '../ontology/types.ts';
import { ServeError } from '../server/options.ts';
import { isPostgres } from '../store/location.ts';
import { Store } from '../store/store.ts';
import { loadStoredDomains, type StoredDomains } from '../store/stored-domains.ts';
import { loadWrappers } from '../store/wrappers.ts';

export interface McpOptions {
  /** The store. Pages can be extracted where there is none. */
  db: string;
  /** Folders of the user's own domains, besides those that the store was filled with. */
  domains?: string[];
  /** A file that `polyglean train` wrote. */
  weights?: string;
  /** Private hosts that pages may be fetched from. */
  allowHosts?: string[];
}

export function domainNamed({ domains }: Ontology, name: string): Domain {
  const domain = domains.find((known) => known.name === name);
  if (domain) return domain;
  const names = domains.map((known) => known.name);
  throw new RangeError(`There is no domain "${name}". Choose from ${names.join(', ')}.`);
}

const KEPT_EXTRACTORS = 4;

export class Workspace {
  readonly options: McpOptions;
  readonly #extractors = new RecentLoads<Extractor>(KEPT_EXTRACTORS);

  private constructor(options: McpOptions) {
    this.options = options;
  }

  /** What is wrong with the options is told at the start, to the user, and not later to the model. */
  static async check(options: McpOptions): Promise<Workspace> {
    if (options.domains?.length) await loadOntology(options.domains);
    try {
      for (const host of options.allowHosts ?? []) new AddressGuard().allow(host);
    } catch (error) {
      throw new ServeError(`${(error as Error).message}.`);
    }
    return new Workspace(options);
  }

  /** Opens the store for one call. A client keeps its servers running for days, in which a store may come and go. */
  async withStore<Result>(work: (store: Store, domains: StoredDomains) => Promise<Result>): Promise<Result> {
    const store = await Store.open(this.options.db, { create: false });
    try {
      return await work(store, await loadStoredDomains(store, this.options));
    } finally {
      await store.close();
    }
  }

  get hasStore(): boolean {
    return isPostgres(this.options.db) || existsSync(this.options.db);
  }

  domains(): Promise<StoredDomains> {
    return this.hasStore ? this.withStore(async (_, domains) => domains) : loadStoredDomains(undefined, this.options);
  }

  /** What was learned or taught of the page's site. */
  async wrappersFor(page: PageInput): Promise<PageInput['wrappers']> {
    return this.hasStore ? this.withStore((store) => store.read((db) => loadWrappers(db, siteOf(page)))) : undefined;
  }

  async extractor(as: string | undefined): Promise<Extractor> {
    const { ontology, references } = await this.domains();
    const domains = as === undefined ? Object.values(references) : [references[domainNamed(ontology, as).name]];
    const choice = { domains, as, weights: this.options.weights };
    return this.#extractors.get(choice, () => loadExtractor(choice));
  }
}
