import type { Database } from './tables.ts';

/** How many listings each domain has on offer, and how many are gone. */
export async function countListings(db: Database): Promise<Record<string, { listings: number; gone: number }>> {
  const rows = await db
    .selectFrom('listings')
    .select(({ fn }) => ['domain', fn.countAll<number>().as('count'), fn.count<number>('gone_at').as('gone')])
    .groupBy('domain')
    .orderBy('domain')
    .execute();
  return Object.fromEntries(rows.map(({ domain, count, gone }) => [domain, { listings: count - gone, gone }]));
}
