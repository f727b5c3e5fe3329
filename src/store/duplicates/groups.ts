/** Reading groups, and undoing them. */

import type { Ontology } from '../../ontology/types.ts';
import { findListing, NoListingError } from '../find-listing.ts';
import { type Listing, listingFromRow } from '../listing.ts';
import { reindexListings } from '../reindex-listings.ts';
import type { Store } from '../store.ts';
import { withStoredDomains } from '../stored-domains.ts';
import { type Database, statementSized } from '../tables.ts';
import { Family } from './family.ts';
import { type GroupingOptions, type GroupingReport, groupDuplicates, isGroupingOff } from './group-duplicates.ts';
import { Regrouping } from './regroup.ts';

export interface GroupCounts {
  /** False from `ungroupAll` until `regroupAll`. */
  enabled: boolean;
  groups: number;
  /** Those that are in a group. */
  listings: number;
  /** Pairs that the user has set apart. */
  separations: number;
}

/** All listings of a listing's group, gone or not, itself included, in the order of storing. */
export async function offersOf(db: Database, listing: Listing): Promise<Listing[]> {
  if (listing.group === undefined) return [listing];
  const rows = await db
    .selectFrom('listings')
    .selectAll()
    .where('group_id', '=', listing.group)
    .orderBy('id')
    .execute();
  return rows.map(listingFromRow);
}

/** `offersOf` the listing with this id. */
export function duplicatesOf(store: Store, id: number): Promise<Listing[]> {
  return store.snapshot(async (db) => offersOf(db, await findListing(db, id)));
}

export function countGroups(store: Store): Promise<GroupCounts> {
  return store.snapshot(async (db) => {
    const grouped = await db
      .selectFrom('listings')
      .select(({ fn }) => [fn.count<number>('group_id').distinct().as('groups'), fn.countAll<number>().as('listings')])
      .where('group_id', 'is not', null)
      .executeTakeFirstOrThrow();
    const { ends } = await db
      .selectFrom('separations')
      .select(({ fn }) => fn.countAll<number>().as('ends'))
      .executeTakeFirstOrThrow();
    return { enabled: !(await isGroupingOff(db)), ...grouped, separations: ends / 2 };
  });
}

/** `change` gives the ids of the other listings that it concerns. */
async function correct(
  store: Store,
  id: number,
  given: Ontology | undefined,
  change: (db: Database, listing: Listing) => Promise<number[]>,
): Promise<number[]> {
  const ontology = await withStoredDomains(store, given);
  return store.write(async (db) => {
    const listing = await findListing(db, id);
    const family = (await Family.read(db, ontology)).find(({ names }) => names.includes(listing.domain));
    if (!family) throw new NoListingError(`The domain "${listing.domain}" of listing ${id} can no longer be loaded.`);
    const others = await change(db, listing);
    await new Regrouping(db, family).settle([id, ...others]);
    return others;
  });
}

/** Takes a listing out of its group, and never groups it with those listings again. Gives their ids. */
export function separateListing(store: Store, id: number, ontology?: Ontology): Promise<number[]> {
  return correct(store, id, ontology, async (db, listing) => {
    const others = (await offersOf(db, listing)).map((offer) => offer.id).filter((other) => other !== id);
    const pairs = others.flatMap((other) => [
      { a: id, b: other },
      { a: other, b: id },
    ]);
    for (const some of statementSized(pairs, 2)) await db.insertInto('separations').values(some).execute();
    return others;
  });
}

/** Takes `separateListing` back. Gives the ids of the listings that it was kept apart from. */
export function rejoinListing(store: Store, id: number, ontology?: Ontology): Promise<number[]> {
  return correct(store, id, ontology, async (db) => {
    await db.deleteFrom('separations').where('b', '=', id).execute();
    return (await db.deleteFrom('separations').where('a', '=', id).returning('b').execute()).map(({ b }) => b);
  });
}

/** Undoes all groups, and makes no more until `regroupAll`. Gives the number of listings that were in one. */
export async function ungroupAll(store: Store, given?: Ontology): Promise<number> {
  const ontology = await withStoredDomains(store, given);
  return store.write(async (db) => {
    for (const table of ['groupings', 'grouping_off', 'duplicate_keys', 'duplicate_links'] as const)
      await db.deleteFrom(table).execute();
    await db.insertInto('grouping_off').values({ since: new Date().toISOString() }).execute();
    const freed = await db
      .updateTable('listings')
      .set({ group_id: null })
      .where('group_id', 'is not', null)
      .returning('id')
      .execute();
    await reindexListings(
      db,
      freed.map(({ id }) => id),
      ontology,
    );
    return freed.length;
  });
}

/** Turns grouping on, and compares every listing again, by what the store now knows. Separations hold. */
export async function regroupAll(store: Store, options: GroupingOptions = {}): Promise<GroupingReport> {
  await store.write(async (db) => {
    for (const table of ['groupings', 'grouping_off'] as const) await db.deleteFrom(table).execute();
  });
  return groupDuplicates(store, options);
}
