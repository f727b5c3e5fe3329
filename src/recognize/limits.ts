import { PageError } from '../page/page-error.ts';

/** Mentions take far more memory than their text. Real pages have some thousands, and these fit in 1 GB of heap. */
export const MAX_PHRASES = 2_000_000;
export const MAX_AMOUNTS = 500_000;

export function tooMany(limit: number, what: string): PageError {
  return new PageError(`the page has more than ${limit.toLocaleString('en')} ${what}`);
}
