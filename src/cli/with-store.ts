import { Store } from '../store/store.ts';
import { tell } from './failure.ts';
import type { StoreFlags } from './options.ts';

export const onWait = (name: string): void => tell(`Waiting for another write to ${name} to finish…`);

/** Opens a store that tells the user when it has to wait. */
export const openStore = (location: string, create = false): Promise<Store> => Store.open(location, { create, onWait });

export async function withStore<Result>(
  { db }: StoreFlags,
  work: (store: Store) => Promise<Result>,
  create = false,
): Promise<Result> {
  const store = await openStore(db, create);
  return work(store).finally(() => store.close());
}
