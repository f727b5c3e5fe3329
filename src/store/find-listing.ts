import { withScheme } from '../common/http-url.ts';
import { identityOfAddress } from './identity.ts';
import { type Listing, listingFromRow } from './listing.ts';
import type { Database } from './tables.ts';

export class NoListingError extends Error {
  override readonly name = 'NoListingError';
}

/** The listing with this id, or this address with or without its scheme. */
export async function findListing(db: Database, typed: number | string): Promise<Listing> {
  const text = String(typed);
  const all = db.selectFrom('listings').selectAll().orderBy('id');
  const found = /^\d{1,15}$/.test(text)
    ? all.where('id', '=', Number(text))
    : all.where('identity', '=', identityOfAddress(withScheme(text)) ?? '');
  const row = await found.executeTakeFirst();
  if (!row) throw new NoListingError(`There is no listing ${text}.`);
  return listingFromRow(row);
}
