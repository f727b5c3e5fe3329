import { readListings } from '../find-listings.ts';
import { arrange, type Key } from './arrange.ts';
import { rowsOf } from './bits.ts';
import { firstOfEachGroup, groupsOf } from './groups.ts';
import type { Scan } from './scan.ts';
import { sortKey } from './sort-keys.ts';
import type { PageOptions, ResultPage } from './types.ts';
import { scorerFor } from './wishes.ts';

const DEFAULT_LIMIT = 20;

export async function resultPage(scan: Scan, options: PageOptions): Promise<ResultPage> {
  const { limit = DEFAULT_LIMIT, offset = 0, collapse, preferences = [] } = options;
  const matches = rowsOf(await scan.matching());
  const scorers = await Promise.all(preferences.map((wish) => scorerFor(scan, wish, matches)));
  const totals = new Float64Array(scorers.length > 0 ? scan.size : 0);
  for (const [index, score] of scorers.entries()) {
    score(matches, preferences[index]!.weight, totals);
    await scan.pace.rest();
  }
  const order: Key[] = [
    ...(scorers.length > 0 ? [{ values: totals, descending: true }] : []),
    ...(await Promise.all(scan.query.order.map((ordering) => sortKey(scan, ordering)))),
    { values: scan.table.ids },
  ];
  const rows = collapse ? firstOfEachGroup(matches, await groupsOf(scan), order) : matches;
  await scan.pace.rest();
  arrange(rows, order, offset, offset + limit);
  const shown = rows.subarray(offset, offset + limit);
  const listings = await readListings(
    scan.store,
    Array.from(shown, (row) => scan.table.ids[row]!),
  );
  if (scorers.length === 0) return { count: rows.length, listings };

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
