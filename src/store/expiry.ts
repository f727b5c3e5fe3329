import type { SelectQueryBuilder } from 'kysely';
import { DAY_MS } from '../common/days.ts';
import type { Ontology } from '../ontology/types.ts';
import { listCrawls, type Pass } from './crawls.ts';
import { addChanges, changeToRow, type GoneReason } from './history.ts';
import { type Listing, listingFromRow } from './listing.ts';
import { indexListings } from './reindex-listings.ts';
import { noteRevisions } from './revisions.ts';
import { pick, statement } from './statement.ts';
import type { Store } from './store.ts';
import { type Database, statementSized, type Tables } from './tables.ts';

const USUAL_EXPIRY_MS = 30 * DAY_MS;

const updateGone = statement<{ id: number; gone_at: string; notes: string | null }>()((db, row) =>
  db
    .updateTable('listings')
    .set(pick(row, 'gone_at', 'notes'))
    .where('id', '=', row.id),
);

export async function markGone(
  db: Database,
  listings: Listing[],
  { at, reason }: { at: string; reason: GoneReason },
  ontology: Ontology,
): Promise<void> {
  if (listings.length === 0) return;
  await updateGone(
    db,
    listings.map(({ id, notes }) => ({ id, gone_at: at, notes: notes ? JSON.stringify(notes) : null })),
  );
  await addChanges(
    db,
    listings.map(({ id }) => changeToRow(id, { kind: 'gone', at, reason })),
  );
  await noteRevisions(
    db,
    listings.map(({ id }) => id),
  );
  await indexListings(db, { amended: { own: listings.map((listing) => ({ ...listing, goneAt: at })) } }, ontology);
}

/** The time so long before another, as the store spells it. */
export const timeBefore = (time: number, ms: number): string => new Date(Math.max(0, time - ms)).toISOString();

/** The newest pass that had ended 30 days before the last one began. What it missed has been missed for so long. */
function oldPass(passes: Pass[]): Pass | undefined {
  const last = passes.at(-1);
  return last && passes.findLast(({ endedAt }) => endedAt <= timeBefore(Date.parse(last.startedAt), USUAL_EXPIRY_MS));
}

/** Keeps one pass a day, and none from before the one that decides. */
export function withPass(passes: Pass[] = [], pass: Pass): Pass[] {
  const dayOf = ({ endedAt }: Pass): string => endedAt.slice(0, 10);
  const all = [...passes.filter((earlier) => dayOf(earlier) !== dayOf(pass)), pass];
  return all.slice(Math.max(0, all.indexOf(oldPass(all)!)));
}

/**
 * Marks what has not been seen for `afterMs` as gone. Without it, only crawled listings go, once passes 30 days apart
 * have missed them: neither an archive nor a site that was down or left alone empties by itself.
 */
export async function expireUnseen(store: Store, ontology: Ontology, now: Date, afterMs?: number): Promise<number> {
  const limits: { crawl?: number; cutoff: string }[] =
    afterMs !== undefined
      ? [{ cutoff: timeBefore(now.getTime(), afterMs) }]
      : (await store.read(listCrawls)).flatMap(({ id, progress: { falls = [], memory } }) => {
          const pass = oldPass(memory.passes ?? []);
          return pass && falls.length === 0 ? { crawl: id, cutoff: pass.startedAt } : [];
        });
  let count = 0;
  for (const { crawl, cutoff } of limits) {
    const unseen = (db: Database): SelectQueryBuilder<Tables, 'listings', object> =>
      db.selectFrom('listings').where('gone_at', 'is', null).where('last_seen', '<', cutoff);
    const found = await store.read((db) =>
      unseen(db)
        .select('id')
        .$if(crawl !== undefined, (all) =>
          all.where('id', 'in', db.selectFrom('finds').select('listing').where('crawl', '=', crawl!)),
        )
        .execute(),
    );
    for (const ids of statementSized(found.map(({ id }) => id))) {
      count += await store.write(async (db) => {
        const rows = await unseen(db).selectAll().where('id', 'in', ids).execute();
        await markGone(db, rows.map(listingFromRow), { at: now.toISOString(), reason: 'unseen' }, ontology);
        return rows.length;
      });
    }
  }
  return count;
}
