import { setImmediate } from 'node:timers/promises';

const TURN_MS = 8;

/** Lets one piece of long work share the thread, and stops it when its caller gives up. */
export class Pace {
  readonly #signal: AbortSignal | undefined;
  #turnEnds = performance.now() + TURN_MS;

  constructor(signal?: AbortSignal) {
    this.#signal = signal;
  }

  async rest(): Promise<void> {
    if (performance.now() > this.#turnEnds) {
      await setImmediate();
      this.#turnEnds = performance.now() + TURN_MS;
    }
    this.#signal?.throwIfAborted();
  }

  /** Waits for work that others share, and that goes on if this caller leaves. */
  join<Result>(work: Promise<Result>): Promise<Result> {
    const signal = this.#signal;
    if (!signal) return work;
    return new Promise((resolve, reject) => {
      const leave = (): void => reject(signal.reason);
      if (signal.aborted) leave();
      signal.addEventListener('abort', leave);
      work.then(resolve, reject).finally(() => signal.removeEventListener('abort', leave));
    });
  }
}
