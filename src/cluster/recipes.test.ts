import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { sqlite } from '../store/testing/databases.ts';
import { Extractors } from './extractors.ts';
import { sendRecipe } from './recipes.ts';

test('a worker gets the files of terms that a domain names, and no others', async () => {
  const folder = folderWith({
    'boats/domain.yaml': 'name: boats\nattributes:\n  yard: { type: term, terms: yards.yaml }\n',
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
  expect(files).not.toContain('passwords');
});
