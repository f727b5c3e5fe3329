import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { buildForTest } from '../../testing/built-package.ts';
import { readCorpus } from '../learn/corpus.ts';
import { foldOf } from '../learn/lessons.ts';
import { BOATS, boatPages } from '../learn/testing/corpus.ts';
import { carList, USED_CARS } from '../learn/testing/pages.ts';

let root: string;
const write = (name, content) => {
  mkdirSync(join(root, name, '..'), { recursive: true });
  writeFileSync(join(root, name), typeof content === 'string' ? content : JSON.stringify(content));
};
const run = (...words) => spawnSync(process.execPath, ['dist/cli.js', ...words], { cwd: root, encoding: 'utf8' });

/** Copies two pages of each kind of these domains, from sites in different folds. */
function copyPages(folder, domains) {
  const pages = readCorpus('corpus');
  mkdirSync(join(root, folder));
  for (const domain of domains) {
    for (const kind of ['list', 'detail', 'other']) {
      const byFold = new Map(
        pages.filter((page) => page.domain === domain && page.kind === kind).map((page) => [foldOf(page), page.id]),
      );
      for (const id of [...byFold.values()].slice(0, 2)) {
        for (const ending of ['.html', '.json'])
          copyFileSync(`corpus/${id}${ending}`, join(root, folder, basename(id) + ending));
      }
    }
  }
}

beforeAll(async () => {
  root = await buildForTest();
  const { url, html } = carList();
  const records = USED_CARS.map(({ id, year }, index) => ({ url: `/car/${id}`, year: index === 0 ? 1990 : year }));
  for (const folder of ['one', 'broken'])
    write(`${folder}/cars.json`, { url, language: 'en', domain: 'cars', kind: 'list', records });
  write('one/cars.html', html);
  write('broken/cars.html.gz', 'not packed');
  for (const [name, text] of Object.entries({ ...BOATS, ...boatPages(6) })) write(name, text);
  copyPages('small', ['cars', 'jobs', null]);
  copyPages('placeless', ['stocks', null]);
});
afterAll(() => rmSync(root, { recursive: true }));

describe('eval', () => {
  test('prints its tables, and with --errors the mistakes', () => {
    const { status, stdout } = run('eval', 'one', '--errors');
    expect(status).toBe(0);
    expect(stdout).toMatch(/^cars\.year +1 +0\.800 +0\.800 +0\.800$/m);
    expect(stdout).toContain('cars year: want 1990, got 2018');
    expect(stdout).toContain('expected calibration error');
  });

  test('gives a report for each corpus, and names a page that cannot be read', () => {
    const { status, stdout, stderr } = run('eval', 'one', 'broken', '--format', 'json');
    expect(JSON.parse(stdout).map(({ corpus, stages, errors }) => [corpus, stages.records.recall, errors])).toEqual([
      ['one', 1, undefined],
      ['broken', 0, undefined],
    ]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^broken.cars: .*\n$/)]);
  });

  test.each([
    ['missing', /no such folder/],
    ['models', /no labelled pages/],
    ['package.json', /is a file/],
  ])('refuses %s as a corpus', (folder, message) => {
    expect(run('eval', folder)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });
});

describe('train', () => {
  test('writes weights that extract can use, and the same ones each time', () => {
    const { status, stdout, stderr } = run('train', 'small', '--output', 'mine.json');
    expect(status, stderr).toBe(0);
    expect(stdout).toMatch(/^small: 10 pages, cross-validated by site/);
    run('train', 'small', '--output', 'again.json');
    expect(readFileSync(join(root, 'again.json')).equals(readFileSync(join(root, 'mine.json')))).toBe(true);
    const [mine, shipped] = [['--weights', 'mine.json'], []].map((words) =>
      JSON.parse(run('extract', 'one/cars.html', '--as', 'cars', '--pages', '--explain', ...words).stdout),
    );
    expect(mine.records[0].fields.make).toBe('Ford');
    expect(mine).not.toEqual(shipped);
  });

  test.each([
    ['one', /too small.*lists, detail pages, pages of no domain/],
    ['placeless', /too small.*labelled places/],
  ])('refuses the corpus "%s" as too small, and keeps earlier weights', (folder, message) => {
    write('kept.json', 'earlier');
    expect(run('train', folder, '--output', 'kept.json')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
    expect(readFileSync(join(root, 'kept.json'), 'utf8')).toBe('earlier');
  });

  test.each([
    ['one/cars.json', /would overwrite/],
    ['nowhere/weights.json', /cannot be written/],
    ['small', /is a folder/],
  ])('refuses the output %s before it starts', (output, message) => {
    expect(run('train', 'one', '--output', output).stderr).toMatch(message);
  });
});

describe("a user's own domain", () => {
  const pricesOf = ({ stdout }) =>
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).fields.price.amount);

  test('eval --compare sets the four fact extractors side by side, and scores entities at spans', () => {
    const { stdout, stderr } = run('eval', 'pages', '--domain', 'boats', '--compare');
    expect(stdout, stderr).toMatch(
      /^fact extraction F1 +pages +default +stalker +whisk +bayes\nall +6( +0\.\d{3}){4}$/m,
    );
    expect(stdout).toMatch(/^entity recognition .*\nall +6 +1\.000 +0\.500/m);
  });

  test('train --facts writes an extractor that extract takes', () => {
    expect(run('train', 'pages', '--domain', 'boats', '--facts', 'whisk', '-o', 'whisk.json').status).toBe(0);
    const extracted = run('extract', 'pages/ahoi--list.html', '--as', 'boats', '--facts', 'whisk.json', '--explain');
    expect(extracted.stdout + extracted.stderr).toContain('whisk');
    expect(run('extract', 'one/cars.html', '--facts', 'package.json')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/not a fact extractor/),
    });
  });

  test('a taught wrapper serves a later import, until it is deleted', () => {
    const label = JSON.parse(boatPages(1)['pages/ahoi--list.json']);
    write('lesson/ahoi.html', boatPages(1)['pages/ahoi--list.html']);
    write('lesson/ahoi.json', { ...label, records: label.records.slice(0, 2) });
    const db = ['--db', 'taught.sqlite'];
    expect(run('wrappers', 'teach', 'lesson', '--domain', 'boats', ...db).stderr).toMatch(/^Taught 1 wrapper/);
    run('import', 'lesson/ahoi.html', '--url', `${label.url}?page=2`, '--domain', 'boats', ...db);
    expect(pricesOf(run('query', 'boats', 'drive = sail', '--sort', 'price', ...db))).toEqual(
      label.records
        .filter(({ drive }) => drive === 'sail')
        .map(({ price }) => price.amount)
        .sort((a, b) => a - b),
    );
    expect(run('wrappers', ...db).stdout).toMatch(/^ahoi.example +boats +list +div.kahoi +taught/m);
    expect([1, 2].map(() => run('wrappers', 'delete', 'www.ahoi.example', ...db).status)).toEqual([0, 2]);
  });

  test('train prints figures before and after', () => {
    const { stdout, stderr } = run('train', 'pages', '--domain', 'boats');
    expect(stdout, stderr).toMatch(/^words +field F1 +0\.\d+ +0\.\d+ +kept: .*yard/m);
    expect(stderr).toContain('trained.json');
    expect([run('train', 'pages').status, run('train', 'pages', '--domain', 'cars').status]).toEqual([2, 2]);
  });
});

describe('--weights', () => {
  test.each([
    ['extract', 'one/cars.html'],
    ['import', 'one/cars.html'],
    ['crawl', '--reextract'],
    ['discover', '--domain', 'cars'],
    ['eval', 'one'],
  ])('%s refuses a file that is not weights', (...words) => {
    expect(run(...words, '--weights', 'package.json')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^package.json is not a file of weights.*\n$/),
    });
    expect(existsSync(join(root, 'polyglean.sqlite'))).toBe(false);
  });

  test('a missing, cut or outdated file is named as such', () => {
    const text = readFileSync('models/weights.json', 'utf8');
    write('cut.json', text.slice(0, 5000));
    write('outdated.json', text.replace('"features":["', '"features":["former'));
    const messages = ['missing.json', 'cut.json', 'outdated.json'].map(
      (file) => run('extract', 'one/cars.html', '--weights', file).stderr,
    );
    expect(messages).toEqual(
      [/cannot be read/, /not a file of weights/, /another version/].map((words) => expect.stringMatching(words)),
    );
  });
});
