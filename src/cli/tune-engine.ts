import { setFlagsFromString } from 'node:v8';

/** Fits V8 to work that leaves megabytes of garbage with each page. It is for a whole process, not a library. */
export function tuneEngine(): void {
  // On a large machine the heap would grow to four times what is alive.
  setFlagsFromString('--heap-growing-percent=100');
  // What outlives one young collection looks lasting, and V8 would make it in the old heap, where it outlives its page.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Extraction is thousands of warm functions and no hot one, so deep inlining costs more to compile than it saves.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
}
