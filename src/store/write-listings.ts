import type { Insertable } from 'kysely';
import type { Ontology } from '../ontology/types.ts';
import type { Entry } from './known-listings.ts';
import { type Listing, listingToRow } from './listing.ts';
import { indexListings } from './reindex-listings.ts';
import { noteFirstRevisions, noteRevisions } from './revisions.ts';
import { pick, type Statement, statement } from './statement.ts';
import type { Database, ListingsTable } from './tables.ts';
import { Timeline } from './timeline.ts';

type ListingRow = Insertable<ListingsTable>;
type StoredRow = ListingRow & { id: number };

/** What changes when a page only says again what is known. None of it is indexed. */
const PASSING = ['first_seen', 'last_seen', 'sightings', 'notes'] as const;
const LASTING = ['identity', 'domain', 'dataset', 'url', 'site', 'country', 'language', 'gone_at', 'fields'] as const;
/** What grouping and saved searches must look at again. */
const REVISING = ['fields', 'domain', 'gone_at', 'site'] as const;

const updater = (columns: readonly (keyof ListingRow)[]): Statement<StoredRow, unknown> =>
  statement<StoredRow>()((db, row) =>
    db
      .updateTable('listings')
      .set(pick(row, ...columns))
      .where('id', '=', row.id),
  );
const updateWhole = updater([...LASTING, ...PASSING]);
const updatePassing = updater(PASSING);
const insertListing = statement<ListingRow>()((db, row) =>
  db
    .insertInto('listings')
    .values(pick(row, ...LASTING, ...PASSING))
    .returning('id'),
);
const insertLikeness = statement<{ key: number; listing: number }>()((db, { key, listing }) =>
  db
    .insertInto('likenesses')
    .values({ key, listing })
    .onConflict((conflict) => conflict.doNothing()),
);

/** Writes what is new or changed, with its history, and gives each entry its id. */
export async function writeListings(db: Database, entries: Entry[], ontology: Ontology): Promise<void> {
  const { changed, restated } = await updateStored(db, entries);
  const added = await insertFresh(
    db,
    entries.filter(({ stored }) => !stored),
  );
  await insertLikeness(
    db,
    entries.flatMap(({ id, keys }) => keys.map((key) => ({ key, listing: id! }))),
  );
  await Timeline.save(
    db,
    entries.map(({ id, timeline }) => [id!, timeline]),
  );
  await indexListings(db, { added, changed, amended: { own: restated } }, ontology);
}

/** Gives the listings that it wrote: those with other fields or another domain, and the rest. */
async function updateStored(db: Database, entries: Entry[]): Promise<{ changed: Listing[]; restated: Listing[] }> {
  const rows = { whole: [] as StoredRow[], passing: [] as StoredRow[] };
  const listings = { changed: [] as Listing[], restated: [] as Listing[] };
  const revised: number[] = [];
  for (const { identity, facts, stored } of entries) {
    if (!stored) continue;
    const row = { ...listingToRow(identity, facts), id: stored.id };
    const differs = (name: keyof ListingRow): boolean => row[name] !== stored[name];
    if (LASTING.some(differs)) rows.whole.push(row);
    else if (PASSING.some(differs)) rows.passing.push(row);
    else continue;
    listings[differs('fields') || differs('domain') ? 'changed' : 'restated'].push({ ...facts, id: stored.id });
    if (REVISING.some(differs)) revised.push(stored.id);
  }
  await updateWhole(db, rows.whole);
  await updatePassing(db, rows.passing);
  await noteRevisions(db, revised);
  return listings;
}

async function insertFresh(db: Database, entries: Entry[]): Promise<Listing[]> {
  const { rows } = await insertListing(
    db,
    entries.map(({ identity, facts }) => listingToRow(identity, facts)),
  );
  await noteFirstRevisions(
    db,
    rows.map(({ id }) => id),
  );
  return entries.map((entry, index) => {
    entry.id = rows[index]!.id;
    return { ...entry.facts, id: entry.id };
  });
}
