import type { Database } from './tables.ts';

/** How many listings each domain has. */
export async function countListings(db: Database): Promise<Record<string, number>> {
  const rows = await db
    .selectFrom('listings')
    .select(({ fn }) => ['domain', fn.countAll().as('count')])
    .groupBy('domain')
    .orderBy('domain')
    .execute();
  return Object.fromEntries(rows.map(({ domain, count }) => [domain, Number(count)]));
}
