import { Store } from '../store/store.ts';
import type { StoreFlags } from './options.ts';

export async function withStore<Result>(
  { db }: StoreFlags,
  work: (store: Store) => Promise<Result>,
  create = false,
): Promise<Result> {
  const store = await Store.open(db, { create });
  return work(store).finally(() => store.close());
}
