/** Pages that held records. A crawled one replaces the last at its address. Each imported one is kept by itself. */

import type { ExpressionBuilder, ExpressionWrapper, Selectable, SqlBool } from 'kysely';
import type { PageInput, PageKind } from '../extract/types.ts';
import type { PagesTable } from './crawl-tables.ts';
import { likenessKey } from './likeness.ts';
import type { Sighting } from './listing.ts';
import { type PackedPage, unpackBody } from './packed-page.ts';
import { pick, statement } from './statement.ts';
import type { Database, Tables } from './tables.ts';

export interface PageKey {
  site: string;
  key: number;
}

export type PagePart = PageKey & { part: number };

/** See `Extractor.editionOf`. */
export interface Edition {
  domain: string;
  edition: string;
}

/** The headers that a later request, or its answer of 304, needs. */
export interface KeptHeaders {
  etag?: string;
  lastModified?: string;
  robotsTag?: string;
}

interface PageFacts extends KeptHeaders {
  /** The link by which a list's card led here, which names the listing whatever the page calls itself. */
  cardUrl?: string;
  domain: string;
  kind: PageKind;
  seenAt: string;
  /** Of the extractor that read it. */
  edition: string;
  /** The listing of each of its records. */
  listings: number[];
}

export type PageToKeep = PageFacts & { packed: PackedPage };
export type KeptPage = PageFacts & { digest: string; unpack(): PageInput };

/** The page that a sighting's spans count in, once `bytes` are decoded as `encoding`. */
export type SightedPage = { state: 'kept'; bytes: Uint8Array; encoding: string } | { state: 'replaced' | 'not-kept' };

const BATCH_PAGES = 50;

export const importKey = (digest: string, url?: string | null): number => likenessKey(digest, url);

const is =
  ({ site, key }: PageKey) =>
  (row: ExpressionBuilder<Tables, 'pages'>): ExpressionWrapper<Tables, 'pages', SqlBool> =>
    row.and({ site, key });

const insertPart = statement<PagesTable>()((db, row) =>
  db.insertInto('pages').values({
    ...pick(row, 'site', 'key', 'part', 'digest', 'source', 'url', 'card_url', 'domain', 'kind', 'edition', 'listings'),
    ...pick(row, 'etag', 'last_modified', 'robots_tag', 'charset', 'encoding', 'fetched_at', 'seen_at', 'body'),
  }),
);
const deleteParts = statement<PageKey>()((db, page) => db.deleteFrom('pages').where(is(page)));
const selectPart = statement<PagePart>()((db, page) =>
  db.selectFrom('pages').selectAll().where(is(page)).where('part', '=', page.part),
);
/** As two ranges, it finds in one look that a site has none. */
const selectOutdated = statement<Edition & { site: string }>()((db, { site, domain, edition }) => {
  const pages = db
    .selectFrom('pages')
    .select(['site', 'key', 'part', 'domain'])
    .where((row) => row.and({ site, domain }));
  return pages.where('edition', '<', edition).unionAll(pages.where('edition', '>', edition));
});
const updateEdition = statement<PagePart & { edition: string }>()((db, page) =>
  db.updateTable('pages').set({ edition: page.edition }).where(is(page)).where('part', '=', page.part),
);
const updateSeen = statement<PageKey & { at: string }>()((db, page) =>
  db.updateTable('pages').set({ fetched_at: page.at, seen_at: page.at }).where(is(page)),
);
const selectCopies = statement<{ digest: string }>()((db, { digest }) =>
  db
    .selectFrom('pages')
    .select(['site', 'key', 'digest', 'url', 'domain', 'seen_at', 'listings'])
    .where('digest', '=', digest),
);

export async function keepPage(db: Database, { site, key }: PageKey, parts: PageToKeep[]): Promise<void> {
  await forgetPage(db, { site, key });
  const rows = parts.map(({ packed, cardUrl, domain, kind, seenAt, edition, listings, ...headers }, part) => ({
    ...{ site, key, part, url: packed.url ?? null, card_url: cardUrl ?? null, domain, kind, edition },
    ...pick(packed, 'digest', 'source', 'encoding', 'body'),
    etag: headers.etag ?? null,
    last_modified: headers.lastModified ?? null,
    robots_tag: headers.robotsTag ?? null,
    listings: JSON.stringify(listings),
    charset: packed.declaredEncoding ?? null,
    fetched_at: packed.fetchedAt ?? null,
    seen_at: seenAt,
  }));
  await insertPart(db, rows);
}

export async function forgetPage(db: Database, page: PageKey): Promise<void> {
  await deleteParts(db, [page]);
}

/** Notes that the page was still the same at this time. */
export async function confirmPage(db: Database, page: PageKey, fetchedAt: string): Promise<void> {
  await updateSeen(db, [{ ...page, at: fetchedAt }]);
}

export async function readKeptPart(db: Database, part: PagePart): Promise<KeptPage | undefined> {
  const [row] = (await selectPart(db, [part])).rows;
  return row && fromRow(row);
}

export const readKeptPage = (db: Database, { site, key }: PageKey): Promise<KeptPage | undefined> =>
  readKeptPart(db, { site, key, part: 0 });

/** The sites' pages of these domains that another edition has read, each with the one that is to read it. */
export async function outdatedPages(
  db: Database,
  sites: string[],
  editions: Edition[],
): Promise<(PagePart & Edition)[]> {
  const { rows } = await selectOutdated(
    db,
    sites.flatMap((site) => editions.map((one) => ({ site, ...one }))),
  );
  return rows.map((row) => ({ ...row, ...editions.find(({ domain }) => domain === row.domain)! }));
}

export async function noteEditions(db: Database, pages: (PagePart & Edition)[]): Promise<void> {
  await updateEdition(db, pages);
}

export interface PageCopy extends PageKey {
  digest: string;
  /** The one that it came with, and not one that it names itself. */
  url?: string;
  domain: string;
  seenAt: string;
  listings: number[];
}

/** The kept pages with these very contents. */
export async function readCopies(db: Database, digests: string[]): Promise<PageCopy[]> {
  const { rows } = await selectCopies(
    db,
    [...new Set(digests)].map((digest) => ({ digest })),
  );
  return rows.map(({ url, seen_at: seenAt, listings, ...row }) => {
    return { ...row, url: url ?? undefined, seenAt, listings: JSON.parse(listings) };
  });
}

export async function pageOfSighting(db: Database, { digest }: Sighting): Promise<SightedPage> {
  if (digest === undefined) return { state: 'not-kept' };
  const copies = db.selectFrom('pages').select(['body', 'encoding']).where('digest', '=', digest);
  const row = await copies.orderBy('seen_at', 'desc').limit(1).executeTakeFirst();
  if (!row) return { state: 'replaced' };
  return { state: 'kept', bytes: unpackBody(row.body), encoding: row.encoding };
}

/** The digests of those of these sightings whose page is still kept. */
export async function keptDigests(db: Database, sightings: Sighting[]): Promise<Set<string | undefined>> {
  const digests = sightings.flatMap(({ digest }) => digest ?? []);
  return new Set((await readCopies(db, digests)).map(({ digest }) => digest));
}

export function keptSites(db: Database): Promise<string[]> {
  const sites = db.selectFrom('pages').select('site').distinct().orderBy('site');
  return sites.execute().then((rows) => rows.map(({ site }) => site));
}

/** Some of a site's pages, from after the one that ended the last batch. */
export async function readKeptBatch(
  db: Database,
  site: string,
  after: [key: number, part: number] = [-1, 0],
): Promise<{ pages: KeptPage[]; last?: [number, number] }> {
  const rows = await db
    .selectFrom('pages')
    .selectAll()
    .where('site', '=', site)
    .where(({ eb, refTuple, tuple }) => eb(refTuple('key', 'part'), '>', tuple(...after)))
    .orderBy('key')
    .orderBy('part')
    .limit(BATCH_PAGES)
    .execute();
  const last = rows.at(-1);
  return { pages: rows.map(fromRow), last: last && [Number(last.key), last.part] };
}

function fromRow(row: Selectable<PagesTable>): KeptPage {
  return {
    unpack(): PageInput {
      return {
        source: row.source,
        url: row.url ?? undefined,
        bytes: unpackBody(row.body),
        declaredEncoding: row.charset ?? undefined,
        encoding: row.encoding,
        fetchedAt: row.fetched_at ?? undefined,
      };
    },
    digest: row.digest,
    cardUrl: row.card_url ?? undefined,
    domain: row.domain,
    kind: row.kind as PageKind,
    seenAt: row.seen_at,
    edition: row.edition,
    listings: JSON.parse(row.listings),
    etag: row.etag ?? undefined,
    lastModified: row.last_modified ?? undefined,
    robotsTag: row.robots_tag ?? undefined,
  };
}
