import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { sqlite } from '../store/testing/databases.ts';
import { Extractors } from './extractors.ts';
import { sendRecipe } from './recipes.ts';

test('a worker gets the files of terms that a domain names, and no others', async () => {
  const folder = folderWith({
    'boats/domain.yaml': 'name: boats\nattributes:\n  yard: { type: term, terms: yards.yaml } # not passwords.yaml\n',
    'boats/ards.yaml': 'mine: secret\n',
    'boats/yards.yaml': '[norrvik, quellmar]\n',
    'boats/lexicon/de.yaml': 'attributes:\n  yard: { terms: werften.yml }\n',
    'boats/werften.yml': 'norrvik: [Norrwick]\n',
    'boats/passwords.yaml': 'mine: secret\n',
  });
  const store = await sqlite.open();
  const recipe = await sendRecipe(store, { domains: [join(folder, 'boats')], as: 'boats' });

  const [domain] = (await new Extractors(store).of(recipe)).ontology.domains;
  expect(domain.lexicon('de').attributes.yard.terms).toEqual({ norrvik: ['Norrwick'] });
  const { files } = await store.read((db) => db.selectFrom('bundles').select('files').executeTakeFirstOrThrow());
  expect(files).not.toContain('secret');
});

test('a worker gets the domains that one borrows from, which must be named by relative paths', async () => {
  const folder = folderWith({
    'hulls/domain.yaml': 'name: hulls\nattributes:\n  keels: { type: number }\n',
    'craft/domain.yaml': 'name: craft\nattributes:\n  keels: { like: ../hulls.keels }\n',
    'boats/domain.yaml': 'name: boats\nextends: ../craft/domain.yaml\n',
  });
  const store = await sqlite.open();
  const recipe = await sendRecipe(store, { domains: [join(folder, 'boats')] });
  expect((await new Extractors(store).of(recipe)).ontology.domains[0].attributes).toMatchObject([{ name: 'keels' }]);

  const fixed = folderWith({ 'domain.yaml': `name: boats\nextends: ${join(folder, 'craft')}\n` });
  await expect(sendRecipe(store, { domains: [fixed] })).rejects.toThrow('Make that path relative');
});
