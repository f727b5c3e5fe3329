/** A page that cannot be read. The message is one line for the user, and other pages can still be processed. */
export class PageError extends Error {
  override readonly name: string = 'PageError';
}
