import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderWith } from '../../../testing/folders.ts';
import { loadExtractor } from '../../learn/load-extractor.ts';
import { DomainError } from '../../ontology/domain-error.ts';
import { loadOntology } from '../../ontology/load.ts';
import { Draft } from '../files/draft.ts';
import { convertNotation, importNotation } from './import-notation.ts';
import { spellingsOf } from './spellings.ts';

const FIGURE = readFileSync(new URL('car-ads.txt', import.meta.url), 'utf8');

async function imported(text: string) {
  const root = folderWith({ 'ads.txt': text });
  const folder = join(root, 'ads');
  const { warnings } = await importNotation(join(root, 'ads.txt'), folder);
  return { folder, warnings, domain: (await loadOntology([folder])).domains[0] };
}

async function extract(folder: string, ads: string[]) {
  const bytes = Buffer.from(`<title>Classifieds</title><h1>Classifieds</h1><hr>${ads.join('<hr>')}<hr>`);
  const { records } = (await loadExtractor({ as: folder })).extract({
    source: '',
    url: 'https://ads.example.us/',
    bytes,
  });
  return records.map(({ fields }) => fields);
}

test("Figure 3 gives the paper's domain vector", async () => {
  const { domain, warnings } = await imported(FIGURE);
  expect(domain.attributes.map(({ name, type, cardinality, many }) => [name, type, cardinality.average, many])).toEqual(
    [
      ['year', 'number', 0.975, false],
      ['make', 'term', 0.925, false],
      ['model', 'term', 0.908, false],
      ['mileage', 'quantity', 0.45, false],
      ['feature', 'term', 2.1, true],
      ['price', 'money', 0.8, false],
      ['contact', 'phone', 1.15, true],
    ],
  );
  expect(warnings).toEqual([]);
});

test('Figure 3 extracts from plain-text car ads', async () => {
  const fields = await extract((await imported(FIGURE)).folder, [
    '97 ACURA Integra, red, sunroof, CD player, 82,000 miles. Asking $6,900. Call (803) 555-0141.',
    '1988 ALFA Spider, garaged, leather, 61,500 miles, $4,250 obo. Call (803) 555-0172.',
    '2001 AUDI A4, one owner, cruise, alloy wheels, 48,200 miles. $14,500. Call (803) 555-0118.',
    '79 AMC Pacer, runs well, new tires, needs paint. $1,200. Call (803) 555-0133 evenings.',
  ]);
  expect(fields).toMatchObject([
    {
      year: 1997,
      make: 'Acura',
      model: 'Integra',
      mileage: { value: 82000, unit: 'mi' },
      price: { amount: 6900 },
      feature: ['sunroof', 'cd-player'],
      contact: ['+18035550141'],
    },
    { year: 1988, make: 'Alfa Romeo', mileage: { value: 61500 }, price: { amount: 4250 } },
    { year: 2001, make: 'Audi', model: 'A4', mileage: { value: 48200 }, price: { amount: 14500 } },
    { year: 1979, make: 'AMC', price: { amount: 1200, currency: 'USD' } },
  ]);
});

test('object sets that no shipped domain has get their types from their constants', async () => {
  const { folder, warnings } = await imported(String.raw`Hive [-> object];
    Hive [0..1] has Bee Count [1..*];  Hive [0:0.9:1] is of Race [1:*];  Hive [1] has Queen [1];  Queen [0:1] wears Tag [1:*];
    Bee Count matches constant { extract "\d{1,3}(,\d{3})+"; context "[\d,]+ bees" }; keyword "\w+ strong"; end;
    Race matches constant { extract "carniolans?" }, { extract "buck\s*fast" }; end;
    Tag matches case sensitive constant { extract "Q-(\d+)[A-Z]" }; end;`);
  const ads = [
    'Strong Buckfast colony, 40,000 bees, queen Q-12B.',
    'Gentle Carniolans, 25,500 bees, queen Q-7C.',
    'Wintered buck fast colony, 31,000 bees, queen Q-3A.',
  ];
  expect(await extract(folder, ads)).toEqual([
    { beeCount: 40000, race: 'buck fast', tag: 'Q-12B' },
    { beeCount: 25500, race: 'carniolans', tag: 'Q-7C' },
    { beeCount: 31000, race: 'buck fast', tag: 'Q-3A' },
  ]);
  expect(warnings).toMatchObject([{ line: 3, cause: expect.stringContaining('left out') }]);
});

test('a price that is like that of homes is a rent only where the home is for rent', async () => {
  const { folder } = await imported(
    'Flat [-> object]; Flat [1] has Title [1]; Flat [1] has Price [1:*]; Flat [1] has Rooms [1:*];',
  );
  const ad = (text: string, index: number) =>
    `<h3><a href="/flat/${100 + index}">${text}</a></h3> <b>$${index + 1}50,000</b> <i>${index + 2} rooms</i>`;
  const fields = await extract(folder, ['Bright flat for sale', 'Quiet flat for sale', 'Large flat for sale'].map(ad));
  expect(fields[0]).toEqual({
    title: 'Bright flat for sale',
    price: { amount: 150_000, currency: 'USD' },
    rooms: 2,
    offer: 'sale',
  });
});

test('a second data frame is refused, however its name is written', async () => {
  const frame = 'matches constant { extract "folk" }; end;';
  await expect(imported(`Gig [-> object]; Gig [1] has Genre [1];\nGenre ${frame}\ngenre ${frame}`)).rejects.toThrow(
    ':3: genre has a data frame already',
  );
});

test('the figure may be pasted with its line numbers, curly quotes and closing brace', async () => {
  const pasted = `${FIGURE}}`
    .replace(/"(.*?)"/g, '“$1”')
    .split('\n')
    .map((line, index) => `${index + 1}. ${line}`);
  const convert = (text: string) => convertNotation(text, 'ads.txt', 'ads', 'en');
  expect(await convert(pasted.join('\n'))).toEqual(await convert(FIGURE));
});

test.each([
  ['has Make [1:*];', 'has Make [1:*]', ':4: expected ";", not "Car"'],
  ['[0:0.45:1]', '[0:2:1]', ':6: a participation constraint is'],
  ['Car [-> object];', '', ':1: a line such as'],
  ['Make matches', 'Maker matches', ':27: no relationship joins Maker to Car'],
  ['\\bamc\\b"', '\\bamc\\b', ':30: the pattern has no closing quote'],
  ['\\bamc\\b', 'amc(?=x)', ':30: error parsing regexp'],
  ['\\bamc\\b', '', ':30: the pattern of "extract" is empty'],
  ['"19"', `"${'1'.repeat(201)}"`, ':14: a substitute may have 200'],
  ['{ extract "\\baudi\\b"; }', '{ context "a"; }', ':32: the constant has no "extract"'],
])('%s as %s is refused with its line, and nothing is written', async (right, wrong, message) => {
  const root = folderWith({ 'ads.txt': FIGURE.replace(right, wrong) });
  await expect(importNotation(join(root, 'ads.txt'), join(root, 'ads'))).rejects.toThrow(`ads.txt${message}`);
  expect(existsSync(join(root, 'ads'))).toBe(false);
});

test('an object set may be named like a key of every JavaScript object', async () => {
  const { files } = await convertNotation('Car [-> object]; Car [0:1] has Constructor [1:*];', 'ads.txt', 'ads', 'en');
  expect(files['domain.yaml']).toContain('constructorValue:');
  await new Draft('unsaved', files).load();
});

test('a damaged file gives a valid domain, or a line and a cause', async () => {
  const tokens = FIGURE.split(/(\s+|[[\]:;"])/).filter(Boolean);
  const damage = fc.tuple(
    fc.nat(tokens.length - 1),
    fc.oneof(fc.constantFrom('', ...tokens), fc.string({ maxLength: 3 })),
  );
  const outcomes = { valid: 0, refused: 0 };
  const property = fc.asyncProperty(fc.array(damage, { minLength: 1, maxLength: 2 }), async (damages) => {
    const text = damages.reduce((all, [at, token]) => all.with(at, token), tokens).join('');
    const result = await convertNotation(text, 'ads.txt', 'ads', 'en').catch((error) => error);
    outcomes[result instanceof Error ? 'refused' : 'valid']++;
    if (!(result instanceof Error)) return void (await new Draft('unsaved', result.files).load());
    expect(result).toBeInstanceOf(DomainError);
    expect(result.message).toMatch(/^ads\.txt:\d+: \S/);
  });
  await fc.assert(property, { seed: 3, numRuns: 120 });
  expect(Math.min(outcomes.valid, outcomes.refused)).toBeGreaterThan(5);
});

test.each([
  ['\\balfa(\\s*romeo)?\\b', ['alfa romeo', 'alfaromeo', 'alfa']],
  ['\\bmi[\\.]\\b', ['mi.']],
  ['gr[ae]y|silver', ['gray', 'grey', 'silver']],
  ['\\d+', undefined],
  ['[a-z]x', undefined],
  ['(a|b)'.repeat(20), undefined],
])('the words of %s', (pattern, words) => expect(spellingsOf(pattern)).toEqual(words));
