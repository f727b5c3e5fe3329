import { sql } from 'kysely';
import { type Database, statementSized } from './tables.ts';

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
const COLUMNS = 7;

/** One crawl's addresses and marks. None of it is held in memory. Use one for a transaction. */
export class Frontier {
  readonly #db: Database;
  readonly #crawl: number;

  constructor(db: Database, crawl: number) {
    this.#db = db;
    this.#crawl = crawl;
  }

  async head(queue: number): Promise<FrontierEntry | undefined> {
    const row = await this.#db
      .selectFrom('frontier')
      .select(['key', 'url', 'queue', 'rank', 'trail'])
      .where('crawl', '=', this.#crawl)
      .where('queue', '=', queue)
      .where(IS_WAITING)
      .orderBy('rank', 'desc')
      .orderBy('key', 'desc')
      .limit(1)
      .executeTakeFirst();
    return row && { ...row, key: Number(row.key), trail: JSON.parse(row.trail) };
  }

  /** For each of these keys that is known: the queue it waits in, or null where it no longer waits. */
  async find(keys: number[]): Promise<Map<number, number | null>> {
    const known = new Map<number, number | null>();
    for (const some of statementSized(keys)) {
      const rows = await this.#db
        .selectFrom('frontier')
        .select(['key', 'queue', 'state'])
        .where('crawl', '=', this.#crawl)
        .where('key', 'in', some)
        .execute();
      for (const { key, queue, state } of rows) known.set(Number(key), state === WAITING ? queue : null);
    }
    return known;
  }

  /** Makes these wait in their queues, wherever they were. Their keys must differ. */
  async put(entries: FrontierEntry[]): Promise<void> {
    for (const some of statementSized(entries, COLUMNS)) {
      await this.#db
        .insertInto('frontier')
        .values(
          some.map(({ key, url, queue, rank, trail }) => {
            return { crawl: this.#crawl, key, state: WAITING, queue, rank, url, trail: JSON.stringify(trail) };
          }),
        )
        .onConflict((conflict) =>
          conflict.columns(['crawl', 'key']).doUpdateSet(({ ref }) => ({
            state: WAITING,
            queue: ref('excluded.queue'),
            rank: ref('excluded.rank'),
            url: ref('excluded.url'),
            trail: ref('excluded.trail'),
          })),
        )
        .execute();
    }
  }

  /** Takes these off their queues, or keeps them from ever joining one. */
  async close(keys: number[], outcome: 'visited' | 'failed' = 'visited'): Promise<void> {
    const state = outcome === 'visited' ? VISITED : FAILED;
    await this.#db
      .insertInto('frontier')
      .values(keys.map((key) => ({ crawl: this.#crawl, key, state, queue: 0, rank: 0, url: '', trail: '[]' })))
      .onConflict((conflict) => conflict.columns(['crawl', 'key']).doUpdateSet({ state }))
      .execute();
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
    const fresh = new Set<number>();
    for (const some of statementSized([...new Set(keys)], 2)) {
      const rows = await this.#db
        .insertInto('crawl_marks')
        .values(some.map((key) => ({ crawl: this.#crawl, key })))
        .onConflict((conflict) => conflict.doNothing())
        .returning('key')
        .execute();
      for (const { key } of rows) fresh.add(Number(key));
    }
    return fresh;
  }

  async clear(): Promise<void> {
    await this.#db.deleteFrom('frontier').where('crawl', '=', this.#crawl).execute();
    await this.#db.deleteFrom('crawl_marks').where('crawl', '=', this.#crawl).execute();
  }
}
