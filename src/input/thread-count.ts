import { availableParallelism } from 'node:os';

const CORES = availableParallelism();
const MB = 2 ** 20;
/** Whatever its size, a page takes as long as this much more markup would. */
export const PAGE_WEIGHT = 50_000;
/** Less is done before a new thread has loaded. */
const WEIGHT_FOR_SPARE_CORE = 16 * MB;
/** Less does not repay the compiling of a thread that has no core to spare for that. */
const WEIGHT_FOR_BUSY_CORE = 160 * MB;
/** Node's default. */
const COMPILER_THREADS = 4;

/**
 * How many threads are fastest for pages of this weight, in bytes. V8 compiles the extractor anew for each thread,
 * which keeps another core busy for seconds. So all cores are used only for much input, unless the user chose a number.
 */
export function threadsFor(weight: number, chosen?: number, cores: number = CORES): number {
  const busy = 1 + Math.floor(weight / WEIGHT_FOR_SPARE_CORE);
  if (chosen) return Math.min(chosen, busy);
  const withSpareCores = Math.max(Math.ceil(cores / 2), cores - COMPILER_THREADS);
  return Math.min(cores, Math.max(Math.min(busy, withSpareCores), Math.floor(weight / WEIGHT_FOR_BUSY_CORE)));
}
