/** The store cannot be used. The message names it, the cause and what to do. */
export class StoreError extends Error {
  override name = 'StoreError';
}

/** The database server is down, starting or busy. The same work may succeed later. */
export class StoreUnavailableError extends StoreError {}

export const noStore = (name: string): StoreError =>
  new StoreError(`There is no store at ${name}. Fill one with "polyglean import", or name yours with --db.`);
