import { once } from 'node:events';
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
  readonly #waiting = new Map<number, (response: Response) => void>();
  #worker?: Worker;
  #requests = 0;

  constructor(data: ThreadData) {
    this.#data = data;
  }

  async fetch(request: Request): Promise<Response> {
    if (this.#waiting.size >= MAX_WAITING_REQUESTS) return unavailable('The server is busy. Try again shortly.');
    const body = request.body && (await request.arrayBuffer());
    const worker = this.start();
    const id = ++this.#requests;
    const { url, method, headers, signal } = request;
    const message: ToThread = { kind: 'request', id, url, method, headers: [...headers], body };
    worker.postMessage(message, body ? [body] : []);
    signal.addEventListener('abort', () => worker.postMessage({ kind: 'abort', id } satisfies ToThread));
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  start(): Worker {
    this.#worker ??= new Worker(new URL('./api-thread.js', import.meta.url), { workerData: this.#data })
      .on('message', ({ id, body, ...init }: FromThread) => {
        this.#waiting.get(id)?.(new Response(body, init));
        this.#waiting.delete(id);
      })
      .on('error', (error) => console.error(error))
      .on('exit', () => {
        this.#worker = undefined;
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
