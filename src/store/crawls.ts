import type { Selectable } from 'kysely';
import type { CrawlsTable } from './crawl-tables.ts';
import { pick, statement } from './statement.ts';
import { StoreError } from './store-error.ts';
import type { Database } from './tables.ts';

/** `docs/crawling.md` explains each. Only a `complete` crawl has seen all that the site offers. */
export type CrawlState = 'unfinished' | 'limit' | 'paused' | 'blocked' | 'unreachable' | 'partial' | 'complete';

/** One pass over a site, which may take several runs. */
export interface CrawlProgress {
  /** The first seed. */
  seed: string;
  domains: string[];
  startedAt: string;
  /** Addresses asked for, robots.txt aside. */
  pages: number;
  pagesWithRecords: number;
  /** Distinct listings found, and those of them that the store did not have. */
  listings: number;
  added: number;
  notModified: number;
  rendered: number;
  /** Addresses found and not yet fetched. */
  waiting: number;
  /** Counts by reason. */
  skipped: Record<string, number>;
  /** Why the crawl is not complete, or found nothing. */
  note?: string;
  /** What the spider needs to go on. */
  memory: CrawlMemory;
}

export interface CrawlMemory {
  /** `pages` when the command last started afresh, from where `--max-pages` counts. */
  pagesBeforeRun: number;
  /** Pages explored since the last new listing. */
  drought: number;
  /** Pages that probably held listings and could not be read. */
  lost: number;
  /** Hosts that the seeds redirected to. */
  hosts: string[];
  /** Paths below which a crawl of part of a site may explore. */
  sections: string[];
  /** The extractor has been sure of some page. */
  hasSurePages?: boolean;
  /** Lists that were not believed, by the shape of their cards' links, to be read again if that proves good. */
  doubted: Record<string, string[]>;
  language?: string;
  retryAt?: number;
}

export interface Crawl {
  id: number;
  key: string;
  batch: string;
  runner: string;
  site: string;
  state: CrawlState;
  updatedAt: string;
  progress: CrawlProgress;
}

const fromRow = ({ updated_at, state, progress, ...row }: Selectable<CrawlsTable>): Crawl => ({
  ...row,
  state: state as CrawlState,
  updatedAt: updated_at,
  progress: JSON.parse(progress),
});

export async function findCrawl(db: Database, key: string): Promise<Crawl | undefined> {
  const row = await db.selectFrom('crawls').selectAll().where('key', '=', key).executeTakeFirst();
  return row && fromRow(row);
}

/** By site, and newest first. */
export async function listCrawls(db: Database): Promise<Crawl[]> {
  return (await db.selectFrom('crawls').selectAll().orderBy('site').orderBy('updated_at', 'desc').execute()).map(
    fromRow,
  );
}

export async function addCrawl(db: Database, { progress, updatedAt, ...crawl }: Omit<Crawl, 'id'>): Promise<Crawl> {
  const row = { ...crawl, updated_at: updatedAt, progress: JSON.stringify(progress) };
  return fromRow(await db.insertInto('crawls').values(row).returningAll().executeTakeFirstOrThrow());
}

/** Makes the crawl this runner's. No lock is held, so none outlives a crash: the run that loses it stops at its next step. */
export async function takeOverCrawl(db: Database, crawl: Crawl, runner: string): Promise<void> {
  crawl.runner = runner;
  await db.updateTable('crawls').set({ runner }).where('id', '=', crawl.id).execute();
}

export const takenOver = ({ site }: Crawl): StoreError =>
  new StoreError(`The same command was started again, and has taken over the crawl of ${site}.`);

const updateCrawl = statement<Omit<Selectable<CrawlsTable>, 'key' | 'site'>>()((db, row) =>
  db
    .updateTable('crawls')
    .set(pick(row, 'batch', 'state', 'updated_at', 'progress'))
    .where(({ and }) => and(pick(row, 'id', 'runner'))),
);

export async function saveCrawl(db: Database, crawl: Crawl): Promise<void> {
  crawl.updatedAt = new Date().toISOString();
  const { id, runner, batch, state, updatedAt, progress } = crawl;
  const row = { id, runner, batch, state, updated_at: updatedAt, progress: JSON.stringify(progress) };
  if ((await updateCrawl(db, [row])).numAffectedRows === 0n) throw takenOver(crawl);
}
