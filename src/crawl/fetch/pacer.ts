import { setTimeout as sleep } from 'node:timers/promises';
import { FetchError } from '../../input/fetch-error.ts';

/** A host that wants a longer pause is left for a later run. */
const MAX_WAIT_MS = 120_000;
const MAX_PENALTY_MS = 60_000;
/** What is left of a penalty after each good answer. */
const RECOVERY = 0.8;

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

  constructor(signal?: AbortSignal) {
    this.#signal = signal;
  }

  inTurn<Result>(host: string, delayMs: number, request: () => Promise<Result>): Promise<Result> {
    const lane = this.#lane(host);
    const turn = lane.last.then(async () => {
      const readyAt = Math.max(lane.notBefore, lane.endedAt + Math.max(delayMs, lane.penaltyMs));
      if (readyAt - Date.now() > MAX_WAIT_MS) {
        throw new FetchError(
          'throttled',
          `the site asks for a pause until ${new Date(readyAt).toISOString()}`,
          readyAt,
        );
      }
      // A timer may fire a little early.
      while (Date.now() < readyAt) await sleep(readyAt - Date.now(), undefined, { signal: this.#signal });
      try {
        return await request();
      } finally {
        lane.endedAt = Date.now();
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

  #lane(host: string): Lane {
    let lane = this.#lanes.get(host);
    if (!lane) {
      lane = { last: Promise.resolve(), endedAt: 0, notBefore: 0, penaltyMs: 0 };
      this.#lanes.set(host, lane);
    }
    return lane;
  }
}

function noop(): void {}
