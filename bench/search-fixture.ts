/** A large store of invented cars, which is made once and kept. */
import { hash } from 'node:crypto';
import { join } from 'node:path';
import { times } from '../demo/random.ts';
import type { Domain, Ontology } from '../src/ontology/types.ts';
import { countListings } from '../src/store/count-listings.ts';
import { listingToRow } from '../src/store/listing.ts';
import { pick, statement } from '../src/store/statement.ts';
import { Store } from '../src/store/store.ts';
import { carMaker } from './search-cars.ts';

const BATCH = 5000;

/** Listings that were made for other tables are not used again. `address` is that of a PostgreSQL database. */
export async function fixtureLocation(folder: string, size: number, address?: string): Promise<string> {
  const empty = await Store.open(':memory:');
  const tables = await empty.read((db) => db.introspection.getTables()).finally(() => empty.close());
  const used = tables.filter((table) => table.name === 'listings' || table.name === 'domains');
  const name = `search_${size}_${hash('sha1', JSON.stringify(used)).slice(0, 8)}`;
  if (!address) return join(folder, `${name}.sqlite`);
  const url = new URL(address);
  url.searchParams.set('schema', name);
  return url.href;
}

export async function fillFixture(store: Store, size: number, cars: Domain, { rates }: Ontology): Promise<void> {
  const car = carMaker(cars, rates);
  const rowOf = (id: number): ReturnType<typeof listingToRow> => listingToRow(String(id).padStart(22, '0'), car(id));
  const names = Object.keys(rowOf(1)) as (keyof ReturnType<typeof rowOf>)[];
  const insert = statement<ReturnType<typeof rowOf>>()((db, one) =>
    db.insertInto('listings').values(pick(one, ...names)),
  );
  const made = (await store.read(countListings)).cars;
  for (let done = made ? made.listings + made.gone : 0; done < size; done += BATCH) {
    const rows = times(Math.min(BATCH, size - done), (index) => rowOf(done + index + 1));
    await store.write((db) => insert(db, rows));
  }
}
