import type { Listing } from './listing.ts';
import type { Database } from './tables.ts';

/** How many listings that are not gone each of these listings' groups has. */
export async function countOffers(db: Database, listings: Listing[]): Promise<Map<number | undefined, number>> {
  const groups = listings.flatMap(({ group }) => group ?? []);
  if (groups.length === 0) return new Map();
  const rows = await db
    .selectFrom('listings')
    .select(({ fn }) => ['group_id', fn.countAll<number>().as('count')])
    .where('group_id', 'in', groups)
    .where('gone_at', 'is', null)
    .groupBy('group_id')
    .execute();
  return new Map(rows.map((row) => [row.group_id!, row.count]));
}
