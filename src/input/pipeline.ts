import type { Extractor } from '../extract/extractor.ts';
import type { PageInput } from '../extract/types.ts';
import type { Wrapper } from '../extract/wrappers/types.ts';
import { type LoadOptions, loadExtractor } from '../learn/load-extractor.ts';
import { IS_BUNDLED } from '../ontology/package-root.ts';
import type { Ontology } from '../ontology/types.ts';
import { type Extracted, extractInOrder } from './extract-in-order.ts';
import { extractPage, type Outcome } from './extract-page.ts';
import { type Input, type ReadOptions, readPages } from './read-pages.ts';
import { isFailure, type ReadResult } from './source-page.ts';
import { PAGE_WEIGHT, threadsFor } from './thread-count.ts';
import { WorkerPool } from './worker-pool.ts';

export interface PipelineOptions extends LoadOptions {
  /** Skip categorization: every page belongs to this domain, a built-in name or a folder. */
  as?: string;
  /** The most threads to use, the calling one included. By default, as many as are fastest for the input. */
  threads?: number;
}

export interface DatedOutcome {
  page: Outcome;
  /** When the page was fetched or else saved, or else now. */
  seenAt: string;
  /** What a page with records was read from, for a store to keep. */
  input?: PageInput;
  /** @internal What read a page with records, by which a store can read its earlier pages alike. */
  extractor?: Extractor;
}

/** Turns inputs of any kind and size into their pages' results, in order. */
export class Pipeline {
  readonly #extractor: Extractor;
  readonly #extractorOptions: PipelineOptions;
  readonly #threads: number | undefined;

  private constructor(extractor: Extractor, extractorOptions: PipelineOptions, threads?: number) {
    this.#extractor = extractor;
    this.#extractorOptions = extractorOptions;
    this.#threads = threads;
  }

  static async load({ threads, ...options }: PipelineOptions = {}): Promise<Pipeline> {
    const extractor = await loadExtractor(options);
    // Node 20 cannot start a worker from TypeScript source.
    // Nor can loaded domains, or a fact extractor or plug-in that is no file, be sent to one.
    const { domains, ontology, weights, facts, as, explain, mentions, wrappers } = options;
    const mayShare = IS_BUNDLED && !ontology && typeof facts !== 'object' && extractor.ontology.plugins.files;
    const sent = { domains, weights, facts, as, explain, mentions, wrappers };
    return new Pipeline(extractor, sent, mayShare ? threads : 1);
  }

  get ontology(): Ontology {
    return this.#extractor.ontology;
  }

  /** Reads the pages of later calls with these wrappers, on every thread. */
  useWrappers(wrappers: Wrapper[]): void {
    this.#extractor.useWrappers(wrappers);
    this.#extractorOptions.wrappers = wrappers;
  }

  /** One result or failure for each page. */
  async *extract(inputs: Input[], options?: ReadOptions): AsyncGenerator<Outcome> {
    for await (const { page } of this.extractDated(inputs, options)) yield page;
  }

  /** @internal As `extract`, with the time that a store needs. */
  async *extractDated(inputs: Input[], options: ReadOptions = {}): AsyncGenerator<DatedOutcome> {
    const pool = new WorkerPool({ ...this.#extractorOptions, plugins: this.ontology.plugins.files });
    const extractHere = (page: PageInput): Outcome => extractPage(this.#extractor, page);
    try {
      for await (const one of extractInOrder(this.#read(inputs, options, pool), extractHere, pool))
        yield dated(one, this.#extractor);
    } finally {
      await pool.close();
    }
  }

  /** Reads the pages, and grows the pool to fit what seems to be left. */
  async *#read(inputs: Input[], options: ReadOptions, pool: WorkerPool): AsyncGenerator<ReadResult> {
    let weight = 0;
    // Of a pipe or an address, as much again is expected as has come.
    let leftPerRead = 1;
    const onProgress = (readBytes: number, totalBytes: number): void => {
      leftPerRead = readBytes <= totalBytes ? totalBytes / readBytes - 1 : 1;
      options.onProgress?.(readBytes, totalBytes);
    };
    for await (const page of readPages(inputs, { ...options, onProgress })) {
      if (!isFailure(page)) weight += page.bytes.length + PAGE_WEIGHT;
      pool.growTo(threadsFor(weight * leftPerRead, this.#threads) - 1);
      yield page;
    }
  }
}

function dated({ input, outcome: page }: Extracted, extractor: Extractor): DatedOutcome {
  const now = new Date().toISOString();
  // A clock that ran ahead would shield the page's facts from every later one.
  const seenAt = [input?.fetchedAt ?? input?.savedAt ?? now, now].sort()[0]!;
  return isFailure(page) || page.records.length === 0 ? { page, seenAt } : { page, seenAt, input, extractor };
}
