/** Lets go of kept pages that nothing needs. */
import { DAY_MS } from '../common/days.ts';
import { timeBefore } from './expiry.ts';
import { importKey, keptSites } from './kept-pages.ts';
import type { Sighting } from './listing.ts';
import type { Store } from './store.ts';
import { type Database, statementSized } from './tables.ts';

/** A crawl that has not asked for a page for so long no longer comes by it. */
const ABANDONED_MS = 7 * DAY_MS;
const BATCH = 200;

async function sightingsOf(db: Database, listings: number[]): Promise<Map<number, Sighting[]>> {
  const found = new Map<number, Sighting[]>();
  for (const ids of statementSized([...new Set(listings)])) {
    const rows = await db.selectFrom('listings').select(['id', 'sightings']).where('id', 'in', ids).execute();
    for (const { id, sightings } of rows) found.set(id, JSON.parse(sightings));
  }
  return found;
}

/**
 * Deletes the crawled pages that their site's crawls have left behind and on which no field rests and, with `orphans`,
 * all pages whose listings have been deleted.
 */
export async function sweepPages(store: Store, { orphans = false } = {}): Promise<number> {
  let count = 0;
  for (const site of await store.read(keptSites)) {
    const pages = await store.read((db) =>
      db
        .selectFrom('pages')
        .select(['key', 'part', 'digest', 'url', 'seen_at', 'listings'])
        .where('site', '=', site)
        .execute(),
    );
    const newest = pages.reduce((latest, { seen_at }) => Math.max(latest, Date.parse(seen_at)), 0);
    const cutoff = timeBefore(newest, ABANDONED_MS);
    const suspects = pages
      .map((page) => ({ ...page, isAbandoned: page.seen_at < cutoff && page.key !== importKey(page.digest, page.url) }))
      .filter(({ isAbandoned }) => isAbandoned || orphans);
    for (let at = 0; at < suspects.length; at += BATCH) {
      const some = suspects
        .slice(at, at + BATCH)
        .map((page) => ({ ...page, ids: JSON.parse(page.listings) as number[] }));
      const sightings = await store.read((db) =>
        sightingsOf(
          db,
          some.flatMap(({ ids }) => ids),
        ),
      );
      const needless = some.filter(({ ids, digest, isAbandoned }) => {
        const left = ids.flatMap((id) => sightings.get(id) ?? []);
        return isAbandoned ? left.every((sighting) => sighting.digest !== digest) : left.length === 0;
      });
      if (needless.length === 0) continue;
      await store.write(async (db) => {
        for (const { key, part, seen_at } of needless) {
          await db
            .deleteFrom('pages')
            .where((row) => row.and({ site, key, part, seen_at }))
            .execute();
        }
      });
      count += needless.length;
    }
  }
  return count;
}
