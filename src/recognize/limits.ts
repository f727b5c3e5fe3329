import { PageError } from '../page/page-error.ts';

/** Mentions take far more memory than their text. Real pages have some thousands. */
export const MAX_PHRASES = 8_000_000;
export const MAX_AMOUNTS = 2_000_000;

export function tooMany(limit: number, what: string): PageError {
  return new PageError(`the page has more than ${limit.toLocaleString('en')} ${what}`);
}
