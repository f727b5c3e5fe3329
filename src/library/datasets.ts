import type { Dataset } from '../crawl/datasets.ts';
import type { CrawlReport } from '../crawl/report.ts';
import { deleteDataset } from '../store/delete-listings.ts';
import { keepUp } from '../watch/keep-up.ts';
import type { Context } from './context.ts';
import type { RefreshOptions } from './options.ts';

const crawler = (): Promise<typeof import('../crawl/datasets.ts')> => import('../crawl/datasets.ts');

/** What came from each source. A dataset is named by its site's host, or by any address on it. */
export class Datasets {
  readonly #context: Context;

  /** @internal */
  constructor(context: Context) {
    this.#context = context;
  }

  async list(): Promise<Dataset[]> {
    return (await crawler()).listDatasets(this.#context.store);
  }

  /** Runs each of a site's crawls again as it was last started. */
  async refresh(name: string, options: RefreshOptions = {}): Promise<CrawlReport[]> {
    const { store, ontology } = this.#context;
    const reports = await (await crawler()).refreshDataset(store, name, options);
    await keepUp(store, { ontology, signal: options.signal });
    return reports;
  }

  /** Takes a site's falls in records or fields as its new usual, and tells how many there were. */
  async accept(name: string): Promise<number> {
    return (await crawler()).acceptFalls(this.#context.store, name);
  }

  /** Deletes its listings, history, pages and crawls, and tells how many listings that was. */
  async delete(name: string): Promise<number> {
    const { store, ontology } = this.#context;
    const count = await deleteDataset(store, ontology, name);
    await keepUp(store, { ontology });
    return count;
  }
}
