import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { ExpressionBuilder, ExpressionWrapper, Selectable, SqlBool } from 'kysely';
import type { PageInput, PageKind } from '../extract/types.ts';
import type { PagesTable } from './crawl-tables.ts';
import { pick, statement } from './statement.ts';
import type { Database, Tables } from './tables.ts';

export interface PageKey {
  site: string;
  key: number;
}

/** The headers that a later request, or its answer of 304, needs. */
export interface KeptHeaders {
  etag?: string;
  lastModified?: string;
  robotsTag?: string;
}

export interface KeptPage extends KeptHeaders {
  input: PageInput;
  /** The link by which a list's card led here, which names the listing whatever the page calls itself. */
  cardUrl?: string;
  domain: string;
  kind: PageKind;
}

/** Brotli's fastest level leaves a sixth of a page. The next takes half as long again, to save a tenth of that. */
const COMPRESSION = { params: { [constants.BROTLI_PARAM_QUALITY]: 0 }, chunkSize: 64 * 1024 };
const BATCH_PAGES = 50;

const is =
  ({ site, key }: PageKey) =>
  (row: ExpressionBuilder<Tables, 'pages'>): ExpressionWrapper<Tables, 'pages', SqlBool> =>
    row.and({ site, key });

const insertPart = statement<PagesTable>()((db, row) =>
  db.insertInto('pages').values({
    ...pick(row, 'site', 'key', 'part', 'url', 'card_url', 'domain', 'kind'),
    ...pick(row, 'etag', 'last_modified', 'robots_tag', 'charset', 'fetched_at', 'body'),
  }),
);
const deleteParts = statement<PageKey>()((db, page) => db.deleteFrom('pages').where(is(page)));
const selectFirstPart = statement<PageKey>()((db, page) =>
  db.selectFrom('pages').selectAll().where(is(page)).where('part', '=', 0),
);

export async function keepPage(db: Database, { site, key }: PageKey, parts: KeptPage[]): Promise<void> {
  await forgetPage(db, { site, key });
  const rows = parts.map(({ input, cardUrl, domain, kind, etag, lastModified, robotsTag }, part) => ({
    ...{ site, key, part, url: input.url!, card_url: cardUrl ?? null, domain, kind },
    ...{ etag: etag ?? null, last_modified: lastModified ?? null, robots_tag: robotsTag ?? null },
    charset: input.declaredEncoding ?? null,
    fetched_at: input.fetchedAt!,
    body: brotliCompressSync(input.bytes, COMPRESSION),
  }));
  await insertPart(db, rows);
}

export async function forgetPage(db: Database, page: PageKey): Promise<void> {
  await deleteParts(db, [page]);
}

/** Notes that the page was still the same at this time. */
export async function confirmPage(db: Database, page: PageKey, fetchedAt: string): Promise<void> {
  await db.updateTable('pages').set({ fetched_at: fetchedAt }).where(is(page)).execute();
}

export async function readKeptPage(db: Database, page: PageKey): Promise<KeptPage | undefined> {
  const [row] = (await selectFirstPart(db, [page])).rows;
  return row && fromRow(row);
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
    // Unpacked only where it is needed.
    get input(): PageInput {
      const { url, charset, fetched_at: fetchedAt } = row;
      return {
        source: url,
        url,
        bytes: brotliDecompressSync(row.body),
        declaredEncoding: charset ?? undefined,
        fetchedAt,
      };
    },
    cardUrl: row.card_url ?? undefined,
    domain: row.domain,
    kind: row.kind as PageKind,
    etag: row.etag ?? undefined,
    lastModified: row.last_modified ?? undefined,
    robotsTag: row.robots_tag ?? undefined,
  };
}
