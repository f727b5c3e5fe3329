import { inTurn } from '../../../common/in-turn.ts';
import { DiscoveryError } from '../discovery-error.ts';
import type { SearchProvider } from './search-provider.ts';

/** Sends queries to one provider in turn, pages through the results, and gives up on a provider that refuses. */
export class PagedSearch {
  readonly name: string;
  readonly #provider: SearchProvider;
  readonly #pages: number;
  readonly #warn: (message: string) => void;
  readonly #inTurn = inTurn();
  #refusal: DiscoveryError | undefined;

  constructor(provider: SearchProvider, pages: number, warn: (message: string) => void) {
    this.name = provider.name;
    this.#provider = provider;
    this.#pages = pages;
    this.#warn = warn;
  }

  find(text: string, language?: string): Promise<string[]> {
    return this.#inTurn(() => this.#collect(text, language));
  }

  async #collect(text: string, language?: string): Promise<string[]> {
    if (this.#refusal) throw this.#refusal;
    const found = new Set<string>();
    try {
      for (let page = 1; page <= this.#pages; page++) {
        const { urls, hasMore, warning } = await this.#provider.search({ text, language, page });
        if (warning) this.#warn(warning);
        const before = found.size;
        for (const url of urls) found.add(url);
        // Pages may overlap, and an engine without paging repeats its first.
        if (!hasMore || found.size === before) break;
      }
    } catch (error) {
      if (!(error instanceof DiscoveryError)) throw error;
      if (error.isLasting) this.#refusal = error;
      if (found.size === 0) throw error;
      this.#warn(error.message);
    }
    return [...found];
  }
}
