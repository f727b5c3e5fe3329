/** Files listings under their keys, and finds who else is filed there. */
import { addTo } from '../known-listings.ts';
import { pick, statement } from '../statement.ts';
import { type Database, statementSized } from '../tables.ts';
import { type Drifts, keysOf, sketchesAgree, sketchOf } from './blocking.ts';
import type { Family } from './family.ts';
import type { Portrait } from './portrait.ts';
import type { DuplicateTables } from './tables.ts';

type KeyRow = DuplicateTables['duplicate_keys'];

/** A key that more listings have tells nothing, and is passed over. That bounds the work for each listing. */
const MAX_BLOCK = 48;
/** All that have an identifier end up in one group, so a few of them are enough to link with. */
const IDENTIFIED_PARTNERS = 8;

const insertKey = statement<KeyRow>()((db, row) =>
  db.insertInto('duplicate_keys').values(pick(row, 'key', 'listing', 'source', 'marks', 'low', 'high')),
);
const selectBlock = statement<{ key: number }>()((db, { key }) =>
  db
    .selectFrom('duplicate_keys')
    .selectAll()
    .where('key', '=', key)
    .orderBy('listing')
    .limit(MAX_BLOCK + 1),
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
  const rows = filed
    .flatMap(({ listing, sketch, certain, likely }) =>
      [...new Set([...certain, ...likely])].map((key) => ({ key, listing, ...sketch })),
    )
    .sort((a, b) => a.key - b.key);
  await insertKey(db, rows);

  const blocks = new Map<number, KeyRow[]>();
  const keys = rows.filter(({ key }, index) => key !== rows[index - 1]?.key);
  for (const row of (await selectBlock(db, keys)).rows) addTo(blocks, row.key, row);
  return new Map(
    filed.map(({ listing, sketch, certain, likely }) => {
      const found = new Set<number>();
      for (const key of certain)
        for (const row of blocks.get(key)!.slice(0, IDENTIFIED_PARTNERS)) found.add(row.listing);
      for (const key of likely) {
        const block = blocks.get(key)!;
        if (block.length <= MAX_BLOCK) for (const row of block) if (sketchesAgree(sketch, row)) found.add(row.listing);
      }
      found.delete(listing);
      return [listing, found];
    }),
  );
}
