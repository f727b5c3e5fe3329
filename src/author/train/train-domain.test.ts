import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../testing/folders.ts';
import { scoreLinks } from '../../crawl/links/link-rules.ts';
import { loadExtractor } from '../../learn/load-extractor.ts';
import { BOATS, boatPages } from '../../learn/testing/corpus.ts';
import { trainDomain } from './train-domain.ts';

function setUp(sites = 5, more = {}) {
  const root = folderWith({ ...BOATS, ...boatPages(sites), ...more });
  const folder = join(root, 'boats');
  const files = () =>
    Object.fromEntries(
      readdirSync(folder, { recursive: true })
        .filter((name) => name.includes('.'))
        .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
    );
  return { folder, files, train: (options?) => trainDomain(folder, [join(root, 'pages')], options) };
}

test('a trained domain reads a new site with no flag, and its files keep their comments', async () => {
  const { folder, files, train } = setUp();
  const { before, after, parts } = await train();
  expect(before.stages.fields.f1).toBeLessThan(0.6);
  expect(after.stages.fields.f1).toBeGreaterThan(0.95);
  for (const part of parts.filter(({ isKept }) => isKept)) expect(part.after).toBeGreaterThanOrEqual(part.before);
  expect(files()['domain.yaml']).toMatch(/# Mine.*Norrvik.*# machine-made by train.*# what moves it/s);
  expect(files()['lexicon/de.yaml']).toMatch(/counters: \[Kojen\].*/);
  expect(files()['lexicon/de.yaml']).toContain('sail: [Segelboot]');
  expect(files()['lexicon/mul.yaml']).toMatch(/frames: # machine-made by train\n.*VX/);

  const extractor = await loadExtractor({ domains: [folder] });
  const fresh = boatPages(1, 5);
  const [list, shop] = ['list', 'shop'].map((name) => {
    const { url } = JSON.parse(fresh[`pages/fendera--${name}.json`]);
    return extractor.read({ source: name, url, bytes: Buffer.from(fresh[`pages/fendera--${name}.html`]) });
  });
  const { records } = JSON.parse(fresh['pages/fendera--list.json']);
  expect(extractor.interpret(list).records.map(({ fields }) => fields)).toEqual(
    records.map(({ url, spans, ...fields }) => fields),
  );
  expect(extractor.interpret(shop).domain).toBeNull();
}, 60_000);

test('training again gives the same, and leaves what the user changed or deleted', async () => {
  const { folder, files, train } = setUp(3);
  const first = await train();
  const written = files();
  expect((await train()).before).toEqual(first.before);
  expect(files()).toEqual(written);

  writeFileSync(join(folder, 'lexicon/de.yaml'), written['lexicon/de.yaml'].replace('[Kojen]', '[Schlafplätze]'));
  await train();
  expect(files()['lexicon/de.yaml']).toContain('counters: [Schlafplätze]');
}, 60_000);

test('a word that misleads on other sites is not kept', async () => {
  // Only on one site do these words name the drive.
  const pages = Object.entries(boatPages(4)).map(([name, text]) => [
    name,
    name.includes('ahoi--list.json') ? text : text.replace(/"drive":"\w+",|"drive":\[[\d,]+\],/g, ''),
  ]);
  const { files, train } = setUp(4, Object.fromEntries(pages));
  await train();
  expect(files()['lexicon/de.yaml']).toContain('Kojen');
  expect(files()['lexicon/de.yaml']).not.toContain('Segelboot');
}, 60_000);

test('the link scorer learns the words of the way to the records', async () => {
  const menu = '<a href="/boote">Boote</a> <a href="/zubehoer">Zubehör</a> <a href="/liegeplatz">Liegeplatz</a>';
  const pages = Object.entries(boatPages(3)).map(([name, text]) => [name, text.replace('</main>', `${menu}</main>`)]);
  const { folder, train } = setUp(3, Object.fromEntries(pages));
  const scores = async () => {
    const reading = (await loadExtractor({ domains: [folder] })).read({
      source: '',
      bytes: Buffer.from('<html lang="de">'),
    });
    return scoreLinks(
      reading,
      ['boote', 'liegeplatz'].map((path) => ({ url: new URL(`https://neu.example/${path}`), nodes: [] })),
      1,
    );
  };
  const [before] = await scores();
  await train();
  const [boats, berths] = await scores();
  expect(boats).toBeGreaterThan(before + 0.35);
  expect(berths).toBeLessThan(0);
}, 60_000);

test('too few sites, or a dry run, change nothing', async () => {
  const few = setUp(2);
  const untouched = few.files();
  await expect(few.train()).rejects.toThrow(/too little to train on.*2 sites/);
  const dry = setUp(3);
  expect((await dry.train({ dryRun: true })).parts[0].isKept).toBe(true);
  expect([few.files(), dry.files()]).toEqual([untouched, untouched]);
}, 60_000);

test.each(['{"format": 1, "filter": {"weights": 3}}', '{"format": 2}', '{"form'])(
  'the training file %s is refused',
  async (text) => {
    const { folder } = setUp(0, { 'boats/trained.json': text });
    await expect(loadExtractor({ domains: [folder] })).rejects.toThrow(/trained.json is damaged/);
  },
);
