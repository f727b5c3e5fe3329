import { changeFromRow } from '../history.ts';
import type { Store } from '../store.ts';

/** Every listing's changes, in the order of writing. */
export async function allChanges(store: Store) {
  const rows = await store.read((db) => db.selectFrom('changes').selectAll().orderBy('id').execute());
  return rows.map(changeFromRow);
}
