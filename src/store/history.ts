import type { Selectable } from 'kysely';
import type { Fields } from '../extract/types.ts';
import type { ChangesTable } from './history-tables.ts';
import type { Listing } from './listing.ts';
import { pick, statement } from './statement.ts';
import type { Store } from './store.ts';
import type { Database } from './tables.ts';

export type FieldValue = Fields[string];

/** Its page is gone, a complete crawl did not find it, or it has not been seen for too long. */
export type GoneReason = 'page' | 'unlisted' | 'unseen';

export interface FieldChange {
  kind: 'changed';
  /** When the new value was first seen. */
  at: string;
  field: string;
  old: FieldValue;
  new: FieldValue;
  /** When the old value was last seen. */
  oldSeenAt: string;
  /** It was learned from a page older than what the store held, so it is no news. */
  late?: true;
}

export type Happening =
  FieldChange | { kind: 'added' | 'back'; at: string } | { kind: 'gone'; at: string; reason: GoneReason };

/** One event in a listing's life. */
export type Change = Happening & { id: number; listing: number };

export type ChangeRow = Omit<Selectable<ChangesTable>, 'id'>;

export function changeToRow(listing: number, change: Happening): ChangeRow {
  const changed = change.kind === 'changed' ? change : undefined;
  return {
    listing,
    at: change.at,
    kind: change.kind,
    field: changed?.field ?? null,
    old_value: changed ? JSON.stringify(changed.old) : null,
    new_value: changed ? JSON.stringify(changed.new) : null,
    old_seen_at: changed?.oldSeenAt ?? null,
    reason: change.kind === 'gone' ? change.reason : null,
    late: changed?.late ? 1 : 0,
  };
}

export function changeFromRow(row: Selectable<ChangesTable>): Change {
  const { id, listing, at } = row;
  if (row.kind === 'gone') return { id, listing, at, kind: 'gone', reason: row.reason as GoneReason };
  if (row.kind !== 'changed') return { id, listing, at, kind: row.kind as 'added' | 'back' };
  const values = { old: JSON.parse(row.old_value!), new: JSON.parse(row.new_value!), oldSeenAt: row.old_seen_at! };
  return { id, listing, at, kind: 'changed', field: row.field!, ...values, ...(row.late === 1 && { late: true }) };
}

const selectChanges = statement<{ listing: number }>()((db, { listing }) =>
  db.selectFrom('changes').selectAll().where('listing', '=', listing).orderBy('at').orderBy('id'),
);
const insertChange = statement<ChangeRow>({ log: 'changes' })((db, row) =>
  db
    .insertInto('changes')
    .values(pick(row, 'listing', 'at', 'kind', 'field', 'old_value', 'new_value', 'old_seen_at', 'reason', 'late')),
);

export async function addChanges(db: Database, rows: ChangeRow[]): Promise<void> {
  await insertChange(db, rows);
}

/** Each listing's changes in turn, oldest first. */
export async function readHistories(db: Database, listings: number[]): Promise<Change[]> {
  const { rows } = await selectChanges(
    db,
    listings.map((listing) => ({ listing })),
  );
  return rows.map(changeFromRow);
}

/** Oldest first. */
export const readHistory = (db: Database, listing: number): Promise<Change[]> => readHistories(db, [listing]);

/** A listing's changes, oldest first. */
export const historyOf = (store: Store, listing: number): Promise<Change[]> =>
  store.read((db) => readHistory(db, listing));

/** Each value that a field has had, with the time from which it held: the steps of a chart. */
export function valuesOverTime(
  listing: Listing,
  history: Change[],
  field: string,
): { at: string; value: FieldValue }[] {
  const changes = history.filter((change) => change.kind === 'changed').filter((change) => change.field === field);
  const first = changes[0]?.old ?? listing.fields[field];
  if (first === undefined) return [];
  const since = listing.notes?.since?.[field] ?? listing.firstSeen;
  return [{ at: since, value: first }, ...changes.map(({ at, new: value }) => ({ at, value }))];
}
