import { type Lane, type LaneRunner, laneOf } from './lanes.ts';

const PATH = '/api/upkeep';
const PAUSE_MS = 10_000;

/** Keeps groups and alerts up with whatever fills the store, and retries deliveries. Gives the way to stop. */
export function startUpkeep(lanes: Record<Lane, LaneRunner>): () => void {
  let isStopped = false;
  const timer = setTimeout(async () => {
    // A store that is busy or away is tried again, and the lane logs any fault of ours.
    await lanes[laneOf(PATH)].fetch(new Request(`http://localhost${PATH}`, { method: 'POST' })).catch(() => {});
    if (!isStopped) timer.refresh();
  }, PAUSE_MS);
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
