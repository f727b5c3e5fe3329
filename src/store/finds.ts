/** Which listings each crawl finds, and so which it misses. */

import { type Selectable, sql } from 'kysely';
import type { Crawl } from './crawls.ts';
import type { FindsTable } from './history-tables.ts';
import { identityOfAddress } from './identity.ts';
import { type Listing, listingFromRow } from './listing.ts';
import { pick, type Statement, statement } from './statement.ts';
import { type Database, statementSized } from './tables.ts';

export type Find = Omit<Selectable<FindsTable>, 'crawl' | 'listing'> & { listing: Listing };

const BATCH = 1000;

const upsert = (onKnown: Partial<FindsTable>): Statement<FindsTable, unknown> =>
  statement<FindsTable>()((db, row) =>
    db
      .insertInto('finds')
      .values(pick(row, 'crawl', 'listing', 'found_at', 'listed', 'misses', 'dead'))
      .onConflict((conflict) =>
        conflict.columns(['crawl', 'listing']).doUpdateSet({ found_at: row.found_at, misses: 0, ...onKnown }),
      ),
  );
const PUT = { list: upsert({ listed: 1 }), detail: upsert({ dead: 0 }) };

export async function noteFinds(
  db: Database,
  crawl: number,
  listings: number[],
  kind: 'list' | 'detail',
  at: string,
): Promise<void> {
  const state = { crawl, found_at: at, listed: kind === 'list' ? 1 : 0, misses: 0, dead: 0 } as const;
  await PUT[kind](
    db,
    listings.map((listing) => ({ ...state, listing })),
  );
}

/** Notes that the page at this address has vanished, and tells whether it was a listing's. */
export async function noteDeadPage(db: Database, crawl: number, address: string): Promise<boolean> {
  const named = db.selectFrom('listings').where('identity', '=', identityOfAddress(address) ?? '');
  const rows = await named.select(['id', 'last_seen']).execute();
  for (const { id, last_seen } of rows) {
    await db
      .insertInto('finds')
      .values({ crawl, listing: id, found_at: last_seen, listed: 0, misses: 0, dead: 1 })
      .onConflict((conflict) => conflict.columns(['crawl', 'listing']).doUpdateSet({ dead: 1 }))
      .execute();
  }
  return rows.length > 0;
}

/** A crawl of a whole site also answers for what the site's other crawls have found. */
export async function adoptFinds(db: Database, { id, site, progress }: Crawl): Promise<void> {
  const theirs = db
    .selectFrom('finds')
    .innerJoin('crawls', 'crawls.id', 'finds.crawl')
    .innerJoin('listings', 'listings.id', 'finds.listing')
    .where('crawls.site', '=', site)
    .where('crawls.id', '!=', id)
    .where('listings.gone_at', 'is', null)
    .where('listings.domain', 'in', progress.domains)
    .select([
      sql.lit(id).as('crawl'),
      'listing',
      'found_at',
      ...['listed', 'misses', 'dead'].map((name) => sql.lit(0).as(name)),
    ]);
  await db
    .insertInto('finds')
    .columns(['crawl', 'listing', 'found_at', 'listed', 'misses', 'dead'])
    .expression(theirs)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The crawl's listings on offer that nothing has seen since its pass began, or whose pages have vanished. */
export async function* missedFinds(db: Database, { id, progress }: Crawl): AsyncGenerator<Find[]> {
  const { startedAt } = progress;
  const missed = db
    .selectFrom('finds')
    .innerJoin('listings', 'listings.id', 'finds.listing')
    .selectAll('listings')
    .select(['found_at', 'listed', 'misses', 'dead'])
    .where('crawl', '=', id)
    .where('gone_at', 'is', null)
    .where(({ eb, or, and }) =>
      or([eb('dead', '=', 1), and([eb('found_at', '<', startedAt), eb('last_seen', '<', startedAt)])]),
    )
    .orderBy('listing')
    .limit(BATCH);
  for (let after = 0; ; ) {
    const rows = await missed.where('listing', '>', after).execute();
    if (rows.length === 0) return;
    after = rows.at(-1)!.id;
    yield rows.map((row) => ({ ...pick(row, 'found_at', 'listed', 'misses', 'dead'), listing: listingFromRow(row) }));
  }
}

/** Those of these that another crawl has found more recently. */
export async function foundElsewhere(db: Database, { id, site }: Crawl, finds: Find[]): Promise<Set<Find>> {
  const byListing = new Map(finds.map((find) => [find.listing.id, find]));
  if (byListing.size === 0) return new Set();
  const rows = await db
    .selectFrom('finds')
    .select(['listing', 'found_at'])
    .where('crawl', 'in', db.selectFrom('crawls').select('id').where('site', '=', site).where('id', '!=', id))
    .where('listing', 'in', [...byListing.keys()])
    .where('misses', '=', 0)
    .execute();
  return new Set(
    rows.flatMap(({ listing, found_at }) =>
      found_at > byListing.get(listing)!.found_at ? byListing.get(listing)! : [],
    ),
  );
}

export async function countMiss(db: Database, crawl: number, finds: Find[]): Promise<void> {
  for (const some of statementSized(finds.map(({ listing }) => listing.id))) {
    await db
      .updateTable('finds')
      .set((row) => ({ misses: row('misses', '+', 1) }))
      .where('crawl', '=', crawl)
      .where('listing', 'in', some)
      .execute();
  }
}

/** Takes it as settled that the crawl's last pass did not find what it did not. */
export async function confirmMisses(db: Database, { id, progress }: Crawl): Promise<void> {
  const missed = db.updateTable('finds').where('crawl', '=', id).where('found_at', '<', progress.startedAt);
  await missed.set({ misses: 1 }).execute();
}

export async function forgetDeadPages(db: Database, crawl: number): Promise<void> {
  await db.updateTable('finds').set({ dead: 0 }).where('crawl', '=', crawl).where('dead', '=', 1).execute();
}
