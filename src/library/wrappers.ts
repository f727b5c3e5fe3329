import type { TeachingReport } from '../author/train/teach-sites.ts';
import type { PageInput } from '../extract/types.ts';
import type { Wrapper } from '../extract/wrappers/types.ts';
import { readCorpus } from '../learn/corpus.ts';
import type { Corrections, Teaching } from '../learn/teach.ts';
import { deleteWrappers, loadWrappers, saveWrapper, wrappedSite } from '../store/wrappers.ts';
import { keepUp } from '../watch/keep-up.ts';
import type { Context } from './context.ts';

/** What is known of sites' templates. */
export class Wrappers {
  readonly #context: Context;

  /** @internal */
  constructor(context: Context) {
    this.#context = context;
  }

  list(): Promise<Wrapper[]> {
    return this.#context.store.read((db) => loadWrappers(db));
  }

  /** Makes a wrapper of each labelled page in a folder, and reads its site's stored pages again. */
  async teach(corpus: string): Promise<TeachingReport> {
    const { store, ontology, extractor } = this.#context;
    const { teachSites } = await import('../author/train/teach-sites.ts');
    const report = await teachSites(store, await extractor(), readCorpus(corpus));
    await keepUp(store, { ontology });
    return report;
  }

  /** Makes a wrapper from a few corrected records of one page. `reextract` applies it to stored pages. */
  async correct(page: PageInput, corrections: Corrections): Promise<Teaching> {
    const { store, extractor } = this.#context;
    const teaching = (await import('../learn/teach.ts')).teach(await extractor(), page, corrections);
    await store.write((db) => saveWrapper(db, teaching.wrapper));
    return teaching;
  }

  /** Deletes a site's wrappers, taught and learned, and tells how many. */
  delete(site: string): Promise<number> {
    return this.#context.store.write((db) => deleteWrappers(db, { site: wrappedSite(site) }));
  }
}
