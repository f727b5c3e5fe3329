import { sql } from 'kysely';
import type { Ontology } from '../../ontology/types.ts';
import { writeInSteps } from '../in-steps.ts';
import { lastRevision } from '../revisions.ts';
import type { Store } from '../store.ts';
import { withStoredDomains } from '../stored-domains.ts';
import type { Database } from '../tables.ts';
import { Family } from './family.ts';
import { Regrouping } from './regroup.ts';
import type { GroupingsTable } from './tables.ts';

export interface GroupingOptions {
  /** By default, the built-in domains and those that the store was filled with. */
  ontology?: Ontology;
  /** Stops after the present step. The next call goes on from there. */
  signal?: AbortSignal;
}

export interface GroupingReport {
  /** Listings that were new or had changed. */
  compared: number;
  /** Listings whose group changed. */
  regrouped: number;
}

/** One transaction's worth: other writers wait that long. */
const STEP = 2000;

export async function isGroupingOff(db: Database): Promise<boolean> {
  return (await db.selectFrom('grouping_off').selectAll().executeTakeFirst()) !== undefined;
}

/** The revision before a family's first. Finding that by `step` would read all the other families' listings. */
async function startOf(db: Database, names: string[]): Promise<number> {
  const own = db.selectFrom('listings').select('id').where('domain', 'in', names);
  const { start } = await db
    .selectFrom('revisions')
    .select(sql<number | null>`min(id - 1)`.as('start'))
    .where('listing', 'in', own)
    .executeTakeFirstOrThrow();
  return start ?? 0;
}

async function stateOf(db: Database, { root, names, fingerprint, ontology }: Family): Promise<GroupingsTable> {
  const stored = await db.selectFrom('groupings').selectAll().where('family', '=', root.name).executeTakeFirst();
  if (stored?.fingerprint === fingerprint) return stored;
  return { family: root.name, revision: await startOf(db, names), fingerprint, rates: JSON.stringify(ontology.rates) };
}

/** Tells whether there may be more to do. */
async function step(db: Database, family: Family, report: GroupingReport): Promise<boolean> {
  if (await isGroupingOff(db)) return false;
  const state = await stateOf(db, family);
  const revised = await db
    .selectFrom('revisions')
    .selectAll()
    .where('id', '>', state.revision)
    // As a join, it would be planned from the listings' side and sorted for each step.
    .where((row) =>
      row(
        row.selectFrom('listings').select('domain').whereRef('listings.id', '=', 'revisions.listing'),
        'in',
        family.names,
      ),
    )
    .orderBy('id')
    .limit(STEP)
    .execute();
  const first: Record<string, number> = JSON.parse(state.rates);
  const drifts = Object.entries(family.ontology.rates).map(([code, rate]) => [code, rate / (first[code] ?? rate)]);
  const ids = revised.map(({ listing }) => listing);
  report.regrouped += await new Regrouping(db, family).compare(ids, Object.fromEntries(drifts));
  report.compared += ids.length;
  const isFull = revised.length === STEP;
  const next = { ...state, revision: isFull ? revised[STEP - 1].id : await lastRevision(db) };
  await db
    .insertInto('groupings')
    .values(next)
    .onConflict((conflict) => conflict.column('family').doUpdateSet(next))
    .execute();
  return isFull;
}

/** Compares the listings that are new or have changed since the last call, and brings the groups up to date. */
export async function groupDuplicates(
  store: Store,
  { ontology, signal }: GroupingOptions = {},
): Promise<GroupingReport> {
  const report = { compared: 0, regrouped: 0 };
  if (await store.read(isGroupingOff)) return report;
  const complete = await withStoredDomains(store, ontology);
  const families = await store.read((db) => Family.read(db, complete));
  // Each holds what it has read, and is let go before the next begins.
  for (let family = families.shift(); family; family = families.shift()) {
    const isBehind = await store.read(async (db) => (await stateOf(db, family)).revision < (await lastRevision(db)));
    if (isBehind) await writeInSteps(store, (db) => step(db, family, report), signal);
  }
  return report;
}
