import { once, setMaxListeners } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { LaneRunner } from '../lanes.ts';
import type { FromThread, ThreadData, ToThread } from './messages.ts';

const MAX_WAITING_REQUESTS = 500;
const CLOSING_MS = 10_000;

const unavailable = (error: string): Response =>
  Response.json({ error }, { status: 503, headers: { 'retry-after': '1' } });

/** Answers requests in a thread, which starts with the first of them, and again after a crash. */
export class ThreadLane implements LaneRunner {
  readonly #data: ThreadData;
  readonly #entry: URL;
  readonly #waiting = new Map<number, (response: Response) => void>();
  #worker?: Worker;
  #requests = 0;

  constructor(data: ThreadData, entry: URL = new URL('./api-thread.js', import.meta.url)) {
    this.#data = data;
    this.#entry = entry;
  }

  async fetch(request: Request): Promise<Response> {
    if (this.#waiting.size >= MAX_WAITING_REQUESTS) return unavailable('The server is busy. Try again shortly.');
    const body = request.body && (await request.arrayBuffer());
    if (request.signal.aborted) return unavailable('The client has left.');
    const worker = this.start();
    const id = ++this.#requests;
    const { url, method, headers, signal } = request;
    const message: ToThread = { kind: 'request', id, url, method, headers: [...headers], body };
    worker.postMessage(message, body ? [body] : []);
    signal.addEventListener('abort', () => worker.postMessage({ kind: 'abort', id } satisfies ToThread));
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  start(): Worker {
    if (this.#worker) return this.#worker;
    const exit = new AbortController();
    setMaxListeners(0, exit.signal);
    this.#worker = new Worker(this.#entry, { workerData: this.#data })
      .on('message', ({ id, body, ...init }: FromThread) => {
        // A stream does not notice by itself that the thread at its other end is gone.
        const watched =
          body instanceof ReadableStream ? body.pipeThrough(new TransformStream(), { signal: exit.signal }) : body;
        this.#waiting.get(id)?.(new Response(watched, init));
        this.#waiting.delete(id);
      })
      .on('error', (error) => console.error(error))
      .on('exit', () => {
        this.#worker = undefined;
        exit.abort(new Error('A download was cut off.'));
        for (const resolve of this.#waiting.values()) resolve(unavailable('The work was cut off. Try again.'));
        this.#waiting.clear();
      });
    return this.#worker;
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    if (!worker) return;
    worker.postMessage({ kind: 'close' } satisfies ToThread);
    await once(worker, 'exit', { signal: AbortSignal.timeout(CLOSING_MS) }).catch(() => worker.terminate());
  }
}
