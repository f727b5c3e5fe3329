import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../testing/folders.ts';
import { checkDomain } from '../coverage.ts';
import { YamlText } from '../files/yaml-text.ts';
import { translateDomain } from './translate-domain.ts';
import type { Translator } from './translator.ts';
import { defaultTranslators } from './translators.ts';

const ENGLISH = `name: Chairs
keywords: [chair*]
attributes:
  material:
    name: Material
    terms: { wood: [Wood], rattan: [Rattan, wicker] }
`;

function chairs(files = {}) {
  const folder = folderWith({
    'domain.yaml':
      'name: chairs\nattributes:\n  price: { like: common.price }\n  material: { type: term, terms: [wood, steel, rattan] }',
    'lexicon/en.yaml': ENGLISH,
    ...files,
  });
  const path = (language: string) => join(folder, 'lexicon', `${language}.yaml`);
  const text = (language = 'de') => readFileSync(path(language), 'utf8');
  return {
    folder,
    path,
    text,
    terms: (language = 'de') => new YamlText(text(language)).data.attributes.material.terms,
    translate: (own: Translator[] = [], to = 'de') =>
      translateDomain(folder, { to: [to], translators: [...defaultTranslators({ freedict: false }, {}), ...own] }),
  };
}

const dictionary = (words: Record<string, string[]>): Translator => ({
  name: 'mine',
  translate: async (phrases) => phrases.map(({ text }) => words[text] ?? []),
});

test('results are marked, and what is left is listed', async () => {
  const { folder, translate, terms, text } = chairs();
  const { lexicons } = await translate([
    dictionary({ chair: ['Stuhl'], wicker: ['Korb', '<b>Korb</b>', 'x'.repeat(99)] }),
  ]);
  expect(terms()).toEqual({ wood: ['Holz'], steel: ['Stahl'], rattan: ['Korb'] });
  expect(text()).toContain('keywords: [Stuhl*] # machine-made: mine');
  expect(text()).not.toContain('price');
  expect(lexicons[0].untranslated).toEqual([
    { entry: 'name', words: ['Chairs'], isEmpty: true },
    { entry: 'attributes.material.terms.rattan', words: ['Rattan'], isEmpty: false },
  ]);
  expect((await checkDomain(folder)).coverage).toMatchObject([
    { language: 'de', terms: { has: 3, of: 3 }, machineMade: 6, missing: ['name'] },
    { language: 'en', terms: { has: 2, of: 3 }, machineMade: 0 },
  ]);
});

test("a person's entries and comments stay, also where they changed a machine's", async () => {
  const written =
    '# From a catalogue\nattributes:\n  material:\n    keywords: [] # none\n    terms: { steel: [Edelstahl] }\n';
  const { translate, terms, text, path } = chairs({ 'lexicon/de.yaml': written });
  await translate();
  writeFileSync(path('de'), text().replace('[Holz]', '[Eiche]'));
  writeFileSync(path('en'), ENGLISH.replace('[Wood]', '[Wood, glass]'));
  const { lexicons } = await translate([dictionary({ Rattan: ['Rattan'] })]);
  expect(terms()).toEqual({ steel: ['Edelstahl'], wood: ['Eiche'], rattan: ['Rattan'] });
  expect(text()).toMatch(/^# From a catalogue\n.*keywords: \[\] # none\n/s);
  expect(lexicons[0].kept).toBe(3);
});

test('a second run loses nothing, and follows a changed source', async () => {
  const { translate, terms, text, path } = chairs();
  await translate([dictionary({ wicker: ['Korb'] })]);
  writeFileSync(path('de'), text().replace(/\[Holz\].*/, '$& # checked'));
  const before = text();
  await translate();
  expect(text()).toBe(before);
  writeFileSync(path('en'), ENGLISH.replace('[Wood]', '[Stone]').replace(', wicker', ''));
  await translate();
  expect(terms()).toEqual({ wood: ['Stein'], steel: ['Stahl'] });
  expect(text()).toContain('# checked');
});

test('one translation never spells two terms', async () => {
  const { translate, terms } = chairs();
  await translate([dictionary({ Rattan: ['Holz', 'Rohr'] })]);
  expect(terms()).toMatchObject({ wood: ['Holz'], rattan: ['Rohr'] });
});

test('what a person wrote in one Chinese script is converted to the other', async () => {
  const { translate, terms } = chairs({
    'lexicon/zh-Hans.yaml': 'attributes: { material: { terms: { rattan: [藤编] } } }',
  });
  await translate([], 'zh-TW');
  expect(terms('zh-Hant')).toMatchObject({ rattan: ['藤編'], steel: ['鋼'] });
});

test('a file that changes meanwhile is not overwritten', async () => {
  const { translate, text, path, folder } = chairs();
  const slow: Translator = {
    name: 'slow',
    async translate(phrases) {
      writeFileSync(path('de'), 'name: Stühle');
      return phrases.map(() => []);
    },
  };
  await expect(translate([slow])).rejects.toThrow('lexicon/de.yaml changed on disk');
  expect([text(), readdirSync(join(folder, 'lexicon'))]).toEqual(['name: Stühle', ['de.yaml', 'en.yaml']]);
});

test('a link does not lead a write out of the folder', async () => {
  const { translate, path } = chairs();
  const outside = join(folderWith({ 'de.yaml': 'name: Stühle' }), 'de.yaml');
  symlinkSync(outside, path('de'));
  await expect(translate()).rejects.toThrow('leads out of');
  expect(readFileSync(outside, 'utf8')).toBe('name: Stühle');
});

test.each(['german', '../x', 'mul', 'en'])('%s is no language to translate to', async (to) => {
  await expect(chairs().translate([], to)).rejects.toMatchObject({ name: 'AuthorError' });
});
