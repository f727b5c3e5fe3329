import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Extractor } from '../extract/extractor.ts';
import type { PageInput } from '../extract/types.ts';
import type { Wrapper } from '../extract/wrappers/types.ts';
import { type LoadOptions, loadExtractor } from '../learn/load-extractor.ts';
import { IS_BUNDLED } from '../ontology/package-root.ts';
import type { Ontology } from '../ontology/types.ts';
import { extractPage, type Outcome } from './extract-page.ts';
import { type Input, type ReadOptions, readPages } from './read-pages.ts';
import { isFailure, type ReadResult } from './source-page.ts';
import type { WorkerPool } from './worker-pool.ts';

export interface PipelineOptions extends LoadOptions {
  /** Skip categorization: every page belongs to this domain, a built-in name or a folder. */
  as?: string;
  /** The most threads to use, the calling one included. One for each core unless given. */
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

/** A page in input order. It has no outcome while a worker has it. */
interface Slot {
  seenAt: string;
  input?: PageInput;
  page?: Outcome;
  pending?: Promise<void>;
}

/** Less input is done before a worker has loaded. */
const POOL_AFTER_BYTES = 8 * 2 ** 20;
/** How far reading may run ahead of the slowest page. */
const SLOTS_PER_THREAD = 32;

/** Turns inputs of any kind and size into their pages' results, in order. */
export class Pipeline {
  readonly #extractor: Extractor;
  readonly #extractorOptions: PipelineOptions;
  readonly #threads: number;

  private constructor(extractor: Extractor, extractorOptions: PipelineOptions, threads: number) {
    this.#extractor = extractor;
    this.#extractorOptions = extractorOptions;
    this.#threads = threads;
  }

  static async load({ threads = availableParallelism(), ...options }: PipelineOptions = {}): Promise<Pipeline> {
    const extractor = await loadExtractor(options);
    // Node 20 cannot start a worker from TypeScript source.
    // Nor can a fact extractor or plug-in that is no file be sent to one.
    const mayShare = IS_BUNDLED && typeof options.facts !== 'object' && extractor.ontology.plugins.files;
    return new Pipeline(extractor, options, mayShare ? threads : 1);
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
  async *extractDated(inputs: Input[], options?: ReadOptions): AsyncGenerator<DatedOutcome> {
    const slots: Slot[] = [];
    let pool: WorkerPool | undefined;
    let bytes = 0;
    try {
      for await (const page of readPages(inputs, options)) {
        if (!pool && this.#threads > 1 && bytes > POOL_AFTER_BYTES) {
          const workerData = { ...this.#extractorOptions, plugins: this.ontology.plugins.files };
          pool = new (await import('./worker-pool.ts')).WorkerPool(this.#threads - 1, workerData);
        }
        if (!isFailure(page)) bytes += page.bytes.length;
        const slot = this.#start(page, pool);
        slots.push(slot);
        // Lets in the answers that came while this thread was busy.
        if (pool && slot.page) await setImmediate();
        if (slots.length >= this.#threads * SLOTS_PER_THREAD) await slots[0]!.pending;
        while (slots[0]?.page) yield finished(slots.shift()!, this.#extractor);
      }
      for (const slot of slots) {
        await slot.pending;
        yield finished(slot, this.#extractor);
      }
    } finally {
      await pool?.close();
    }
  }

  /** This thread is one of the team: it takes each page that no worker has room for. */
  #start(page: ReadResult, pool: WorkerPool | undefined): Slot {
    const now = new Date().toISOString();
    if (isFailure(page)) return { page, seenAt: now };
    // A clock that ran ahead would shield the page's facts from every later one.
    const slot: Slot = { seenAt: [page.fetchedAt ?? page.savedAt ?? now, now].sort()[0]!, input: page };
    if (!pool?.hasRoom) return { ...slot, page: extractPage(this.#extractor, page) };
    slot.pending = pool
      .extract(page)
      .catch((error: Error) => ({ source: page.source, error: `its worker thread stopped: ${error.message}` }))
      .then((outcome) => {
        slot.page = outcome;
      });
    return slot;
  }
}

const finished = ({ page, seenAt, input }: Slot, extractor: Extractor): DatedOutcome =>
  isFailure(page!) || page!.records.length === 0 ? { page: page!, seenAt } : { page: page!, seenAt, input, extractor };
