import { type Lane, type LaneRunner, laneOf } from './lanes.ts';

const PAUSE_MS = 10_000;
const MAX_REFRESH_PAUSE_MS = 600_000;

/** Posts to a route, with a pause before each time. Gives the way to stop. */
function repeat(lanes: Record<Lane, LaneRunner>, pauseMs: number, path: string, body: object = {}): () => void {
  let isStopped = false;
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  async function post(): Promise<void> {
    // A store that is busy or away is tried again, and the lane logs any fault of ours.
    await lanes[laneOf(path)].fetch(new Request(`http://localhost${path}`, init)).catch(() => {});
    if (!isStopped) timer = setTimeout(post, pauseMs);
  }
  let timer = setTimeout(post, Math.min(pauseMs, PAUSE_MS));
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}

/** Keeps groups and alerts up with whatever fills the store, and refreshes sites if asked. Gives the way to stop. */
export function startUpkeep(lanes: Record<Lane, LaneRunner>, refreshEveryMs: number | undefined): () => void {
  const stops = [repeat(lanes, PAUSE_MS, '/api/upkeep')];
  if (refreshEveryMs) {
    const pauseMs = Math.min(refreshEveryMs / 10, MAX_REFRESH_PAUSE_MS);
    stops.push(repeat(lanes, pauseMs, '/api/sources/refresh', { olderThanMs: refreshEveryMs }));
  }
  return () => {
    for (const stop of stops) stop();
  };
}
