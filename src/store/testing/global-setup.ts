/** Gives the tests a PostgreSQL. It is started when the first test asks for it, so that other runs do not wait. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { TestProject } from 'vitest/node';
import { findPostgres, PostgresServer } from './postgres-server.ts';

declare module 'vitest' {
  export interface ProvidedContext {
    /** An address that answers with PostgreSQL's. */
    postgresFinder?: string;
  }
}

export default async function setUp(project: TestProject): Promise<(() => Promise<void>) | undefined> {
  const given = process.env.POLYGLEAN_TEST_POSTGRES;
  if (!findPostgres()) {
    if (process.env.CI === 'true') throw new Error('PostgreSQL is not installed, and CI may not skip its tests.');
    const skipped = given ? 'that restart it' : 'on it (or set POLYGLEAN_TEST_POSTGRES to an address)';
    console.warn(`PostgreSQL is not installed: skipping the tests ${skipped}.`);
    if (!given) return undefined;
  }
  let server: Promise<PostgresServer> | undefined;
  const finder = createServer(async (_request, response) => {
    if (!given) server ??= PostgresServer.create();
    response.end(given || (await server!).url);
  });
  await once(finder.listen(0, '127.0.0.1'), 'listening');
  project.provide('postgresFinder', `http://127.0.0.1:${(finder.address() as AddressInfo).port}`);
  return async () => {
    finder.close();
    await (await server)?.remove();
  };
}
