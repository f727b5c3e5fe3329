/** Files listings under their keys, and finds who else is filed there. */
import { addTo } from '../../common/group-by.ts';
import { pick, statement } from '../statement.ts';
import { type Database, statementSized } from '../tables.ts';
import { type Drifts, type Keys, keysOf, type Sketch, sketchesAgree, sketchOf } from './blocking.ts';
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

interface Filing extends Keys {
  listing: number;
  sketch: Sketch;
}

/** The listings under each key. */
type Blocks = Map<number, KeyRow[]>;

/** Gives the ids of each listing's candidates. */
export async function findCandidates(
  db: Database,
  portraits: Portrait[],
  { root }: Family,
  drifts: Drifts,
): Promise<Map<number, Set<number>>> {
  const filings = portraits.map((portrait): Filing => {
    const { certain, likely } = keysOf(portrait, root.name, drifts);
    return { listing: portrait.id, sketch: sketchOf(portrait, root), certain, likely };
  });
  for (const some of statementSized(portraits.map(({ id }) => id)))
    await db.deleteFrom('duplicate_keys').where('listing', 'in', some).execute();
  const blocks = await file(db, filings);
  return new Map(filings.map((filing) => [filing.listing, candidatesOf(filing, blocks)]));
}

async function file(db: Database, filings: Filing[]): Promise<Blocks> {
  const arrivals = byKey(filings);
  // In the order of the table, so that each of its pages is read once.
  const keys = Array.from(Float64Array.from(arrivals.keys()).sort());
  const blocks: Blocks = new Map();
  for (const some of statementSized(keys)) {
    const rows = db.selectFrom('duplicate_keys').selectAll().where('key', 'in', some).orderBy('key').orderBy('listing');
    for (const row of await rows.execute()) addTo(blocks, row.key, row);
  }
  const added: KeyRow[] = [];
  for (const key of keys) {
    const block = blocks.get(key) ?? [];
    blocks.set(key, block);
    for (const row of arrivals.get(key)!) {
      if (block.length >= FULL_BLOCK) break;
      block.push(row);
      added.push(row);
    }
  }
  await insertKey(db, added);
  return blocks;
}

function byKey(filings: Filing[]): Blocks {
  const blocks: Blocks = new Map();
  for (const { listing, sketch, certain, likely } of filings) {
    const { source, marks, low, high } = sketch;
    for (const key of certain.length > 0 ? new Set([...certain, ...likely]) : likely)
      addTo(blocks, key, { key, listing, source, marks, low, high });
  }
  return blocks;
}

function candidatesOf({ listing, sketch, certain, likely }: Filing, blocks: Blocks): Set<number> {
  const found = new Set<number>();
  for (const key of certain) for (const row of blocks.get(key)!.slice(0, IDENTIFIED_PARTNERS)) found.add(row.listing);
  for (const key of likely) {
    const block = blocks.get(key)!;
    if (block.length < FULL_BLOCK) for (const row of block) if (sketchesAgree(sketch, row)) found.add(row.listing);
  }
  found.delete(listing);
  return found;
}
