import { fileURLToPath } from 'node:url';
import { Piscina } from 'piscina';
import type { PageInput } from '../extract/types.ts';
import type { Outcome } from './extract-page.ts';

/** Pages that wait in each worker, so that it stays busy while the main thread extracts one of its own. */
const PAGES_PER_WORKER = 6;

export class WorkerPool {
  readonly #piscina: Piscina;
  /** How many more pages the workers take now. None before they have loaded, so that no page waits for that. */
  #room = 0;

  constructor(workers: number, extractorOptions: object) {
    this.#piscina = new Piscina({
      filename: fileURLToPath(new URL('./worker.js', import.meta.url)),
      workerData: extractorOptions,
      minThreads: workers,
      maxThreads: workers,
      concurrentTasksPerWorker: PAGES_PER_WORKER,
      recordTiming: false,
    });
    // Where workers cannot start, the main thread does all the work.
    const retire = (error: Error): void => {
      if (this.#room >= 0) process.emitWarning(`Going on without worker threads: ${error.message}`);
      this.#room = Number.NEGATIVE_INFINITY;
    };
    this.#piscina.on('error', retire);
    for (let worker = 0; worker < workers; worker++) {
      this.#piscina.run(null).then(() => {
        this.#room += PAGES_PER_WORKER;
      }, retire);
    }
  }

  get hasRoom(): boolean {
    return this.#room > 0;
  }

  /** Rejects where the worker died. */
  async extract(page: PageInput): Promise<Outcome> {
    // The page may be a view of a larger chunk, all of which would be cloned.
    const bytes = new Uint8Array(page.bytes);
    this.#room--;
    try {
      return await this.#piscina.run({ ...page, bytes }, { transferList: [bytes.buffer] });
    } finally {
      this.#room++;
    }
  }

  close(): Promise<void> {
    this.#room = Number.NEGATIVE_INFINITY;
    return this.#piscina.destroy();
  }
}
