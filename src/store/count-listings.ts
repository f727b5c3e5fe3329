import type { Database } from './tables.ts';

/** How many listings each domain has on offer, and how many are gone. */
export async function countListings(db: Database): Promise<Record<string, { listings: number; gone: number }>> {
  const rows = await db
    .selectFrom('listings')
    .select(({ fn }) => ['domain', fn.countAll<number>().as('count'), fn.count<number>('gone_at').as('gone')])
    // In this order an index answers alone, and no listing is read.
    .groupBy(['dataset', 'domain'])
    .orderBy('domain')
    .execute();
  const counts = new Map<string, { listings: number; gone: number }>();
  for (const { domain, count, gone } of rows) {
    const sofar = counts.get(domain) ?? { listings: 0, gone: 0 };
    counts.set(domain, { listings: sofar.listings + count - gone, gone: sofar.gone + gone });
  }
  return Object.fromEntries(counts);
}
