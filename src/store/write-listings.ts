import type { Insertable } from 'kysely';
import type { Ontology } from '../ontology/types.ts';
import type { Entry } from './known-listings.ts';
import { listingToRow } from './listing.ts';
import { indexListings } from './reindex-listings.ts';
import { noteRevisions } from './revisions.ts';
import { pick, statement } from './statement.ts';
import type { Database, ListingsTable } from './tables.ts';
import { Timeline } from './timeline.ts';

type ListingRow = Insertable<ListingsTable>;

const columnsOf = (row: ListingRow): ListingRow => ({
  ...pick(row, 'identity', 'domain', 'dataset', 'url', 'site', 'country', 'language'),
  ...pick(row, 'first_seen', 'last_seen', 'gone_at', 'fields', 'sightings', 'notes'),
});

const updateListing = statement<ListingRow & { id: number }>()((db, row) =>
  db.updateTable('listings').set(columnsOf(row)).where('id', '=', row.id),
);
const insertListing = statement<ListingRow>()((db, row) =>
  db.insertInto('listings').values(columnsOf(row)).returning('id'),
);
const insertLikeness = statement<{ key: number; listing: number }>()((db, { key, listing }) =>
  db
    .insertInto('likenesses')
    .values({ key, listing })
    .onConflict((conflict) => conflict.doNothing()),
);

/** Writes what is new or changed, with its history, and gives each entry its id. */
export async function writeListings(db: Database, entries: Entry[], ontology: Ontology): Promise<void> {
  const changed = entries.flatMap(({ identity, facts, stored }) => {
    if (!stored) return [];
    const row = { ...listingToRow(identity, facts), id: stored.id };
    const differs = Object.entries(row).some(([name, value]) => value !== stored[name as keyof ListingRow]);
    const isRevised =
      row.fields !== stored.fields ||
      row.gone_at !== stored.gone_at ||
      row.site !== stored.site ||
      row.domain !== stored.domain;
    return differs ? [{ row, isRevised, listing: { ...facts, id: stored.id } }] : [];
  });
  await updateListing(
    db,
    changed.map(({ row }) => row),
  );
  const fresh = entries.filter(({ stored }) => !stored);
  const { rows } = await insertListing(
    db,
    fresh.map(({ identity, facts }) => listingToRow(identity, facts)),
  );
  const added = fresh.map((entry, index) => {
    entry.id = rows[index]!.id;
    return { ...entry.facts, id: entry.id };
  });
  await insertLikeness(
    db,
    entries.flatMap(({ id, keys }) => keys.map((key) => ({ key, listing: id! }))),
  );
  await Timeline.save(
    db,
    entries.map(({ id, timeline }) => [id!, timeline]),
  );
  await noteRevisions(
    db,
    [...changed.filter(({ isRevised }) => isRevised).map(({ listing }) => listing), ...added].map(({ id }) => id),
  );
  await indexListings(db, { changed: changed.map(({ listing }) => listing), added }, ontology);
}
