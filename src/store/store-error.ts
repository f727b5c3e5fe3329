/** The store cannot be used. The message names it, the cause and what to do. */
export class StoreError extends Error {
  override name = 'StoreError';
}
