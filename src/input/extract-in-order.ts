import { setImmediate } from 'node:timers/promises';
import type { Outcome } from './extract-page.ts';
import { isFailure, type ReadResult, type SourcePage } from './source-page.ts';
import { QUEUE_LIMITS, type WorkerPool } from './worker-pool.ts';

/** How far reading may run ahead of the slowest page, in full queues for each worker. */
const QUEUES_AHEAD = 3;

export interface Extracted {
  /** Missing where the page could not be read. */
  input?: SourcePage;
  outcome: Outcome;
}

interface Slot extends Partial<Extracted> {
  pending?: Promise<void>;
  isCopy?: boolean;
}

/**
 * Bytes that wait in a slot grow old, and V8 answers every 64 MB of old ones with a full collection, after which it
 * compiles much again. So a slot holds a copy of its own, and at the end moves that to a young object.
 */
const copied = (page: SourcePage): SourcePage => ({ ...page, bytes: new Uint8Array(page.bytes) });
const renewed = (page: SourcePage): SourcePage => ({
  ...page,
  bytes: structuredClone(page.bytes, { transfer: [page.bytes.buffer as ArrayBuffer] }),
});

/** Shares pages between this thread and the pool's, and yields their outcomes in the pages' order. */
export async function* extractInOrder(
  pages: AsyncIterable<ReadResult>,
  extractHere: (page: SourcePage) => Outcome,
  pool: WorkerPool,
): AsyncGenerator<Extracted> {
  const slots: Slot[] = [];
  let heldBytes = 0;

  function* finished(): Generator<Extracted> {
    while (slots[0]?.outcome) {
      const { input, outcome, isCopy } = slots.shift()!;
      heldBytes -= input?.bytes.length ?? 0;
      yield { input: isCopy ? renewed(input!) : input, outcome: outcome! };
    }
  }

  async function takeOver(slot: Slot): Promise<void> {
    slot.outcome = extractHere(slot.input!);
    // Lets in the answers that came meanwhile, and signals.
    await setImmediate();
  }

  for await (const page of pages) {
    const slot: Slot = isFailure(page)
      ? { outcome: page }
      : pool.size > 0
        ? { input: copied(page), isCopy: true }
        : { input: page };
    slots.push(slot);
    if (slot.input) {
      heldBytes += slot.input.bytes.length;
      slot.pending = pool.offer(slot.input)?.then((outcome) => {
        slot.outcome ??= outcome ?? extractHere(slot.input!);
      });
      if (!slot.pending) await takeOver(slot);
    }
    const queues = QUEUES_AHEAD * pool.size;
    if (slots.length > queues * QUEUE_LIMITS.pages || heldBytes > queues * QUEUE_LIMITS.bytes) await slots[0]!.pending;
    yield* finished();
  }
  // With nothing left to read, this thread works through the workers' queues from their far end.
  for (const slot of slots.toReversed()) {
    if (!slot.outcome) await takeOver(slot);
    yield* finished();
  }
}
