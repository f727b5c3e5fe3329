import { setFlagsFromString } from 'node:v8';

/** Fits V8 to work that leaves megabytes of garbage with each page. It is for a whole process, not a library. */
export function tuneEngine({ isLean = false } = {}): void {
  // The bytes of pages count as growth, so that less would bring a full collection every few dozen pages. A crawl
  // has those anyway, and may run for days.
  setFlagsFromString(`--heap-growing-percent=${isLean ? 50 : 200}`);
  // So little outlives a page that sharing its copying out costs more than it saves.
  setFlagsFromString('--no-parallel-scavenge');
  // What outlives one young collection looks lasting, and V8 would make it in the old heap, where it outlives its page.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Extraction is thousands of warm functions and no hot one, so the deepest inlining costs more to compile than it saves.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=500');
  // Node 20 has no cheap optimizer before the costly one, which should wait until a function is four times as warm.
  if (process.versions.v8.startsWith('11.3.')) setFlagsFromString('--interrupt-budget=270000');
}
