import { CompiledQuery, type DatabaseConnection, type QueryResult } from 'kysely';
import pg from 'pg';
import { Batch, runsOf } from '../engine.ts';
import { BatchQuery, type Runs } from './batch-query.ts';
import { LONG_NAMES, shortName } from './compiler.ts';
import { explainPostgresError } from './failures.ts';
import type { Turns } from './turns.ts';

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

const once = (text: string): Runs => ({ text, runs: [[]] });
/** A writer that freezes or loses its network would otherwise keep all the others waiting. */
const BEGIN = "begin isolation level read committed; set local idle_in_transaction_session_timeout = '2min'";

/** One of the pool's clients, while it is lent. `turns.ts` explains its transactions. */
export class Connection implements DatabaseConnection {
  readonly #client: pg.PoolClient;
  readonly #name: string;
  readonly #turns: Turns;
  /** After a failure the client is closed, which ends its transaction and drops any statement that is out of date. */
  #failure?: unknown;
  /** In a shared turn, the entries in logs that wait for the commit. */
  #held?: (Runs & { log: string })[];

  constructor(client: pg.PoolClient, name: string, turns: Turns) {
    this.#client = client;
    this.#name = name;
    this.#turns = turns;
  }

  begin(isShared: boolean): Promise<void> {
    this.#held = isShared ? [] : undefined;
    return this.run(`${BEGIN}; ${isShared ? this.#turns.shared : this.#turns.whole}`);
  }

  async commit(): Promise<void> {
    if (this.#failure) throw this.#failure;
    await this.#send([...this.#takeHeld(), once('commit')]);
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const batch = parameters[0] instanceof Batch ? parameters[0] : undefined;
    const runs = runsOf(parameters);
    if (this.#held && batch?.log) {
      this.#held.push({ text: sql, runs, log: `"${shortName(batch.log)}"` });
      return { rows: [] };
    }
    // Whatever else uses a log must find this write's own entries in it.
    if (this.#held?.some(({ log }) => sql.includes(log))) await this.#send(this.#takeHeld());
    if (this.#held && /^(create|drop) /.test(sql)) await this.#widenTurn();
    if (batch) return this.#send([{ text: sql, runs }]);
    const { rows = [], rowCount } = await this.#explaining(this.#client.query(sql, runs[0]));
    return withLongNames({ rows, numAffectedRows: BigInt(rowCount ?? 0) });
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
      if (!this.#failure) await this.run('close streamed');
    }
  }

  async run(text: string): Promise<void> {
    await this.#explaining(this.#client.query(text));
  }

  release(): void {
    this.#client.release(this.#failure !== undefined);
  }

  #takeHeld(): Runs[] {
    return this.#held?.length ? [once(this.#turns.logs), ...this.#held.splice(0)] : [];
  }

  /** Callers avoid this: of two writes that try it at once, one fails. */
  async #widenTurn(): Promise<void> {
    await this.#send([once(this.#turns.whole), ...this.#takeHeld()]);
    this.#held = undefined;
  }

  async #send<Row>(statements: Runs[]): Promise<QueryResult<Row>> {
    const { result } = this.#client.query(new BatchQuery(statements, parserFor));
    return withLongNames((await this.#explaining(result)) as QueryResult<Row>);
  }

  async #explaining<Result>(call: Promise<Result>): Promise<Result> {
    try {
      return await call;
    } catch (error) {
      this.#failure = explainPostgresError(error, this.#name);
      throw this.#failure;
    }
  }
}
