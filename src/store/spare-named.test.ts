import { expect, test } from 'vitest';
import { loadOntology } from '../ontology/load.ts';
import { noteFinds } from './finds.ts';
import { NamedListings } from './spare-named.ts';
import { onBothDatabases } from './testing/databases.ts';
import { JULY, JUNE, MAY, seen } from './testing/seen-pages.ts';

onBothDatabases((database) => {
  test('ads with no link are spared by their titles, list after list, from one reading of the store', async () => {
    const store = await database.open();
    const titles = ['Ford Focus', 'Ford Focus ST', 'Ford Focus', 'Škoda Fabia', 'Ka', 'Opel Corsa', 'Fiat Uno'];
    const ads = titles.map((title, at) => [undefined, { title, year: 2000 + at }]);
    await store.add([seen(ads)], await loadOntology(['cars']));
    await store.write((db) => noteFinds(db, 1, [1, 2, 3, 4, 5, 6, 7], 'list', MAY));
    const named = new NamedListings({ id: 1, site: 'autos.example', progress: { startedAt: JUNE } });
    const selects = [];
    const counting = {
      transformQuery({ node }) {
        if (node.kind === 'SelectQueryNode' && node.joins) selects.push(node);
        return node;
      },
      transformResult: async ({ result }) => result,
    };
    const foundAfter = (text, ...read) =>
      store.write(async (db) => {
        const records = read.map((title) => ({ fields: { title } }));
        await named.spare(db.withPlugin(counting), { url: 'https://autos.example/used', text, records }, JULY);
        const found = await db.selectFrom('finds').select('listing').where('found_at', '=', JULY).execute();
        return found.map(({ listing }) => listing).sort();
      });

    expect(await foundAfter('Opel Corsa, FORD FOCUS', 'Opel Corsa')).toEqual([1, 3]);
    expect(await foundAfter('Ford Focus ST and a Ka')).toEqual([1, 2, 3, 5]);
    await store.write((db) => db.deleteFrom('finds').where('listing', '=', 7).execute());
    expect(await foundAfter('Škoda Fabia, Opel Corsa, Fiat Uno')).toEqual([1, 2, 3, 4, 5, 6]);
    expect(selects).toHaveLength(1);
  });
});
