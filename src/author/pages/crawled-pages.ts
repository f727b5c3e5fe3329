import type { PageInput } from '../../extract/types.ts';
import { readKeptPage } from '../../store/kept-pages.ts';
import type { Store } from '../../store/store.ts';

export interface CrawledPage {
  site: string;
  key: number;
  url: string;
}

/** Pages that crawls have kept, of one domain if given. Their keys are hashes, so the first are a fair sample. */
export async function listCrawledPages(store: Store, limit: number, domain?: string): Promise<CrawledPage[]> {
  const rows = await store.read((db) => {
    const pages = db.selectFrom('pages').select(['site', 'key', 'url']).where('part', '=', 0);
    return (domain ? pages.where('domain', '=', domain) : pages).orderBy('key').limit(limit).execute();
  });
  return rows.map(({ site, key, url }) => ({ site, key: Number(key), url: url ?? site }));
}

export async function* readCrawledPages(store: Store, pages: Omit<CrawledPage, 'url'>[]): AsyncGenerator<PageInput> {
  for (const { site, key } of pages) {
    const kept = await store.read((db) => readKeptPage(db, { site, key }));
    if (kept) yield kept.unpack();
  }
}
