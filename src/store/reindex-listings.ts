/** Keeps the search tables in step with `listings`. */
import type { Ontology } from '../ontology/types.ts';
import { Lineage, readDomains } from './lineage.ts';
import { BARE_COLUMNS, bareListingFromRow } from './listing.ts';
import { forgetListings } from './revisions.ts';
import { type Indexed, searchTable, untyped } from './search-columns.ts';
import { type IndexChange, SearchIndex } from './search-index.ts';
import { type Database, statementSized } from './tables.ts';

interface Written {
  added?: Indexed[];
  changed?: Indexed[];
  /** Listings whose fields and domain are as before, by what else has changed. */
  amended?: IndexChange['amended'];
  deleted?: number[];
}

/** Call it in the transaction that inserted, changed or deleted these rows of `listings`, afterwards. */
export async function reindexListings(db: Database, ids: readonly number[], ontology: Ontology): Promise<void> {
  for (const some of statementSized([...new Set(ids)])) {
    const rows = await db.selectFrom('listings').select(BARE_COLUMNS).where('id', 'in', some).execute();
    const changed = rows.map(bareListingFromRow);
    const kept = new Set(changed.map(({ id }) => id));
    await indexListings(db, { changed, deleted: some.filter((id) => !kept.has(id)) }, ontology);
  }
}

/** The same for a caller that has the listings at hand, as they are now stored. */
export async function indexListings(db: Database, written: Written, ontology: Ontology): Promise<void> {
  const { added = [], changed = [], amended = {}, deleted = [] } = written;
  const domains = new Set([...changed, ...added, ...Object.values(amended).flat()].map(({ domain }) => domain));
  if (domains.size + deleted.length === 0) return;
  await forgetListings(db, deleted);
  const stored = await readDomains(db);
  const lineage = new Lineage([...stored, ...ontology.domains]);
  const touched = new Set([...domains].flatMap((domain) => lineage.ancestry(domain)));
  // A deleted row no longer tells its domain.
  for (const name of await domainsHolding(db, deleted)) touched.add(name);
  for (const name of touched) {
    const domain = ontology.domains.find((loaded) => loaded.name === name);
    if (!domain) {
      // A domain that is not loaded is indexed again when it is next used.
      await db
        .updateTable('domains')
        .set({ fingerprint: null })
        .where('name', '=', name)
        .where('fingerprint', 'is not', null)
        .execute();
      continue;
    }
    const index = SearchIndex.of(domain, ontology);
    const family = lineage.family(name);
    if (await index.prepare(db, stored, family)) continue;
    const own = (listings: Indexed[]): Indexed[] => listings.filter((listing) => family.includes(listing.domain));
    await index.apply(db, {
      removed: [...deleted, ...own(changed).map(({ id }) => id)],
      inserted: own([...changed, ...added]),
      amended: Object.fromEntries(Object.entries(amended).map(([aspect, listings]) => [aspect, own(listings)])),
    });
  }
}

/**
 * Whether listings of these domains can be written with no change to what all sites share:
 * the store knows the domains as they are loaded, and no search table must be built or given up.
 */
export async function isRoutine(db: Database, ontology: Ontology, names: string[]): Promise<boolean> {
  const stored = await readDomains(db);
  const lineage = new Lineage([...stored, ...ontology.domains]);
  return names
    .flatMap((name) => lineage.ancestry(name))
    .every((name) => {
      const [row, domain] = [
        stored.find((one) => one.name === name),
        ontology.domains.find((one) => one.name === name),
      ];
      if (!domain) return !row?.fingerprint;
      const isRegistered =
        row?.parent === (domain.parent ?? null) && row.folder === (domain.builtIn ? null : domain.folder);
      return (
        row?.fingerprint === SearchIndex.of(domain, ontology).fingerprint && (isRegistered || !names.includes(name))
      );
    });
}

async function domainsHolding(db: Database, ids: number[]): Promise<string[]> {
  const names: string[] = [];
  for (const some of statementSized(ids)) {
    for (const domain of await readDomains(db)) {
      if (!domain.fingerprint) continue;
      const held = untyped(db).selectFrom(searchTable(domain)).select('id').where('id', 'in', some).limit(1);
      if (await held.executeTakeFirst()) names.push(domain.name);
    }
  }
  return names;
}
