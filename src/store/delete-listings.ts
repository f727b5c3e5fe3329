/** The only ways in which listings leave a store. */
import type { SelectQueryBuilder } from 'kysely';
import type { Ontology } from '../ontology/types.ts';
import { findDataset } from './datasets.ts';
import { timeBefore } from './expiry.ts';
import { indexListings } from './reindex-listings.ts';
import type { Store } from './store.ts';
import { sweepPages } from './sweep-pages.ts';
import { type Database, statementSized, type Tables } from './tables.ts';
import { deleteWrappers } from './wrappers.ts';

export interface PruneOptions {
  /** Only this dataset's. */
  dataset?: string;
  /** Only those that have been gone for so long. */
  goneForMs?: number;
  now?: Date;
}

type Listings = SelectQueryBuilder<Tables, 'listings', { id: number }>;

/** A batch to a transaction, so that other writers go on. */
async function deleteListings(store: Store, ontology: Ontology, narrow: (all: Listings) => Listings): Promise<number> {
  const chosen = (db: Database): Promise<{ id: number }[]> => narrow(db.selectFrom('listings').select('id')).execute();
  let count = 0;
  for (const some of statementSized((await store.read(chosen)).map(({ id }) => id))) {
    count += await store.write(async (db) => {
      // One may have come back meanwhile.
      const rows = await narrow(db.selectFrom('listings').select('id').where('id', 'in', some)).execute();
      const deleted = rows.map(({ id }) => id);
      if (deleted.length === 0) return 0;
      await db.deleteFrom('changes').where('listing', 'in', deleted).execute();
      await db.deleteFrom('listings').where('id', 'in', deleted).execute();
      await indexListings(db, { deleted }, ontology);
      return deleted.length;
    });
  }
  if (count === 0) return 0;
  // These have no index by listing. Ids are never used again, so a row that is left for a moment does no harm.
  for (const table of ['finds', 'likenesses'] as const) {
    await store.write((db) =>
      db
        .deleteFrom(table)
        .where(({ not, exists, selectFrom }) =>
          not(exists(selectFrom('listings').select('id').whereRef('id', '=', 'listing'))),
        )
        .execute(),
    );
  }
  return count;
}

/** Deletes gone listings with their history and their pages, and tells how many. */
export async function prune(store: Store, ontology: Ontology, options: PruneOptions = {}): Promise<number> {
  const { goneForMs, now = new Date() } = options;
  const dataset = options.dataset === undefined ? undefined : await findDataset(store, options.dataset);
  const count = await deleteListings(store, ontology, (all) =>
    all
      .where('gone_at', 'is not', null)
      .$if(goneForMs !== undefined, (gone) => gone.where('gone_at', '<=', timeBefore(now.getTime(), goneForMs!)))
      .$if(dataset !== undefined, (gone) => gone.where('dataset', '=', dataset!)),
  );
  await sweepPages(store, { orphans: true });
  return count;
}

/** Deletes all that came from one source, and tells how many listings that was. Its crawls and discovery forget it. */
export async function deleteDataset(store: Store, ontology: Ontology, name: string): Promise<number> {
  const site = await findDataset(store, name);
  await store.write(async (db) => {
    const crawls = db.selectFrom('crawls').select('id').where('site', '=', site);
    for (const table of ['frontier', 'crawl_marks', 'link_queues', 'finds'] as const) {
      await db.deleteFrom(table).where('crawl', 'in', crawls).execute();
    }
    await db.deleteFrom('crawls').where('site', '=', site).execute();
    await db.deleteFrom('pages').where('site', '=', site).execute();
    await deleteWrappers(db, { site, origin: 'learned' });
    await db.deleteFrom('sites').where('name', '=', site).execute();
  });
  return deleteListings(store, ontology, (all) => all.where('dataset', '=', site));
}
