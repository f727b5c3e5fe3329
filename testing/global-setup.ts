/** What all tests share. Each is made when the first test asks for it, so that other runs do not wait. */
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { memoize } from '../src/common/memoize.ts';
import { findPostgres, PostgresServer } from '../src/store/testing/postgres-server.ts';
import type { Shared } from './shared.ts';

export default async function setUp(project: TestProject): Promise<() => Promise<void>> {
  project.provide('hasPostgres', checkPostgres());
  const folder = mkdtempSync(join(tmpdir(), 'polyglean-tests-'));
  let postgres: PostgresServer | undefined;
  const makers: Record<Shared, () => Promise<string>> = {
    package: async () => (await import('./build-package.ts')).buildPackage(join(folder, 'package')),
    async postgres() {
      if (process.env.POLYGLEAN_TEST_POSTGRES) return process.env.POLYGLEAN_TEST_POSTGRES;
      postgres = await PostgresServer.create();
      return postgres.url;
    },
  };
  const make = memoize((name) => makers[name as Shared]());
  const desk = createServer((request, response) =>
    make(request.url!.slice(1)).then(
      (place) => response.end(place),
      (error) => response.writeHead(500).end(error.stack),
    ),
  );
  await once(desk.listen(0, '127.0.0.1'), 'listening');
  project.provide('sharedDesk', `http://127.0.0.1:${(desk.address() as AddressInfo).port}`);
  return async () => {
    desk.close();
    await postgres?.remove();
    rmSync(folder, { recursive: true });
  };
}

function checkPostgres(): boolean {
  if (findPostgres()) return true;
  if (process.env.CI === 'true') throw new Error('PostgreSQL is not installed, and CI may not skip its tests.');
  const isGiven = Boolean(process.env.POLYGLEAN_TEST_POSTGRES);
  const skipped = isGiven ? 'that restart it' : 'on it (or set POLYGLEAN_TEST_POSTGRES to an address)';
  console.warn(`PostgreSQL is not installed: skipping the tests ${skipped}.`);
  return isGiven;
}
