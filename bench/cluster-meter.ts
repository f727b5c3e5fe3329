/** Counts what workers and PostgreSQL spend. PostgreSQL's CPU time is read from Linux's /proc. */
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { sql } from 'kysely';
import type { Store } from '../src/store/store.ts';
import type { PostgresServer } from '../src/store/testing/postgres-server.ts';

const TICKS_A_SECOND = 100;

/** Of a process and its children, living or ended. */
export function cpuMs(pid: number): number {
  let ticks = 0;
  for (const name of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    try {
      const fields = readFileSync(`/proc/${name}/stat`, 'utf8').split(') ')[1]!.split(' ').map(Number);
      if (Number(name) === pid || fields[1] === pid) ticks += fields.slice(11, 15).reduce((sum, count) => sum + count);
    } catch {
      // It ended just now.
    }
  }
  return (1000 * ticks) / TICKS_A_SECOND;
}

/** Stands between a worker and the database. */
export class Wire {
  bytes = 0;
  /** Times that the worker spoke after the database had. */
  trips = 0;
  url = '';

  static async to(address: string): Promise<Wire> {
    const [wire, url] = [new Wire(), new URL(address)];
    const port = Number(url.port);
    const relay = createServer({ noDelay: true }, (worker) => {
      const database = connect({ port, host: url.hostname, noDelay: true });
      let isAnswered = true;
      worker.on('data', ({ length }) => {
        wire.bytes += length;
        wire.trips += Number(isAnswered);
        isAnswered = false;
      });
      database.on('data', ({ length }) => {
        wire.bytes += length;
        isAnswered = true;
      });
      worker.pipe(database).pipe(worker);
      worker.on('error', () => database.destroy());
      database.on('error', () => worker.destroy());
    });
    await once(relay.unref().listen(0, '127.0.0.1'), 'listening');
    url.port = String((relay.address() as AddressInfo).port);
    wire.url = url.href;
    return wire;
  }
}

export interface Totals {
  pages: number;
  keptPages: number;
  listings: number;
  workerMs: number;
  databaseMs: number;
  /** Spent on entries in logs, which writers make one at a time. */
  logsMs: number;
  wireBytes: number;
  trips: number;
  walBytes: number;
  commits: number;
  pageBytes: number;
  listingBytes: number;
}

export async function totalsOf(store: Store, server: PostgresServer, worker: number, wire: Wire): Promise<Totals> {
  const sizeOf = (pattern: string): unknown => sql`(select coalesce(sum(pg_total_relation_size(oid)), 0) from pg_class
    where relnamespace = current_schema()::regnamespace and relkind = 'r' and relname ~ ${pattern})`;
  const query = sql<Totals>`select
    (select coalesce(sum((progress::json ->> 'pages')::int), 0) from crawls) as pages,
    (select count(*) from pages) as "keptPages",
    (select count(*) from listings) as listings,
    (select coalesce(sum(total_exec_time), 0) from public.pg_stat_statements
      where query ~ '^(insert into|delete from|update) "(changes|revisions|domains|[^"]*::changes)"') as "logsMs",
    pg_current_wal_lsn() - '0/0' as "walBytes",
    pg_snapshot_xmax(pg_current_snapshot())::text::bigint as commits,
    ${sizeOf('^pages$')} as "pageBytes",
    ${sizeOf('^(listings|changes|revisions|likenesses|finds|search:.*)$')} as "listingBytes"`;
  const spent = { workerMs: cpuMs(worker), databaseMs: cpuMs(server.pid), wireBytes: wire.bytes, trips: wire.trips };
  return { ...(await store.read((db) => query.execute(db))).rows[0]!, ...spent };
}
