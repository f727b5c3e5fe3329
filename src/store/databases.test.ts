import { setTimeout } from 'node:timers/promises';
import { type Kysely, sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { loadOntology } from '../ontology/load.ts';
import { parseQuery } from '../query/parse-query.ts';
import { saveBundle, unpackBundle } from './bundles.ts';
import { copyStore } from './copy-store.ts';
import { keepPage, readKeptPage } from './kept-pages.ts';
import { storeName } from './location.ts';
import { packPage } from './packed-page.ts';
import { noteRevisions, revisionsAfter } from './revisions.ts';
import { Store } from './store.ts';
import { StoreUnavailableError } from './store-error.ts';
import type { Database } from './tables.ts';
import { administer, hasPostgres, onBothDatabases, postgres, sqlite } from './testing/databases.ts';
import { findPostgres, freePort, PostgresServer } from './testing/postgres-server.ts';

const ontology = await loadOntology(['cars']);

function add(store: Store, ...titles: string[]) {
  const records = titles.map((title) => ({ fields: { title }, evidence: {} }));
  const page = { source: 'a', url: 'https://a.example/', encoding: 'utf-8', language: 'en', confidence: 1, records };
  return store.add([{ page: { ...page, domain: 'cars', kind: 'list' }, seenAt: '2025-06-15T12:00:00Z' }], ontology);
}

async function find(store: Store, text = '', sort: string[] = []) {
  const found = [];
  for await (const listing of store.find(parseQuery(ontology, 'cars', text, { sort }))) found.push(listing);
  return found;
}

const titles = async (...what: Parameters<typeof find>) => (await find(...what)).map(({ fields }) => fields.title);

onBothDatabases((database) => {
  test('text is ordered by its code points, whatever the locale', async () => {
    const store = await database.open();
    await add(store, 'ab', 'a_c', 'яма', 'a b', 'a1', 'z');
    expect(await titles(store, '', ['title'])).toEqual(['a b', 'a1', 'a_c', 'ab', 'z', 'яма']);
  });

  test('text with NUL is kept, and found', async () => {
    const store = await database.open();
    await add(store, 'before\0after');
    expect(await titles(store, 'after')).toEqual(['before\0after']);
  });

  test('long names stay apart, and large numbers are numbers', async () => {
    const store = await database.open();
    const [first, second] = ['a', 'b'].map((end) => `${'χ'.repeat(40)}${end}`);
    const row = { [first]: 2 ** 52 + 1, [second]: 0.1 };
    await store.write(async (typed) => {
      const db = typed as unknown as Kysely<Record<string, typeof row>>;
      for (const table of [first, second]) {
        await db.schema.createTable(table).addColumn(first, 'integer').addColumn(second, 'real').execute();
        await db.insertInto(table).values(row).execute();
      }
      expect(await db.selectFrom(second).selectAll().execute()).toEqual([row]);
      expect((await db.introspection.getTables()).map(({ name }) => name)).toContain(second);
    });
  });

  test('a writer that waits for its turn keeps its process free, and then writes', async () => {
    const location = await database.newLocation();
    const [holder, other] = [await database.open(location), await database.open(location)];
    await add(other, 'First');
    let waiting: Promise<unknown> | undefined;
    await holder.write(async () => {
      waiting = add(other, 'Second');
      // Longer than one of SQLite's tries.
      await setTimeout(300);
    });
    await waiting;
    expect(await titles(holder)).toEqual(['First', 'Second']);
  });

  test.each([
    { domains: [], files: { '../escaped': '' } },
    { domains: [{ name: 'boats', path: '../..', origin: '/boats' }], files: {} },
  ])('a stored copy of a domain names nothing outside its folder', async (bundle) => {
    const store = await database.open();
    const id = await store.write((db) => saveBundle(db, bundle));
    await expect(store.read((db) => unpackBundle(db, id))).rejects.toThrow(/outside its folder/);
  });

  test('a failed write leaves nothing, and the store goes on', async () => {
    const store = await database.open();
    const failing = store.write(async (db) => {
      await db.insertInto('domains').values({ name: 'boats' }).execute();
      await sql`select 1 from nowhere`.execute(db);
    });
    await expect(failing).rejects.toThrow(/nowhere/);
    expect(await store.read((db) => db.selectFrom('domains').selectAll().execute())).toEqual([]);
  });

  test.each(hasPostgres ? [sqlite, postgres] : [sqlite])('a store is copied whole to $name', async (other) => {
    const [from, to] = [await database.open(), await other.open()];
    await add(from, ...Array.from({ length: 450 }, (_, index) => `Car ${index}`));
    const input = { source: 'a', url: 'https://a.example/', bytes: Buffer.from([0, 255, 92]) };
    const key = { site: 'a.example', key: 2 ** 50 };
    const page = {
      packed: packPage(input, 'utf-8'),
      domain: 'cars',
      kind: 'list' as const,
      seenAt: '2025',
      edition: '',
      listings: [],
    };
    await from.write((db) => keepPage(db, key, [page]));
    const before = (await find(from)).slice(0, -1);
    await from.write((db) => db.deleteFrom('listings').where('id', '=', 450).execute());

    expect(await copyStore(from, to)).toMatchObject({ listings: 449, pages: 1 });
    expect(await find(to)).toEqual(before);
    expect((await to.read((db) => readKeptPage(db, key)))!.unpack().bytes).toEqual(input.bytes);
    await add(to, 'Newest');
    expect(await find(to, 'Newest')).toMatchObject([{ id: 451 }]);
    await expect(copyStore(from, to)).rejects.toThrow(/not empty/);
  });
});

test.each([
  'postgres://ann:secret@db.example/shop?password=secret',
  'postgresql://ann:sec@secret@db.example:5433/shop?schema=cars',
  'postgres://ann:secret@/shop?host=/run/postgresql',
  'postgres://ann:1/secret@db.example/shop',
  'postgres://ann:1?secret@db.example/shop',
  'postgres://ann:1#secret@db.example/shop',
  'postgres:/ann:secret@db.example/shop',
  'mysql://ann:secret@db.example/shop',
  'host=db.example password=secret',
])('neither the name of %s nor its refusal shows the password', (location) => {
  let shown: string;
  try {
    shown = storeName(location);
  } catch (error) {
    shown = (error as Error).message;
  }
  expect(shown).toContain('postgres://');
  expect(shown).not.toContain('secret');
});

describe.skipIf(!hasPostgres)('PostgreSQL', () => {
  test('programs that start together make one store, and lose none of their writes', async () => {
    const location = await postgres.newLocation();
    const stores = await Promise.all([1, 2, 3, 4].map(() => postgres.open(location)));
    const counts = await Promise.all(stores.map((store, index) => add(store, 'Shared', `Own ${index}`)));
    expect(counts.map(({ added }) => added).sort()).toEqual([1, 1, 1, 2]);
    expect(await find(stores[0])).toHaveLength(5);
  });

  test("keeps to its own schema, and refuses another program's", async () => {
    const location = await postgres.newLocation();
    const schema = new URL(location).searchParams.get('schema');
    await expect(Store.open(location, { create: false })).rejects.toThrow(/no store at/);
    await administer(`create schema ${schema}; create table ${schema}.listings (note text)`);
    await expect(Store.open(location)).rejects.toThrow(/another program/);
    expect((await add(await postgres.open(), 'Beside it')).added).toBe(1);
  });

  test('a writer waits only so long for its turn, and a reader not at all', async () => {
    const location = await postgres.newLocation();
    const [holder, other] = [await postgres.open(location), await postgres.open(location, { waitMs: 50 })];
    await add(holder, 'First');
    await find(holder);
    await holder.write(async () => {
      await expect(add(other, 'Second')).rejects.toThrow(/locked by another program/);
      expect(await titles(other)).toEqual(['First']);
    });
    expect((await add(other, 'Second')).added).toBe(1);
  });

  test('writes of different sites run side by side, and their entries in logs follow the order of commits', async () => {
    const location = await postgres.newLocation();
    const [store, impatient] = [await postgres.open(location), await postgres.open(location, { waitMs: 50 })];
    const logged = async (db: Database) => (await revisionsAfter(db, 0, 9)).map(({ listing }) => listing);
    await store.writeSites(['a.example'], async (db) => {
      await noteRevisions(db, [1]);
      await store.writeSites(['b.example'], (other) => noteRevisions(other, [2]));
      await expect(impatient.writeSites(['c.example', 'a.example'], logged)).rejects.toThrow(/locked/);
      await expect(impatient.write(logged)).rejects.toThrow(/locked/);
      await expect(impatient.writeSites(['c.example'], logged, async () => false)).rejects.toThrow(/locked/);
    });
    await store.writeSites(['a.example'], async (db) => {
      await noteRevisions(db, [3]);
      expect(await logged(db)).toEqual([2, 1, 3]);
    });
  });

  test('a wrong address is explained', async () => {
    const url = new URL(await postgres.newLocation());
    url.pathname = '/no_such_database';
    await expect(Store.open(url.href)).rejects.toThrow(/database that does not exist/);
    const closed = `ann:secret@127.0.0.1:${await freePort()}/shop`;
    await expect(Store.open(`postgres://${closed}`)).rejects.toThrow(/^postgres:\/\/ann@127.* nothing answers/);
  });
});

describe.skipIf(!findPostgres())('a PostgreSQL that restarts', () => {
  let server: PostgresServer;
  beforeAll(async () => {
    server = await PostgresServer.create();
  });
  afterAll(() => server.remove());

  test('fails the write under way, and is waited for by the next', async () => {
    const store = await Store.open(server.url);
    await add(store, 'Before');
    const interrupted = store.write(async (db) => {
      await db.deleteFrom('listings').execute();
      await server.stop('immediate');
    });
    await expect(interrupted).rejects.toThrow(StoreUnavailableError);
    await Promise.all([add(store, 'After'), server.start()]);
    expect(await titles(store)).toEqual(['Before', 'After']);
    await store.close();
  });
});
