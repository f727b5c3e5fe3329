import { listingFromRow } from '../../store/listing.ts';
import type { Store } from '../../store/store.ts';

/** The listings without what differs from run to run: ids and times. */
export async function listingsOf(store: Store): Promise<object[]> {
  const rows = await store.read((db) =>
    db.selectFrom('listings').selectAll().orderBy('identity').orderBy('domain').execute(),
  );
  return rows.map(listingFromRow).map(({ domain, language, url, site, country, goneAt, fields, sightings }) => ({
    ...{ domain, language, url, site, country, goneAt, fields },
    values: sightings.flatMap(({ kind, evidence }) =>
      Object.entries(evidence).map(([name, found]) => [kind, name, found?.text]),
    ),
  }));
}

/** The shortest time between two of a host's requests. */
export const shortestGapMs = (requests: { atMs: number }[]): number =>
  Math.min(...requests.slice(1).map(({ atMs }, index) => atMs - requests[index]!.atMs));
