/** Runs tests on both databases. */
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, describe, inject } from 'vitest';
import { shared } from '../../../testing/shared.ts';
import { Store, type StoreOptions } from '../store.ts';

export interface TestDatabase {
  name: 'SQLite' | 'PostgreSQL';
  /** A place for a new store, as `--db` takes it. It is removed after the file's tests. */
  newLocation(): Promise<string>;
  /** A store, new unless a location is given. It is closed after the file's tests. */
  open(location?: string, options?: StoreOptions): Promise<Store>;
}

export const hasPostgres: boolean = inject('hasPostgres');

const stores: Store[] = [];
const schemas: string[] = [];
let folder: string | undefined;
const uniqueName = (): string => `test_${randomBytes(6).toString('hex')}`;

/** Runs SQL on the test server, outside any store. */
export async function administer(text: string): Promise<void> {
  const client = new pg.Client(await shared('postgres'));
  await client.connect();
  await client.query(text).finally(() => client.end());
}

function database(name: TestDatabase['name'], newLocation: () => Promise<string>): TestDatabase {
  const open = async (location?: string, options?: StoreOptions): Promise<Store> => {
    const store = await Store.open(location ?? (await newLocation()), options);
    stores.push(store);
    return store;
  };
  return { name, newLocation, open };
}

export const sqlite: TestDatabase = database('SQLite', async () => {
  folder ??= mkdtempSync(join(tmpdir(), 'polyglean-store-'));
  return join(folder, `${uniqueName()}.sqlite`);
});

export const postgres: TestDatabase = database('PostgreSQL', async () => {
  const url = new URL(await shared('postgres'));
  schemas.push(uniqueName());
  url.searchParams.set('schema', schemas.at(-1)!);
  return url.href;
});

/** `onBothDatabases((database) => { test('…', async () => { const store = await database.open(); … }); });` */
export function onBothDatabases(define: (database: TestDatabase) => void | Promise<void>): void {
  describe('on SQLite', () => define(sqlite));
  // Vitest runs the body of a skipped suite, which may already open a store.
  if (hasPostgres) describe('on PostgreSQL', () => define(postgres));
  else describe.skip('on PostgreSQL');
}

afterAll(async () => {
  await Promise.all(stores.map((store) => store.close()));
  for (const schema of schemas) await administer(`drop schema if exists ${schema}, ${schema}_queue cascade`);
  if (folder) rmSync(folder, { recursive: true });
});
