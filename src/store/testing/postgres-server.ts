/** A throw-away PostgreSQL on the loopback address, for tests and benchmarks. */
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

/** The folder of `initdb` and `pg_ctl`. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [...versions.map((one) => join(DEBIAN_FOLDER, one, 'bin')), ...process.env.PATH!.split(delimiter)];
  return folders.find((folder) => existsSync(join(folder, 'initdb')));
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
}

export class PostgresServer {
  readonly url: string;
  readonly #folder = mkdtempSync(join(tmpdir(), 'polyglean-postgres-'));
  readonly #owner = owner();

  private constructor(port: number) {
    this.url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  }

  /** `settings` are further lines of postgresql.conf. */
  static async create(settings: string[] = []): Promise<PostgresServer> {
    const port = await freePort();
    const server = new PostgresServer(port);
    const folder = server.#folder;
    if (server.#owner) chownSync(folder, server.#owner.uid, server.#owner.gid);
    // A locale that orders unlike bytes, as most servers' does.
    const locale = ['--locale=C', '--locale-provider=icu', '--icu-locale=en'];
    await server.#run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-sync', ...locale);
    const own = [`port = ${port}`, "listen_addresses = '127.0.0.1'", "unix_socket_directories = ''", 'fsync = off'];
    appendFileSync(join(folder, 'postgresql.conf'), [...own, 'max_connections = 300', ...settings, ''].join('\n'));
    await server.start();
    return server;
  }

  get pid(): number {
    return Number.parseInt(readFileSync(join(this.#folder, 'postmaster.pid'), 'utf8'), 10);
  }

  start(): Promise<void> {
    return this.#run('pg_ctl', 'start', '--log', join(this.#folder, 'log'));
  }

  /** `immediate` is as good as a crash. */
  stop(mode: 'fast' | 'immediate' = 'fast'): Promise<void> {
    return this.#run('pg_ctl', 'stop', '--mode', mode);
  }

  async remove(): Promise<void> {
    if (existsSync(join(this.#folder, 'postmaster.pid'))) await this.stop('immediate');
    rmSync(this.#folder, { recursive: true });
  }

  async #run(program: string, ...parameters: string[]): Promise<void> {
    const options = { ...this.#owner, cwd: this.#folder };
    await promisify(execFile)(join(findPostgres()!, program), ['--pgdata', this.#folder, ...parameters], options);
  }
}
