import { Worker } from 'node:worker_threads';
import type { PageInput } from '../extract/types.ts';
import type { Outcome } from './extract-page.ts';

/** What may wait in a worker. It is enough to keep that busy while the main thread stores a batch. */
export const QUEUE_LIMITS = { pages: 32, bytes: 16 * 2 ** 20 };

interface Job {
  page: PageInput;
  settle(outcome?: Outcome): void;
}

interface Thread {
  worker: Worker;
  /** No page is given to a thread that still loads. */
  isReady: boolean;
  /** A thread answers in the order that it was asked in. */
  jobs: Job[];
}

const hasRoom = ({ isReady, jobs }: Thread): boolean =>
  isReady &&
  jobs.length < QUEUE_LIMITS.pages &&
  jobs.reduce((sum, { page }) => sum + page.bytes.length, 0) < QUEUE_LIMITS.bytes;

/** Threads that extract pages. Their number grows as the size of the input becomes known. */
export class WorkerPool {
  readonly #threads = new Set<Thread>();
  readonly #extractorOptions: object;
  #mayGrow = true;

  constructor(extractorOptions: object) {
    this.#extractorOptions = extractorOptions;
  }

  get size(): number {
    return this.#threads.size;
  }

  growTo(size: number): void {
    while (this.#mayGrow && this.size < size) this.#threads.add(this.#startThread());
  }

  /** Nothing where no thread has room. It resolves to nothing where another page has ended the thread. */
  offer(page: PageInput): Promise<Outcome | undefined> | undefined {
    const [thread] = [...this.#threads].filter(hasRoom).sort((a, b) => a.jobs.length - b.jobs.length);
    if (!thread) return undefined;
    // The page may be a view of a larger chunk, all of which would be cloned.
    const bytes = new Uint8Array(page.bytes);
    thread.worker.postMessage({ ...page, bytes }, [bytes.buffer]);
    return new Promise((settle) => thread.jobs.push({ page, settle }));
  }

  /** Pages that are still under way get no answer. */
  async close(): Promise<void> {
    await Promise.all([...this.#threads].map(({ worker }) => worker.removeAllListeners('exit').terminate()));
  }

  #startThread(): Thread {
    const worker = new Worker(new URL('./worker.js', import.meta.url), { workerData: this.#extractorOptions });
    const thread: Thread = { worker, isReady: false, jobs: [] };
    let cause = 'it exited';
    worker.on('error', (error) => {
      cause = error.message;
    });
    worker.on('message', (outcome: Outcome | null) => {
      thread.isReady = true;
      if (outcome) thread.jobs.shift()!.settle(outcome);
    });
    worker.on('exit', () => {
      this.#threads.delete(thread);
      if (!thread.isReady && this.#mayGrow) {
        this.#mayGrow = false;
        process.emitWarning(`Going on with fewer threads, since one did not start: ${cause}`);
      }
      const [fatal, ...innocent] = thread.jobs;
      fatal?.settle({ source: fatal.page.source, error: `its worker thread stopped: ${cause}` });
      for (const { settle } of innocent) settle();
    });
    return thread;
  }
}
