import { HTTPException } from 'hono/http-exception';
import { RecentLoads } from '../common/recent-loads.ts';
import type { Extractor } from '../extract/extractor.ts';
import type { ExtractOptions } from '../extract/types.ts';
import type { Domain, Ontology } from '../ontology/types.ts';
import { Profiles } from '../personalize/profiles.ts';
import { Searcher } from '../store/search/searcher.ts';
import type { Store } from '../store/store.ts';
import { loadStoredDomains, type StoredDomains } from '../store/stored-domains.ts';
import { domainsStamp } from './domains-stamp.ts';
import type { ApiOptions } from './options.ts';

export interface ExtractorChoice extends ExtractOptions {
  /** Names of served domains. All of them unless given. */
  domains?: string[];
}

const KEPT_EXTRACTORS = 4;
const TRUSTED_MS = 1000;

/** What the routes of one thread share. */
export class Services {
  readonly store: Store;
  readonly searcher: Searcher;
  readonly profiles: Profiles;
  readonly options: ApiOptions;
  /** Counts changes to the domains' files, in memory that all of the server's threads share. */
  readonly #generation: Int32Array;
  readonly #extractors = new RecentLoads<Extractor>(KEPT_EXTRACTORS);
  readonly #closers: (() => unknown)[] = [];
  #stamp?: { generation: number; text: Promise<string>; until: number };
  #loaded?: { version: string; domains: Promise<StoredDomains> };

  constructor(store: Store, options: ApiOptions, generation: Int32Array) {
    this.store = store;
    this.searcher = new Searcher(store);
    this.profiles = new Profiles(store);
    this.options = options;
    this.#generation = generation;
  }

  /** Read anew after a save in the app, and soon after another program has changed their files or stored a new one. */
  async domains(): Promise<StoredDomains> {
    const generation = Atomics.load(this.#generation, 0);
    if (this.#stamp?.generation !== generation || performance.now() > this.#stamp.until) {
      const text = domainsStamp(this.store, this.options);
      this.#stamp = { generation, text, until: performance.now() + TRUSTED_MS };
      // The database may be back by the next request.
      text.catch(() => {
        this.#stamp = undefined;
      });
    }
    const version = `${generation} ${await this.#stamp.text}`;
    if (this.#loaded?.version !== version) {
      this.#loaded = { version, domains: loadStoredDomains(this.store, this.options) };
      this.#extractors.clear();
      this.#loaded.domains.catch(() => {
        this.#loaded = undefined;
      });
    }
    return this.#loaded.domains;
  }

  async ontology(): Promise<Ontology> {
    return (await this.domains()).ontology;
  }

  /** Answers 404 where there is none. */
  async domain(name: string): Promise<Domain> {
    const domain = (await this.ontology()).domains.find((served) => served.name === name);
    if (!domain) throw new HTTPException(404, { message: `There is no domain "${name}".` });
    return domain;
  }

  /** Makes every thread read the domains' files again. */
  domainsChanged(): void {
    Atomics.add(this.#generation, 0, 1);
  }

  async extractor({ domains: names, as, ...options }: ExtractorChoice = {}): Promise<Extractor> {
    const { references } = await this.domains();
    const referenceOf = async (name: string): Promise<string> => references[(await this.domain(name)).name];
    const domains = await Promise.all((as ? [as] : (names ?? Object.keys(references))).map(referenceOf));
    const choice = { ...options, domains, as, weights: this.options.weights };
    return this.#extractors.get(choice, async () => (await import('../learn/load-extractor.ts')).loadExtractor(choice));
  }

  /** Registers what must end before the store closes, such as a crawl. */
  onClose(closer: () => unknown): void {
    this.#closers.push(closer);
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#closers.map((closer) => closer()));
    await this.store.close();
  }
}
