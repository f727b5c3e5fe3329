import { readListings } from '../find-listings.ts';
import type { Listing } from '../listing.ts';
import { arrange, type Key } from './arrange.ts';
import { type Rows, rowsOf } from './bits.ts';
import { firstOfEachGroup, groupsOf } from './groups.ts';
import type { Scan } from './scan.ts';
import { sortKey } from './sort-keys.ts';
import type { PageOptions, ResultPage } from './types.ts';
import { type Scorer, scorerFor } from './wishes.ts';

const DEFAULT_LIMIT = 20;

/** Sorting this many takes no longer than a page does. */
const SORTED_AT_ONCE = 20_000;
const READ_AT_ONCE = 200;

/** The matches, not yet sorted, and what to sort them by. */
async function candidates(scan: Scan, options: PageOptions): Promise<{ rows: Rows; order: Key[]; scorers: Scorer[] }> {
  const { collapse, preferences = [] } = options;
  const [matching, keys, groups] = await Promise.all([
    scan.matching(),
    Promise.all(scan.query.order.map((ordering) => sortKey(scan, ordering))),
    collapse ? groupsOf(scan) : undefined,
  ]);
  const matches = rowsOf(matching);
  const scorers = await Promise.all(preferences.map((wish) => scorerFor(scan, wish, matches)));
  const totals = new Float64Array(scorers.length > 0 ? scan.size : 0);
  for (const [index, score] of scorers.entries()) {
    score(matches, preferences[index]!.weight, totals);
    await scan.pace.rest();
  }
  const order: Key[] = [
    ...(scorers.length > 0 ? [{ values: totals, descending: true }] : []),
    ...keys,
    { values: scan.table.ids },
  ];
  const rows = groups ? firstOfEachGroup(matches, groups, order) : matches;
  await scan.pace.rest();
  return { rows, order, scorers };
}

const listingsAt = (scan: Scan, rows: Rows): Promise<Listing[]> =>
  readListings(
    scan.store,
    Array.from(rows, (row) => scan.table.ids[row]!),
  );

export async function* allMatches(scan: Scan, options: PageOptions): AsyncGenerator<Listing> {
  const { rows, order: live } = await candidates(scan, options);
  // Listings change while a long export is read, and its order must not.
  const order = live.map((key) => ({ ...key, values: key.values.slice(), codes: key.codes?.slice() }));
  for (let done = 0; done < rows.length; done += READ_AT_ONCE) {
    if (done % SORTED_AT_ONCE === 0) arrange(rows.subarray(done), order, 0, SORTED_AT_ONCE);
    await scan.pace.rest();
    yield* await listingsAt(scan, rows.subarray(done, done + READ_AT_ONCE));
  }
}

export async function resultPage(scan: Scan, options: PageOptions): Promise<ResultPage> {
  const { limit = DEFAULT_LIMIT, offset = 0 } = options;
  const { rows, order, scorers } = await candidates(scan, options);
  arrange(rows, order, offset, offset + limit);
  const listings = await listingsAt(scan, rows.subarray(offset, offset + limit));
  if (scorers.length === 0) return { count: rows.length, listings };

  const totals = order[0]!.values;
  const scoresOf = (row: number): number[] =>
    scorers.map((score) => {
      totals[row] = 0;
      score(Int32Array.of(row), 1, totals);
      return totals[row];
    });
  return {
    count: rows.length,
    listings: listings.map((listing) => ({ ...listing, scores: scoresOf(scan.table.rowOf(listing.id)) })),
  };
}
