import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../testing/folders.ts';
import { loadExtractor } from '../../learn/load-extractor.ts';
import { loadOntology } from '../../ontology/load.ts';
import { checkDomain } from '../coverage.ts';
import { suggestWords } from '../pages/suggest.ts';
import { newDomain } from './new-domain.ts';

const TENTS = [
  ['Ridgeline Dome with porch', 189, 2.4, 3, 'Nylon'],
  ['Fellside Tunnel, barely used', 320, 5.1, 4, 'Canvas'],
  ['Moorland Solo for hikers', 145, 1.2, 1, 'Nylon'],
  ['Bracken Bell with stove hole', 540, 21, 6, 'Canvas'],
  ['Tarn Ultralight two-pole', 410, 0.9, 2, 'Nylon'],
  ['Heather Family cabin tent', 275, 14, 5, 'Polycotton'],
];
const page = (cards: string[], language = 'en') => ({
  source: 'tents.html',
  url: 'https://pitch.example/tents',
  bytes: Buffer.from(`<html lang="${language}"><title>Tents</title><h1>Tents</h1><ul>${cards.join('')}</ul>`),
});
const card = ([title, price, weight, sleeps, fabric], index) =>
  `<li><h3><a href="/tent/${index + 100}">${title}</a></h3><b>€${price}</b> <s>€${price + 50}</s>
   <p>Weight: ${weight} kg</p><p>${sleeps} sleepers</p><p>Fabric: ${fabric}</p><button>Add to basket</button></li>`;
const PAGE = page(TENTS.map(card));

const extract = async (folder: string) => (await loadExtractor({ domains: [folder] })).extract(PAGE).records;

test('the starting point works as it is, and with its examples uncommented', async () => {
  const folder = join(folderWith(), 'Tents');
  await newDomain(folder);
  expect((await extract(folder))[0].fields).toMatchObject({ title: TENTS[0][0], price: { amount: 189 } });
  for (const file of ['domain.yaml', 'lexicon/en.yaml'].map((name) => join(folder, name)))
    writeFileSync(file, readFileSync(file, 'utf8').replace(/^ {2}# (?= |\w+:$)/gm, '  '));
  expect(await checkDomain(folder)).toMatchObject({ name: 'tents', attributes: 8, coverage: [{ missing: [] }] });
  expect((await extract(folder))[0].fields.weight).toEqual({ value: 2.4, unit: 'kg' });
});

test('a proposal has the columns of its sample, and extracts them', async () => {
  const folder = join(folderWith(), 'tents');
  const { attributes } = await newDomain(folder, { from: [PAGE] });
  expect(attributes.map(({ name, type, like }) => [name, like ?? type])).toEqual([
    ['title', 'common.title'],
    ['price', 'common.price'],
    ['weight', 'laptops.weight'],
    ['sleepers', 'number'],
    ['fabric', 'term'],
  ]);
  expect((await extract(folder)).map(({ fields }) => fields)).toMatchObject(
    TENTS.map(([title, amount, value, sleepers, fabric]) => ({
      title,
      price: { amount },
      weight: { value },
      sleepers,
      fabric: fabric.toLowerCase(),
    })),
  );
});

test('labels in another language give English names where they are known', async () => {
  const cards = TENTS.map(
    ([, price, , width], index) =>
      `<li><h3><a href="/zelt/${index + 100}">Geräumiges Zelt für den Urlaub, Nummer ${'ABCDEF'[index]}</a></h3><b>${price} €</b><p>Breite: ${width}20 cm</p></li>`,
  );
  const folder = join(folderWith(), 'zelte');
  await newDomain(folder, { from: [page(cards, 'de')] });
  expect((await loadOntology([folder])).domains[0].lexicon('de').attributes.width.keywords).toEqual(['Breite']);
});

test('pages in three languages give one attribute for one quantity', async () => {
  const folder = join(folderWith(), 'motorcycles');
  const { attributes } = await newDomain(folder, { from: ['samples/motorcycles'] });
  expect(attributes.filter(({ type }) => ['quantity', 'date'].includes(type))).toHaveLength(2);
  const [domain] = (await loadOntology([folder])).domains;
  const labels = ['en', 'de', 'zh-Hans'].map((language) => domain.lexicon(language).attributes.engineSize.keywords);
  expect(labels).toEqual([['Engine size'], ['Hubraum'], ['排量']]);
});

test('sites that word and measure things differently give one attribute for each, with one term for each word', async () => {
  const site = (language: string, row: (tent: (string | number)[], index: number) => string) =>
    page(
      TENTS.map(
        (tent, index) =>
          `<li><h3><a href="/tent/${index + 100}">${tent[0]}</a></h3><b>€${tent[1]}</b>${row(tent, index)}</li>`,
      ),
      language,
    );
  const from = [
    site(
      'en',
      ([, price, , sleeps], at) =>
        `<p>Berths: ${sleeps}</p><p>Water column: ${price}0</p><p>Length: ${2 + at / 2} m</p><p>Poles: ${at % 2 ? 'Steel' : 'Fibreglass'}</p>`,
    ),
    site(
      'en',
      ([, price, , sleeps], at) =>
        `<p>${sleeps} berths</p><p>Column: ${price}5</p><p>Long side: ${7 + at * 1.5} ft</p><p>Frame: ${at % 2 ? 'Steel' : 'Fiberglass'}</p>`,
    ),
    site(
      'de',
      ([, price, , sleeps], at) =>
        `<p>Wassersäule: ${price}0</p><p>Schlafplätze: ${sleeps}</p><p>Länge: ${200 + at * 50} cm</p><p>Gestänge: ${at % 2 ? 'Stahl' : 'Fiberglas'}</p>`,
    ),
  ];
  const folder = join(folderWith(), 'tents');
  const { attributes } = await newDomain(folder, { from });
  expect(attributes.map(({ name }) => name)).toEqual(['title', 'price', 'berths', 'waterColumn', 'length', 'poles']);
  const extractor = await loadExtractor({ domains: [folder] });
  expect(from.map((one) => extractor.extract(one).records[0].fields)).toMatchObject([
    { berths: 3, waterColumn: 1890, length: { value: 2, unit: 'm' }, poles: 'fibreglass' },
    { berths: 3, waterColumn: 1895, length: { value: 7, unit: 'ft' }, poles: 'fibreglass' },
    { berths: 3, waterColumn: 1890, length: { value: 200, unit: 'cm' }, poles: 'fibreglass' },
  ]);
});

test('a header, a first word and a stray colour make no attributes, and short lists of words are joined', async () => {
  const wines = [
    ['Belmont Grand Cru', 'Bordeaux', 'Merlot'],
    ['Roches Premier Cru', 'Chablis', 'Chardonnay'],
    ['Finca Alta Reserva', 'Rioja', 'Tempranillo'],
    ['Hahn Kabinett trocken', 'Nahe', 'Riesling'],
    ['Steinberg Auslese', 'Nahe', 'Riesling'],
    ['Serena Crianza', 'Rioja', 'Tempranillo'],
    ['Marin Vieilles Vignes', 'Pomerol', 'Merlot'],
  ];
  const rows = wines.map(
    ([name, region, grape], at) =>
      `<tr><td><a href="/${at}">${name}</a><td>${region}<td>${grape}<td>0,75 l<td>${9 + at},90 €`,
  );
  const cards = wines.map(
    ([name, , grape], at) =>
      `<li><h3><a href="/${at}">${name}</a></h3><p class="grape">${grape}</p><p>${at % 3 ? '50cl' : '75cl'}</p><p>£${8 + at}.99</p><button>Add this bottle to your basket</button>`,
  );
  const from = [
    `<html lang="de"><h1>Weine</h1><table><tr><th>Wein<th>Lage<th>Rebsorte<th>Inhalt<th>Preis${rows.join('')}</table>`,
    `<html lang="en"><h1>Wines</h1><ul>${cards.join('')}</ul>`,
  ].map((html) => ({ source: 'wines.html', bytes: Buffer.from(html) }));
  const folder = join(folderWith(), 'wines');
  const { attributes, records } = await newDomain(folder, { from });
  expect(records).toBe(14);
  expect(attributes.map(({ name }) => name).sort()).toEqual(['grape', 'location', 'price', 'title', 'volume']);
  const extractor = await loadExtractor({ domains: [folder] });
  expect(from.map((one) => extractor.extract(one).records[0].fields)).toMatchObject([
    { grape: 'merlot', volume: { value: 0.75, unit: 'l' } },
    { grape: 'merlot', volume: { value: 75, unit: 'cl' } },
  ]);
});

test("the name is in its user's language, and words before a comma label nothing", async () => {
  const cards = TENTS.map(
    ([title, price, , sleeps]) =>
      `<h3><a href="/${price}">${title}</a></h3><p>per night, ${sleeps} guests</p><p>£${price}</p>`,
  );
  const folder = join(folderWith(), 'zelt-verleih');
  const { attributes } = await newDomain(folder, { from: [page(cards)], language: 'de' });
  expect(attributes.map(({ name }) => name)).toEqual(['title', 'price', 'guests']);
  const [domain] = (await loadOntology([folder])).domains;
  expect([domain.lexicon('de').name, domain.lexicon('en').name]).toEqual(['Zelt verleih', undefined]);
});

test('the words of any trade are no keywords', async () => {
  const heading = Buffer.from(PAGE.bytes.toString().replaceAll('>Tents<', '>Used tents for sale<'));
  const folder = join(folderWith(), 'camping');
  await newDomain(folder, { from: [{ ...PAGE, bytes: heading }] });
  expect((await loadOntology([folder])).domains[0].lexicon('en').keywords).toEqual(['tents']);
});

test('nothing is written over a domain, or from pages with no records', async () => {
  const root = folderWith({ 'mine/domain.yml': 'name: mine', 'note.html': '<p>Back soon.' });
  await expect(newDomain(join(root, 'mine'))).rejects.toThrow('exists already');
  await expect(newDomain(join(root, 'note.html'))).rejects.toThrow('is a file');
  await expect(newDomain(join(root, 'other'), { from: [join(root, 'note.html')] })).rejects.toThrow('no records');
  expect(readdirSync(root, { recursive: true }).sort()).toEqual(['mine', 'mine/domain.yml', 'note.html']);
});

test('unknown labels and terms are suggested from the slots of known ones', async () => {
  const folder = folderWith({
    'domain.yaml':
      'name: tents\nattributes:\n  price: { like: common.price }\n  mass: { type: quantity, units: kg }\n  cloth: { type: term, terms: [nylon, canvas] }',
    'lexicon/en.yaml': 'attributes: { cloth: { terms: { nylon: Nylon, canvas: Canvas } } }',
  });
  const { suggestions } = await suggestWords(await loadOntology([folder]), [PAGE]);
  expect(suggestions.map(({ attribute, kind, text, count }) => [attribute, kind, text, count])).toEqual([
    ['mass', 'label', 'Weight', 6],
    ['cloth', 'label', 'Fabric', 5],
    ['cloth', 'term', 'Polycotton', 1],
  ]);
});
