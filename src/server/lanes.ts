/**
 * Each lane is a thread, so that work of one kind never holds up another: `search` has the listings' columns in
 * memory, `extract` reads pages, `jobs` crawls, and `main` does the short rest.
 */
export type Lane = 'search' | 'extract' | 'jobs' | 'main';

/** The first that matches a path. */
const LANES: [RegExp, Lane][] = [
  [/^\/api\/search\/[^/]+\/export$/, 'jobs'],
  [/^\/api\/(upkeep|duplicates)$/, 'jobs'],
  [/^\/api\/listings\/\d+\/page$/, 'extract'],
  [/^\/api\/(search|listings|domains)\b/, 'search'],
  [/^\/api\/(extract|editor|labels)\b/, 'extract'],
  [/^\/api\/(sources|jobs)\b/, 'jobs'],
];

export const laneOf = (path: string): Lane => LANES.find(([pattern]) => pattern.test(path))?.[1] ?? 'main';

const MEGABYTE = 2 ** 20;

/** A page of 32 MB has room in the first, also inside JSON. */
export const maxBodyBytes = (lane: Lane): number => (lane === 'extract' ? 48 : 1) * MEGABYTE;

export interface LaneRunner {
  fetch(request: Request): Promise<Response>;
  close(): Promise<void>;
}
