import { siteName } from '../page/site-name.ts';
import type { Database } from './tables.ts';

/** What discovery found out about one site, for one domain. */
export interface Site {
  /** Where a crawl of it starts. */
  url: string;
  domain: string;
  fit: boolean;
  /** The first page that held the domain's records. */
  fitPage?: string;
  language?: string;
  /** The forms of discovery and the start points that led to it. */
  foundBy: string[];
  checkedAt: string;
}

/** Replaces the verdict on a site, and adds to the ways in which it was found. */
export async function saveSite(db: Database, site: Site): Promise<void> {
  const key = { name: siteName(new URL(site.url).host), domain: site.domain };
  const known = await db
    .selectFrom('sites')
    .select('found_by')
    .where((row) => row.and(key))
    .executeTakeFirst();
  const verdict = {
    url: site.url,
    fit: site.fit ? (1 as const) : (0 as const),
    fit_page: site.fitPage ?? null,
    language: site.language ?? null,
    found_by: JSON.stringify([...new Set([...JSON.parse(known?.found_by ?? '[]'), ...site.foundBy])]),
    checked_at: site.checkedAt,
  };
  await db
    .insertInto('sites')
    .values({ ...key, ...verdict })
    .onConflict((conflict) => conflict.columns(['name', 'domain']).doUpdateSet(verdict))
    .execute();
}

export async function listSites(
  db: Database,
  { domains, fit }: { domains?: string[]; fit?: boolean } = {},
): Promise<Site[]> {
  let select = db.selectFrom('sites').selectAll().orderBy('name').orderBy('domain');
  if (domains) select = select.where('domain', 'in', domains);
  if (fit !== undefined) select = select.where('fit', '=', fit ? 1 : 0);
  return (await select.execute()).map((row) => ({
    url: row.url,
    domain: row.domain,
    fit: row.fit === 1,
    fitPage: row.fit_page ?? undefined,
    language: row.language ?? undefined,
    foundBy: JSON.parse(row.found_by),
    checkedAt: row.checked_at,
  }));
}
