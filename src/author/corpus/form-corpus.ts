/** CROSSMARC's corpus formation: which pages are most worth labelling. */
import { groupBy } from '../../common/group-by.ts';
import type { Extractor } from '../../extract/extractor.ts';
import type { PageInput } from '../../extract/types.ts';
import { extractPage } from '../../input/extract-page.ts';
import { isFailure } from '../../input/source-page.ts';
import { keptSites, readKeptBatch } from '../../store/kept-pages.ts';
import type { Store } from '../../store/store.ts';
import { type CorpusEntry, CorpusFolder, doubtOf, fileNameOf, type NewPage, siteNameOf } from './corpus-folder.ts';

export interface CorpusOptions {
  /** How many to add. 40 unless given. */
  pages?: number;
  /** The share of sites that go to test/. A quarter unless given. */
  testShare?: number;
}

interface Candidate extends NewPage {
  doubt: number;
}

const USUAL_PAGES = 40;
/** A site's pages are kept in the order of a hash, so its first are an even sample. */
const SAMPLED_BATCHES = 4;

/** A sample of each site's kept pages. */
export async function* keptPageSample(store: Store): AsyncGenerator<PageInput> {
  for (const site of await store.read(keptSites)) {
    let after: [number, number] | undefined;
    for (let batch = 0; batch === 0 || (after && batch < SAMPLED_BATCHES); batch++) {
      const { pages, last } = await store.read((db) => readKeptBatch(db, site, after));
      for (const page of pages) yield page.unpack();
      after = last;
    }
  }
}

/** Languages take turns, and so do a language's sites, and a site's kinds of pages. Within each, doubt goes first. */
const TURNS: ((candidate: Candidate) => string)[] = [
  ({ page }) => page.language,
  ({ page }) => siteNameOf(page),
  ({ page }) => page.kind,
];

function inTurns(candidates: Candidate[], [keyOf, ...inner] = TURNS): Candidate[] {
  if (!keyOf) return candidates;
  return [...groupBy(candidates, keyOf).values()]
    .flatMap((group) => inTurns(group, inner).map((candidate, turn) => ({ candidate, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ candidate }) => candidate);
}

/** Adds pages to a folder, to be labelled in the app. Gives those that it added. */
export async function formCorpus(
  folder: string,
  extractor: Extractor,
  inputs: AsyncIterable<PageInput>,
  { pages = USUAL_PAGES, testShare }: CorpusOptions = {},
): Promise<CorpusEntry[]> {
  const corpus = new CorpusFolder(folder);
  const seen = new Set(corpus.entries().map(({ id }) => id.replace(/.*\//, '')));
  const best = (candidates: Candidate[]): Candidate[] =>
    inTurns(candidates.sort((a, b) => b.doubt - a.doubt)).slice(0, pages);
  let candidates: Candidate[] = [];
  for await (const input of inputs) {
    const page = extractPage(extractor, input);
    if (isFailure(page) || seen.has(fileNameOf({ input, page }))) continue;
    seen.add(fileNameOf({ input, page }));
    candidates.push({ input, page, doubt: doubtOf(page) });
    // Memory stays flat, however large the crawl.
    if (candidates.length > 4 * pages) candidates = best(candidates);
  }
  const ids = new Set(corpus.add(best(candidates), testShare));
  return corpus.entries().filter(({ id }) => ids.has(id));
}
