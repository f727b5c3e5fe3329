import { CompiledQuery, type DatabaseConnection, type QueryResult } from 'kysely';
import pg from 'pg';
import { Batch, runsOf } from '../engine.ts';
import { BatchQuery } from './batch-query.ts';
import { LONG_NAMES } from './compiler.ts';
import { explainPostgresError } from './failures.ts';

const { INT8, NUMERIC } = pg.types.builtins;

/** Ids, hashes and counts all fit a double, and SQLite gives them as numbers too. */
export const parserFor = (type: number): ((text: string) => unknown) =>
  type === INT8 || type === NUMERIC ? Number : pg.types.getTypeParser(type);

function withLongNames<Row>(result: QueryResult<Row>): QueryResult<Row> {
  if (LONG_NAMES.size === 0 || !Object.keys(result.rows[0] ?? {}).some((name) => LONG_NAMES.has(name))) return result;
  const renamed = (row: Row): Row =>
    Object.fromEntries(Object.entries(row!).map(([name, cell]) => [LONG_NAMES.get(name) ?? name, cell])) as Row;
  return { ...result, rows: result.rows.map(renamed) };
}

/** One of the pool's clients, while it is lent. */
export class Connection implements DatabaseConnection {
  readonly #client: pg.PoolClient;
  readonly #name: string;
  /** After a failure the client is closed, which ends its transaction and drops any statement that is out of date. */
  #hasFailed = false;

  constructor(client: pg.PoolClient, name: string) {
    this.#client = client;
    this.#name = name;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const runs = runsOf(parameters);
    try {
      if (parameters[0] instanceof Batch) {
        return withLongNames(
          (await this.#client.query(new BatchQuery(sql, runs, parserFor)).result) as QueryResult<Row>,
        );
      }
      const { rows = [], rowCount, command } = await this.#client.query(sql, runs[0]);
      if (sql === 'commit' && command === 'ROLLBACK') throw new pg.DatabaseError('A write had failed', 0, 'error');
      return withLongNames({ rows, numAffectedRows: BigInt(rowCount ?? 0) });
    } catch (error) {
      this.#hasFailed = true;
      throw explainPostgresError(error, this.#name);
    }
  }

  /** Only within a transaction. */
  async *streamQuery<Row>(query: CompiledQuery, chunkSize = 100): AsyncIterableIterator<QueryResult<Row>> {
    await this.executeQuery({ ...query, sql: `declare streamed no scroll cursor for ${query.sql}` });
    try {
      for (let isMore = true; isMore; ) {
        const chunk = await this.executeQuery<Row>(CompiledQuery.raw(`fetch ${chunkSize} from streamed`));
        isMore = chunk.rows.length === chunkSize;
        yield chunk;
      }
    } finally {
      if (!this.#hasFailed) await this.run('close streamed');
    }
  }

  async run(text: string): Promise<void> {
    await this.executeQuery(CompiledQuery.raw(text));
  }

  release(): void {
    this.#client.release(this.#hasFailed);
  }
}
