import type { Insertable } from 'kysely';
import type { PageResult, Place } from '../extract/types.ts';
import type { Domain, Ontology } from '../ontology/types.ts';
import { type Identified, identifyRecords } from './identity.ts';
import { Lineage, readDomains } from './lineage.ts';
import { type Listing, type ListingFacts, listingFromRow, listingToRow } from './listing.ts';
import { mergeListings } from './merge.ts';
import { indexListings } from './reindex-listings.ts';
import { pick, statement } from './statement.ts';
import type { Database, ListingsTable } from './tables.ts';

export interface SeenPage {
  page: PageResult;
  /** When the page said what it says, in ISO 8601: when it was fetched or saved, not when it is imported. */
  seenAt: string;
  /** @internal The page's `identifyRecords`, where the caller has them already. */
  identified?: Identified[];
}

/** Each record counts once: it made a listing, changed one's fields, or told nothing new. */
export interface SaveCounts {
  added: number;
  updated: number;
  unchanged: number;
}

interface Sighted {
  identity: string;
  domain: Domain;
  facts: ListingFacts;
}

interface Entry {
  identity: string;
  facts: ListingFacts;
  /** Missing until it is inserted. */
  stored?: ListingRow & { id: number };
}

type ListingRow = Insertable<ListingsTable>;

const factsOf = (row: ListingRow): Omit<ListingRow, 'identity'> =>
  pick(
    row,
    'domain',
    'url',
    'site',
    'country',
    'language',
    'first_seen',
    'last_seen',
    'gone_at',
    'group_id',
    'fields',
    'sightings',
  );

const selectNamesakes = statement<{ identity: string }>()((db, { identity }) =>
  db.selectFrom('listings').selectAll().where('identity', '=', identity),
);
const updateListing = statement<ListingRow & { id: number }>()((db, row) =>
  db.updateTable('listings').set(factsOf(row)).where('id', '=', row.id),
);
const insertListing = statement<ListingRow>()((db, row) =>
  db
    .insertInto('listings')
    .values({ identity: row.identity, ...factsOf(row) })
    .returning('id'),
);

/** Stores the records of these pages. Call it in a transaction, where a crawler can also mark the pages as done. */
export async function saveListings(db: Database, pages: SeenPage[], ontology: Ontology): Promise<SaveCounts> {
  const counts = { added: 0, updated: 0, unchanged: 0 };
  const sighted = pages.flatMap((page) => sightedOn(page, ontology));
  if (sighted.length === 0) return counts;
  await registerDomains(db, new Set(sighted.map(({ domain }) => domain)));
  const lineage = await Lineage.read(db, ontology.domains);
  const entries = await readEntries(db, [...new Set(sighted.map(({ identity }) => identity))]);

  for (const { identity, domain, facts } of sighted) {
    const namesakes = entries.get(identity)!;
    // A card taken for a product and its detail page taken for a laptop are one listing, in the narrower domain.
    const entry =
      namesakes.find((known) => lineage.ancestry(known.facts.domain).includes(domain.name)) ??
      namesakes.find((known) => lineage.ancestry(domain.name).includes(known.facts.domain));
    if (!entry) {
      namesakes.push({ identity, facts });
      counts.added++;
      continue;
    }
    const merged = mergeListings(entry.facts, facts, domain);
    if (lineage.ancestry(domain.name).includes(merged.domain)) merged.domain = domain.name;
    counts[JSON.stringify(merged.fields) === JSON.stringify(entry.facts.fields) ? 'unchanged' : 'updated']++;
    entry.facts = merged;
  }

  const all = [...entries.values()].flat();
  const changed = await updateChanged(db, all);
  const added = await insertNew(db, all);
  await indexListings(db, { changed, added }, ontology);
  return counts;
}

function sightedOn({ page, seenAt: time, identified }: SeenPage, ontology: Ontology): Sighted[] {
  if (page.domain === null || page.records.length === 0) return [];
  const domain = ontology.domains.find(({ name }) => name === page.domain);
  if (!domain) throw new RangeError(`The ontology has no domain "${page.domain}"`);
  // One spelling for all times, so that they compare as text.
  const seenAt = new Date(time).toISOString();
  const kind = page.kind === 'detail' ? 'detail' : 'list';
  return (identified ?? identifyRecords(page, domain)).map(({ identity, url, site }, index) => {
    const { fields, evidence: found } = page.records[index]!;
    const stated = domain.attributes.filter(({ name }) => fields[name] !== undefined);
    const evidence = Object.fromEntries(stated.map(({ name }) => [name, found[name] ?? null]));
    const facts: ListingFacts = {
      domain: domain.name,
      language: page.language,
      url,
      site,
      country: (fields.place as Place | undefined)?.country ?? page.country,
      firstSeen: seenAt,
      lastSeen: seenAt,
      fields,
      sightings: [{ page: page.url ?? page.source, kind, seenAt, evidence }],
    };
    return { identity, domain, facts };
  });
}

async function registerDomains(db: Database, domains: Set<Domain>): Promise<void> {
  const stored = await readDomains(db);
  for (const { name, parent, folder, builtIn } of domains) {
    const known = stored.find((row) => row.name === name);
    const definition = { parent: parent ?? null, folder: builtIn ? null : folder };
    if (known?.parent === definition.parent && known.folder === definition.folder) continue;
    // Its listings now belong in other domains' search tables than before.
    if (known && known.parent !== definition.parent)
      await db.updateTable('domains').set({ fingerprint: null }).execute();
    await db
      .insertInto('domains')
      .values({ name, ...definition })
      .onConflict((conflict) => conflict.column('name').doUpdateSet(definition))
      .execute();
  }
}

async function readEntries(db: Database, identities: string[]): Promise<Map<string, Entry[]>> {
  const entries = new Map(identities.map((identity): [string, Entry[]] => [identity, []]));
  const { rows } = await selectNamesakes(
    db,
    identities.map((identity) => ({ identity })),
  );
  for (const row of rows) {
    const stored = listingFromRow(row);
    entries.get(row.identity)!.push({ identity: row.identity, facts: stored, stored: row });
  }
  return entries;
}

async function updateChanged(db: Database, entries: Entry[]): Promise<Listing[]> {
  const changed = entries.flatMap(({ identity, facts, stored }) => {
    if (!stored) return [];
    const row = { ...listingToRow(identity, facts), id: stored.id };
    const differs = Object.entries(row).some(([name, value]) => value !== stored[name as keyof ListingRow]);
    return differs ? [{ row, facts }] : [];
  });
  await updateListing(
    db,
    changed.map(({ row }) => row),
  );
  return changed.map(({ row, facts }) => ({ ...facts, id: row.id }));
}

async function insertNew(db: Database, entries: Entry[]): Promise<Listing[]> {
  const fresh = entries.filter(({ stored }) => !stored);
  const { rows } = await insertListing(
    db,
    fresh.map(({ identity, facts }) => listingToRow(identity, facts)),
  );
  return fresh.map(({ facts }, index) => ({ ...facts, id: rows[index]!.id }));
}
