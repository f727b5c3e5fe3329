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
  /** Listings that it marked as gone. */
  gone: number;
  notModified: number;
  rendered: number;
  /** Addresses found and not yet fetched. */
  waiting: number;
  /** Counts by reason. */
  skipped: Record<string, number>;
  /** Why the crawl is not complete, or found nothing. */
  note?: string;
  /** Where the site gives far less than it did. While there is one, no listing is marked as gone. */
  falls: Fall[];
  /** What the spider needs to go on. */
  memory: CrawlMemory;
}

/** Without a field, counts of listings. With one, the shares of the domain's records that have it. */
export interface Fall {
  domain?: string;
  field?: string;
  usual: number;
  now: number;
  since: string;
}

/** By domain and kind of page: how many records were read, and how many had each field. */
export type Tally = Record<string, Record<string, { records: number; fields: Record<string, number> }>>;

/** What one pass gave. */
export interface Yield {
  at: string;
  listings: number;
  tally: Tally;
}

export interface Pass {
  startedAt: string;
  endedAt: string;
}

/** All that is needed to start a crawl again. Headers may hold secrets, and are left out. */
export interface CrawlSetup {
  plan: { seeds: string[]; isWholeSite: boolean; mayBeHttp: string[] };
  /** By name, what loads each: that name or a folder. */
  domains: Record<string, string>;
  isForced: boolean;
  include: string[];
  exclude: string[];
  details: boolean;
  exhaustive: boolean;
  maxPages?: number;
  delayMs?: number;
  allowHosts: string[];
  hasHeaders: boolean;
}

export interface CrawlMemory {
  tally?: Tally;
  /** The last pass without a fall, and the last one with. */
  usual?: Yield;
  latest?: Yield;
  /** Passes that ended without a fall, oldest first, as far as expiry needs them. */
  passes?: Pass[];
  /** Listings may have slipped by: the pass was resumed, or a list broke off. */
  hasGaps?: boolean;
  /** The pages of missed listings have been queued. */
  isChecking?: boolean;
  /** Pages of stored listings that have vanished. */
  dead?: number;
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

const fromRow = ({ updated_at, state, progress, setup: _, ...row }: Selectable<CrawlsTable>): Crawl => ({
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

export async function saveSetup(db: Database, { id }: Crawl, setup: CrawlSetup): Promise<void> {
  await db
    .updateTable('crawls')
    .set({ setup: JSON.stringify(setup) })
    .where('id', '=', id)
    .execute();
}

export async function readSetups(db: Database, site: string): Promise<CrawlSetup[]> {
  const rows = await db.selectFrom('crawls').select('setup').where('site', '=', site).orderBy('id').execute();
  return rows.flatMap(({ setup }) => (setup ? JSON.parse(setup) : []));
}

export const takenOver = ({ site }: Crawl): StoreError =>
  new StoreError(`Another run has taken over the crawl of ${site}, or its dataset was deleted.`);

const updateCrawl = statement<Omit<Selectable<CrawlsTable>, 'key' | 'site' | 'setup'>>()((db, row) =>
  db
    .updateTable('crawls')
    .set(pick(row, 'batch', 'state', 'updated_at', 'progress'))
    .where(({ and }) => and(pick(row, 'id', 'runner'))),
);

export async function saveCrawl(db: Database, crawl: Crawl, at: string = new Date().toISOString()): Promise<void> {
  crawl.updatedAt = at;
  const { id, runner, batch, state, updatedAt, progress } = crawl;
  const row = { id, runner, batch, state, updated_at: updatedAt, progress: JSON.stringify(progress) };
  if ((await updateCrawl(db, [row])).numAffectedRows === 0n) throw takenOver(crawl);
}
