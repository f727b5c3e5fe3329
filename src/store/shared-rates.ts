/**
 * A store keeps the newest exchange rates that it has met, and every process follows those. Otherwise processes with
 * different rates would convert the search tables' amounts again in turn.
 */
import type { Rates } from '../ontology/saved-rates.ts';
import type { Database } from './tables.ts';

/** One row at most. */
export interface RatesTable {
  day: string;
  /** JSON: units of each currency for one euro. */
  rates: string;
}

/** Gives `own` the store's rates, unless its own are of a later day. Tells whether they now agree. */
export async function followRates(db: Database, own: Rates): Promise<boolean> {
  const stored = await db.selectFrom('rates').selectAll().executeTakeFirst();
  if (!stored || stored.day < own.ratesDate) return false;
  if (stored.day !== own.ratesDate || stored.rates !== JSON.stringify(own.rates)) {
    own.rates = JSON.parse(stored.rates);
    own.ratesDate = stored.day;
  }
  return true;
}

/** Afterwards `own` and the store have the same rates. Tells whether the store's changed. Call it in a transaction. */
export async function agreeOnRates(db: Database, own: Rates): Promise<boolean> {
  if (await followRates(db, own)) return false;
  await db.deleteFrom('rates').execute();
  await db
    .insertInto('rates')
    .values({ day: own.ratesDate, rates: JSON.stringify(own.rates) })
    .execute();
  return true;
}
