/** Files listings under their keys, and finds who else is filed there. */
import { addTo } from '../../common/group-by.ts';
import { pick, statement } from '../statement.ts';
import { type Database, statementSized } from '../tables.ts';
import { type Drifts, keysOf, sketchesAgree, sketchOf } from './blocking.ts';
import type { Family } from './family.ts';
import type { Portrait } from './portrait.ts';
import type { DuplicateTables } from './tables.ts';

type KeyRow = DuplicateTables['duplicate_keys'];

/** A key that so many listings have tells nothing: it takes no more, and is passed over. That bounds the work for each. */
const FULL_BLOCK = 48;
/** All that have an identifier end up in one group, so a few of them are enough to link with. */
const IDENTIFIED_PARTNERS = 8;

const insertKey = statement<KeyRow>()((db, row) =>
  db.insertInto('duplicate_keys').values(pick(row, 'key', 'listing', 'source', 'marks', 'low', 'high')),
);

/** Gives the ids of each listing's candidates. */
export async function findCandidates(
  db: Database,
  portraits: Portrait[],
  family: Family,
  drifts: Drifts,
): Promise<Map<number, Set<number>>> {
  const filed = portraits.map((portrait) => ({
    listing: portrait.id,
    sketch: sketchOf(portrait, family.root),
    ...keysOf(portrait, family.root.name, drifts),
  }));
  for (const some of statementSized(portraits.map(({ id }) => id)))
    await db.deleteFrom('duplicate_keys').where('listing', 'in', some).execute();
  const blocks = new Map<number, KeyRow[]>();
  const keys = [...new Set(filed.flatMap(({ certain, likely }) => [...certain, ...likely]))].sort((a, b) => a - b);
  for (const some of statementSized(keys)) {
    const rows = db.selectFrom('duplicate_keys').selectAll().where('key', 'in', some).orderBy('key').orderBy('listing');
    for (const row of await rows.execute()) addTo(blocks, row.key, row);
  }

  const added: KeyRow[] = [];
  for (const { listing, sketch, certain, likely } of filed) {
    for (const key of new Set([...certain, ...likely])) {
      if ((blocks.get(key)?.length ?? 0) >= FULL_BLOCK) continue;
      const row = { key, listing, source: sketch.source, marks: sketch.marks, low: sketch.low, high: sketch.high };
      addTo(blocks, key, row);
      added.push(row);
    }
  }
  await insertKey(
    db,
    added.sort((a, b) => a.key - b.key),
  );

  return new Map(
    filed.map(({ listing, sketch, certain, likely }) => {
      const found = new Set<number>();
      for (const key of certain)
        for (const row of blocks.get(key)!.slice(0, IDENTIFIED_PARTNERS)) found.add(row.listing);
      for (const key of likely) {
        const block = blocks.get(key)!;
        if (block.length < FULL_BLOCK) for (const row of block) if (sketchesAgree(sketch, row)) found.add(row.listing);
      }
      found.delete(listing);
      return [listing, found];
    }),
  );
}
