import { expect, test } from 'vitest';
import { loadOntology } from '../ontology/load.ts';
import { parseQuery } from '../query/parse-query.ts';
import { currentRevision } from './current-revision.ts';
import { readDomains } from './lineage.ts';
import { Searcher } from './search/searcher.ts';
import { listPage, money } from './testing/ads.ts';
import { onBothDatabases } from './testing/databases.ts';

const bundled = await loadOntology();

onBothDatabases((database) => {
  /** What one process has: its own connection, its own rates and its own columns in memory. */
  async function processWith(location: string, ratesDate: string, USD: number) {
    const ontology = { ...bundled, rates: { EUR: 1, USD }, ratesDate };
    const store = await database.open(location);
    const searcher = new Searcher(store);
    return {
      ontology,
      store,
      add: (path: string, domain = 'cars') =>
        store.add([listPage('one', { [path]: { title: path, price: money(1000, 'USD') } }, { domain })], ontology),
      async count(expression: string, domain = 'cars') {
        const query = parseQuery(ontology, domain, expression);
        const found = (await searcher.page(query)).count;
        expect(await store.count(query)).toBe(found);
        return found;
      },
      tables: async () => (await store.read(readDomains)).find(({ name }) => name === 'cars'),
    };
  }

  test('a running process follows the newer rates that another brought, and the tables are built once', async () => {
    const location = await database.newLocation();
    const running = await processWith(location, '2030-01-01', 1);
    await running.add('a');
    expect(await running.count('price = 1000 EUR')).toBe(1);

    const fresh = await processWith(location, '2030-01-02', 2);
    expect(await fresh.count('price = 500 EUR')).toBe(1);
    const built = await fresh.tables();
    for (const one of [running, fresh, running])
      expect(await one.count('price = 500 EUR and price = 1000 USD')).toBe(1);
    expect(await fresh.tables()).toEqual(built);
    expect(running.ontology).toMatchObject({ ratesDate: '2030-01-02', rates: { USD: 2 } });
  });

  test.each(['2030-01-01', '2030-01-02'])(
    'a writer with other rates of %s stores at those of the store',
    async (day) => {
      const location = await database.newLocation();
      const first = await processWith(location, '2030-01-02', 2);
      await first.add('a');
      const built = await first.tables();
      await (await processWith(location, day, 4)).add('b');
      expect((await first.tables())?.fingerprint).toBe(built?.fingerprint);
      expect(await first.count('price = 500 EUR')).toBe(2);
    },
  );

  test('amounts are converted in steps, and what is written between them is right too', async () => {
    const location = await database.newLocation();
    const running = await processWith(location, '2030-01-01', 1);
    const ads = Array.from({ length: 10_001 }, (_, at) => [`ad${at}`, { price: money(1000, 'USD') }]);
    await running.store.add([listPage('many', Object.fromEntries(ads))], running.ontology);

    const fresh = await processWith(location, '2030-01-02', 2);
    const write = fresh.store.write.bind(fresh.store);
    let steps = 0;
    fresh.store.write = (work) => write(work).finally(() => running.add(`between${steps++}`));
    await currentRevision(fresh.store, parseQuery(fresh.ontology, 'cars', ''));
    expect(steps).toBe(2);
    expect(await fresh.count('price = 500 EUR')).toBe(10_003);
  });

  test('newer rates that came with one domain hold for the others', async () => {
    const location = await database.newLocation();
    const running = await processWith(location, '2030-01-01', 1);
    await running.add('a');
    await (await processWith(location, '2030-01-02', 2)).add('b', 'homes');
    expect(await running.count('price = 500 EUR')).toBe(1);
  });
});
