/** The search lives in the page's address, so that it can be shared, and back and forward work. */
import { navigate, withParams } from '../../lib/router.ts';

export interface SearchAddress {
  domain?: string;
  q?: string;
  /** The language that `q` is written in, which decides what "1.500" means. */
  lang?: string;
  sort?: string;
  view?: string;
  page?: string;
  /** The attribute of the market's rows, and that of the scatter plot's horizontal axis. */
  by?: string;
  x?: string;
  /** Whether charts show amounts by the month, or those paid once. */
  recurring?: string;
  /** The ids of the listings that are shown side by side. */
  compare?: string;
}

export const readAddress = (url: URL): SearchAddress => Object.fromEntries(url.searchParams);

/** The current search, with a change. */
export const addressWith = (change: SearchAddress): string =>
  withParams('/', { ...readAddress(new URL(location.href)), ...change });

export const changeAddress = (change: SearchAddress): void => navigate(addressWith(change));
