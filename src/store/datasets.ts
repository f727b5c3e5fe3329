import { withScheme } from '../common/http-url.ts';
import { siteName } from '../page/site-name.ts';
import type { Store } from './store.ts';
import type { Database } from './tables.ts';

/** What the store holds from one source. */
export interface Holdings {
  /** The site's host, or `files` for pages that came without an address. */
  name: string;
  /** Listings on offer, in all and by domain. */
  listings: number;
  domains: Record<string, number>;
  gone: number;
  /** Kept pages, and the time of the newest. */
  pages: number;
  lastSeen?: string;
}

export class DatasetError extends Error {
  override readonly name = 'DatasetError';
}

export const noHoldings = (name: string): Holdings => ({ name, listings: 0, domains: {}, gone: 0, pages: 0 });

export async function readHoldings(db: Database): Promise<Map<string, Holdings>> {
  const all = new Map<string, Holdings>();
  const of = (name: string): Holdings => all.get(name) ?? all.set(name, noHoldings(name)).get(name)!;
  const listings = await db
    .selectFrom('listings')
    .select(({ fn }) => [
      'dataset',
      'domain',
      fn.countAll<number>().as('count'),
      fn.count<number>('gone_at').as('gone'),
    ])
    .groupBy(['dataset', 'domain'])
    .orderBy('dataset')
    .orderBy('domain')
    .execute();
  for (const { dataset, domain, count, gone } of listings) {
    const holdings = of(dataset);
    holdings.domains[domain] = count - gone;
    holdings.listings += count - gone;
    holdings.gone += gone;
  }
  const pages = await db
    .selectFrom('pages')
    .select(({ fn }) => ['site', fn.countAll<number>().as('count'), fn.max('seen_at').as('lastSeen')])
    .groupBy('site')
    .execute();
  for (const { site, count, lastSeen } of pages) Object.assign(of(site), { pages: count, lastSeen });
  return all;
}

/** The name of the dataset that a user means by a name or by any address on its site. */
export async function findDataset(store: Store, typed: string): Promise<string> {
  const text = typed.trim();
  const name = siteName(URL.parse(withScheme(text))?.host ?? text);
  for (const candidate of new Set([text, name])) {
    const rows = await store.read((db) =>
      Promise.all([
        db.selectFrom('listings').select('id').where('dataset', '=', candidate).limit(1).execute(),
        db.selectFrom('crawls').select('id').where('site', '=', candidate).limit(1).execute(),
        db.selectFrom('sites').select('fit').where('name', '=', candidate).limit(1).execute(),
        db.selectFrom('pages').select('key').where('site', '=', candidate).limit(1).execute(),
      ]),
    );
    if (rows.flat().length > 0) return candidate;
  }
  throw new DatasetError(`There is no dataset "${typed}". "polyglean datasets" lists them.`);
}
