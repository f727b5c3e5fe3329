import { setTimeout } from 'node:timers/promises';
import type { Driver as KyselyDriver, TransactionSettings } from 'kysely';
import pg from 'pg';
import type { Waits } from '../engine.ts';
import type { PostgresLocation } from '../location.ts';
import { StoreUnavailableError } from '../store-error.ts';
import { Connection, parserFor } from './connection.ts';
import { explainPostgresError } from './failures.ts';
import { turnsOf } from './turns.ts';

const MAX_CONNECTIONS = 10;
const CONNECT_MS = 10_000;
const RECONNECT_PAUSE_MS = 250;

export class PromptClient extends pg.Client {
  /** The pool's setting of this name would also limit the wait for a free client. */
  constructor(config?: pg.ClientConfig) {
    super(Object.assign({ password: config?.password }, config, { connectionTimeoutMillis: CONNECT_MS }));
    // The query that meets a broken connection reports it.
    this.on('error', () => {});
  }
}

export class Driver implements KyselyDriver {
  readonly #pool: pg.Pool;
  readonly #location: PostgresLocation;
  readonly #waits: Waits;
  readonly #prepared = new WeakSet<pg.PoolClient>();
  #hasConnected = false;

  constructor(location: PostgresLocation, waits: Waits) {
    this.#location = location;
    this.#waits = waits;
    this.#pool = new pg.Pool({
      connectionString: location.connectionString,
      fallback_application_name: 'polyglean',
      Client: PromptClient,
      max: MAX_CONNECTIONS,
      keepAlive: true,
      allowExitOnIdle: true,
      types: { getTypeParser: parserFor },
    });
    this.#pool.on('error', () => {});
  }

  async init(): Promise<void> {}

  /** A server that has answered before is waited for, since it is probably restarting. */
  async acquireConnection(): Promise<Connection> {
    const deadline = performance.now() + this.#waits.restartMs;
    for (;;) {
      try {
        return await this.#connect();
      } catch (error) {
        const mayPass = error instanceof StoreUnavailableError && this.#hasConnected && !this.#pool.ending;
        if (!mayPass || performance.now() > deadline) throw error;
        await setTimeout(RECONNECT_PAUSE_MS);
      }
    }
  }

  /** A transaction that names its isolation level shares its turn. */
  beginTransaction(connection: Connection, { accessMode, isolationLevel }: TransactionSettings): Promise<void> {
    if (accessMode === 'read only') return connection.run('begin isolation level repeatable read read only');
    return connection.begin(isolationLevel !== undefined);
  }

  commitTransaction(connection: Connection): Promise<void> {
    return connection.commit();
  }

  /** A failure here would hide the first one, and closes the connection, which rolls back too. */
  rollbackTransaction(connection: Connection): Promise<void> {
    return connection.run('rollback').catch(() => {});
  }

  async releaseConnection(connection: Connection): Promise<void> {
    connection.release();
  }

  async destroy(): Promise<void> {
    if (!this.#pool.ending) await this.#pool.end();
  }

  async #connect(): Promise<Connection> {
    const { name, schema } = this.#location;
    let client: pg.PoolClient;
    try {
      client = await this.#pool.connect();
    } catch (error) {
      throw explainPostgresError(error, name);
    }
    const connection = new Connection(client, name, turnsOf(schema));
    if (this.#prepared.has(client)) return connection;
    try {
      // Compiling a query to machine code takes longer than ours run.
      await connection.run(
        `set search_path = "${schema}"; set lock_timeout = ${this.#waits.turnMs || 1}; set jit = off`,
      );
    } catch (error) {
      connection.release();
      throw error;
    }
    this.#prepared.add(client);
    this.#hasConnected = true;
    return connection;
  }
}
