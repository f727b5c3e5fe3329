import { Store } from '../store/store.ts';

export async function withStore<Result>(
  db: string,
  create: boolean,
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  const store = await Store.open(db, { create });
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}
