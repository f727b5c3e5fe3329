import { expect, test } from 'vitest';
import { loadOntology } from '../../ontology/load.ts';
import { parseQuery } from '../../query/parse-query.ts';
import { onBothDatabases } from '../testing/databases.ts';
import { Searcher } from './searcher.ts';

const builtIn = await loadOntology();
const homes = builtIn.domains.find(({ name }) => name === 'homes');
const attribute = (name: string) => homes.attributes.find((one) => one.name === name);
const attributes = [
  attribute('title'),
  { ...attribute('price'), many: true },
  { ...attribute('rooms'), many: true },
  { ...attribute('offer'), name: 'status' },
];
const ontology = { ...builtIn, domains: [{ ...homes, attributes }] };
const euros = (amount: number) => ({ amount, currency: 'EUR' });

onBothDatabases((database) => {
  test('a domain may have many numbers in one attribute, and a status of its own', async () => {
    const store = await database.open();
    const searcher = new Searcher(store);
    const records = [
      { title: 'a', price: [euros(1), euros(9)], rooms: [2, 3], status: 'rent' },
      { title: 'b', price: [euros(5), { amount: 5, currency: 'XXX' }], rooms: [3] },
      { title: 'c', price: [euros(4)] },
    ].map((fields) => ({ fields, evidence: {} }));
    const page = {
      source: 'a',
      encoding: 'utf-8',
      language: 'en',
      domain: 'homes',
      confidence: 1,
      kind: 'list',
      records,
    };
    await store.add([{ page, seenAt: '2025-06-15T12:00:00Z' }], ontology);

    for (const [text, sort, expected] of [
      ['price between 4 and 6', [], 'bc'],
      ['not price > 8', [], 'c'],
      ['has price', ['price'], 'acb'],
      ['', ['-price'], 'abc'],
      ['2', [], 'a'],
      ['status = rent', [], 'a'],
    ]) {
      const query = parseQuery(ontology, 'homes', text, { sort });
      for (const source of [store, searcher]) {
        let titles = '';
        for await (const { fields } of source.find(query)) titles += fields.title;
        expect(titles, text).toBe(expected);
      }
    }
    expect(await searcher.values(parseQuery(ontology, 'homes'), 'rooms')).toEqual([
      { value: 3, count: 2 },
      { value: 2, count: 1 },
    ]);
  });
});
