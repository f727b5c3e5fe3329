import { sql } from 'kysely';
import type { CrawlTables } from './crawl-tables.ts';
import { pick, statement } from './statement.ts';
import type { Database } from './tables.ts';

export interface FrontierEntry {
  key: number;
  url: string;
  queue: number;
  /** The highest of a queue is fetched first. */
  rank: number;
  /** The queues of the pages that led here since the last new listing, nearest first. */
  trail: number[];
}

const [WAITING, VISITED, FAILED] = [0, 1, 2];
/** A literal, since a bound value would keep the database from using the partial index. */
const IS_WAITING = sql<boolean>`state = 0`;

type Key = { crawl: number; key: number };

const selectHead = statement<{ crawl: number; queue: number }>()((db, { crawl, queue }) =>
  db
    .selectFrom('frontier')
    .select(['key', 'url', 'queue', 'rank', 'trail'])
    .where((row) => row.and({ crawl, queue }))
    .where(IS_WAITING)
    .orderBy('rank', 'desc')
    .orderBy('key', 'desc')
    .limit(sql.lit(1)),
);

const selectState = statement<Key>()((db, { crawl, key }) =>
  db
    .selectFrom('frontier')
    .select(['key', 'queue', 'state'])
    .where((row) => row.and({ crawl, key })),
);

const putWaiting = statement<Omit<CrawlTables['frontier'], 'state'>>()((db, row) => {
  const place = { ...pick(row, 'queue', 'rank', 'url', 'trail'), state: WAITING };
  return db
    .insertInto('frontier')
    .values({ ...pick(row, 'crawl', 'key'), ...place })
    .onConflict((conflict) => conflict.columns(['crawl', 'key']).doUpdateSet(place));
});

const putClosed = statement<Key & { state: number }>()((db, { crawl, key, state }) =>
  db
    .insertInto('frontier')
    .values({ crawl, key, state, queue: 0, rank: 0, url: '', trail: '[]' })
    .onConflict((conflict) => conflict.columns(['crawl', 'key']).doUpdateSet({ state })),
);

const insertMark = statement<Key>()((db, { crawl, key }) =>
  db
    .insertInto('crawl_marks')
    .values({ crawl, key })
    .onConflict((conflict) => conflict.doNothing()),
);

const selectMark = statement<Key>()((db, { crawl, key }) =>
  db
    .selectFrom('crawl_marks')
    .select('key')
    .where((row) => row.and({ crawl, key })),
);

/** One crawl's addresses and marks. None of it is held in memory. Use one for a transaction. */
export class Frontier {
  readonly #db: Database;
  readonly #crawl: number;

  constructor(db: Database, crawl: number) {
    this.#db = db;
    this.#crawl = crawl;
  }

  async head(queue: number): Promise<FrontierEntry | undefined> {
    const [row] = (await selectHead(this.#db, [{ crawl: this.#crawl, queue }])).rows;
    return row && { ...row, key: Number(row.key), trail: JSON.parse(row.trail) };
  }

  /** For each of these keys that is known: the queue it waits in, or null where it no longer waits. */
  async find(keys: number[]): Promise<Map<number, number | null>> {
    const { rows } = await selectState(this.#db, this.#own(keys));
    return new Map(rows.map(({ key, queue, state }) => [Number(key), state === WAITING ? queue : null]));
  }

  /** Makes these wait in their queues, wherever they were. */
  async put(entries: FrontierEntry[]): Promise<void> {
    const rows = entries.map(({ key, url, queue, rank, trail }) => {
      return { crawl: this.#crawl, key, queue, rank, url, trail: JSON.stringify(trail) };
    });
    await putWaiting(this.#db, rows);
  }

  /** Takes these off their queues, or keeps them from ever joining one. */
  async close(keys: number[], outcome: 'visited' | 'failed' = 'visited'): Promise<void> {
    const state = outcome === 'visited' ? VISITED : FAILED;
    await putClosed(
      this.#db,
      keys.map((key) => ({ crawl: this.#crawl, key, state })),
    );
  }

  async retryFailed(): Promise<void> {
    await this.#db
      .updateTable('frontier')
      .set({ state: WAITING })
      .where('crawl', '=', this.#crawl)
      .where('state', '=', FAILED)
      .execute();
  }

  async queueLengths(): Promise<Map<number, number>> {
    const rows = await this.#db
      .selectFrom('frontier')
      .select(({ fn }) => ['queue', fn.countAll().as('length')])
      .where('crawl', '=', this.#crawl)
      .where(IS_WAITING)
      .groupBy('queue')
      .execute();
    return new Map(rows.map(({ queue, length }) => [queue, Number(length)]));
  }

  /** Notes these hashes, and gives those that the crawl had not come across. */
  async mark(keys: number[]): Promise<Set<number>> {
    const fresh = new Set(keys);
    for (const { key } of (await selectMark(this.#db, this.#own(keys))).rows) fresh.delete(Number(key));
    await insertMark(this.#db, this.#own([...fresh]));
    return fresh;
  }

  async clear(): Promise<void> {
    await this.#db.deleteFrom('frontier').where('crawl', '=', this.#crawl).execute();
    await this.#db.deleteFrom('crawl_marks').where('crawl', '=', this.#crawl).execute();
  }

  #own(keys: number[]): Key[] {
    return keys.map((key) => ({ crawl: this.#crawl, key }));
  }
}
