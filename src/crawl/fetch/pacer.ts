import { setTimeout as sleep } from 'node:timers/promises';
import { FetchError } from '../../input/fetch-error.ts';

/** A host that wants a longer pause is left for a later run. */
const MAX_WAIT_MS = 120_000;
const MAX_PENALTY_MS = 60_000;
/** What is left of a penalty after each good answer. */
const RECOVERY = 0.8;

/** How long a wait for another process's request goes unchecked. */
const SHARED_CHECK_MS = 500;

/** Each host's pace, as several processes know it. */
export interface SharedPace {
  /** Begins a request where `waitMs` is 0. `isBusy` means that another is under way, whose end may shorten the wait. */
  begin(host: string, delayMs: number): Promise<{ waitMs: number; isBusy: boolean }>;
  end(host: string, pauseMs: number): Promise<void>;
}

interface Lane {
  last: Promise<unknown>;
  endedAt: number;
  notBefore: number;
  penaltyMs: number;
}

/** Gives each host one request at a time, with a pause from the end of one to the start of the next. */
export class Pacer {
  readonly #lanes = new Map<string, Lane>();
  readonly #signal?: AbortSignal;
  readonly #shared?: SharedPace;

  constructor(signal?: AbortSignal, shared?: SharedPace) {
    this.#shared = shared;
    this.#signal = signal;
  }

  inTurn<Result>(host: string, delayMs: number, request: () => Promise<Result>): Promise<Result> {
    const lane = this.#lane(host);
    const turn = lane.last.then(async () => {
      const readyAt = Math.max(lane.notBefore, lane.endedAt + Math.max(delayMs, lane.penaltyMs));
      refuseLongWait(readyAt);
      // A timer may fire a little early.
      while (Date.now() < readyAt) await sleep(readyAt - Date.now(), undefined, { signal: this.#signal });
      if (this.#shared) await this.#beginShared(this.#shared, host, delayMs);
      try {
        return await request();
      } finally {
        lane.endedAt = Date.now();
        if (this.#shared)
          await this.#shared.end(host, Math.max(delayMs, lane.penaltyMs, lane.notBefore - lane.endedAt));
      }
    });
    // The lane must not keep the answer alive.
    lane.last = turn.then(noop, noop);
    return turn;
  }

  /** Holds the host's next request back. */
  pause(host: string, durationMs: number): void {
    const lane = this.#lane(host);
    lane.notBefore = Math.max(lane.notBefore, Date.now() + durationMs);
  }

  /** Doubles the host's delay until it has answered well for a while. */
  slowDown(host: string, atLeastMs: number): void {
    const lane = this.#lane(host);
    lane.penaltyMs = Math.min(MAX_PENALTY_MS, Math.max(atLeastMs, lane.penaltyMs * 2));
  }

  recover(host: string): void {
    const lane = this.#lane(host);
    lane.penaltyMs = Math.floor(lane.penaltyMs * RECOVERY);
  }

  async #beginShared(shared: SharedPace, host: string, delayMs: number): Promise<void> {
    for (;;) {
      this.#signal?.throwIfAborted();
      const { waitMs, isBusy } = await shared.begin(host, delayMs);
      if (waitMs === 0) return;
      if (!isBusy) refuseLongWait(Date.now() + waitMs);
      await sleep(isBusy ? Math.min(waitMs, SHARED_CHECK_MS) : waitMs, undefined, { signal: this.#signal });
    }
  }

  #lane(host: string): Lane {
    let lane = this.#lanes.get(host);
    if (!lane) {
      lane = { last: Promise.resolve(), endedAt: 0, notBefore: 0, penaltyMs: 0 };
      this.#lanes.set(host, lane);
    }
    return lane;
  }
}

function refuseLongWait(readyAt: number): void {
  if (readyAt - Date.now() <= MAX_WAIT_MS) return;
  throw new FetchError('throttled', `the site asks for a pause until ${new Date(readyAt).toISOString()}`, readyAt);
}

function noop(): void {}
