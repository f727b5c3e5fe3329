import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkEncoding } from '../page/decode.ts';
import { compilePattern } from './pattern.ts';
import { readCatalog } from './read-catalog.ts';
import { readSnapshot, writeSnapshot } from './snapshot.ts';

const catalog = await readCatalog();
const ALL_FILES_MS = 120_000;

test('every built-in file is valid, and the snapshot gives the same', { timeout: ALL_FILES_MS }, () => {
  const folder = mkdtempSync(join(tmpdir(), 'polyglean-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeSnapshot(catalog, folder);
  const snapshot = readSnapshot(folder);
  expect(snapshot.countries).toEqual(catalog.countries);
  for (const tag of [...catalog.languages, 'xx', '../index'])
    expect(snapshot.language(tag)).toEqual(catalog.language(tag));
  for (const name of catalog.domainNames) {
    const { lexicon, ...domain } = catalog.domain(name);
    expect(snapshot.domain(name)).toMatchObject(domain);
    for (const tag of [...domain.languages, 'xx']) expect(snapshot.domain(name).lexicon(tag)).toEqual(lexicon(tag));
  }
});

test('every built-in frame compiles in both engines', { timeout: ALL_FILES_MS }, () => {
  const frames = catalog.domainNames
    .map((name) => catalog.domain(name))
    .flatMap((domain) => domain.languages.flatMap((tag) => Object.values(domain.lexicon(tag)?.attributes ?? {})))
    .flatMap((words) => words.frames);
  expect(frames.length).toBeGreaterThan(0);
  for (const { extract, context, substitute, ignoreCase } of frames) {
    for (const source of [extract, context ?? '', ...substitute.map(({ pattern }) => pattern)]) {
      for (const trusted of [true, false])
        expect(() => compilePattern(source, { ignoreCase, trusted }), source).not.toThrow();
    }
  }
});

test('countries, units and rates', () => {
  expect(catalog.countries.US).toMatchObject({ currency: 'USD', units: ['mi', 'sqft'], dateOrder: 'mdy' });
  expect(catalog.countries.NO).toMatchObject({ currency: 'NOK', encoding: 'windows-1252' });
  expect(catalog.countries.DE?.formerCurrencies).toEqual(['DEM']);
  expect(catalog.units.mi).toEqual({ id: 'mi', dimension: 'length', factor: 1609.344 });
  expect(catalog.rates).toMatchObject({ EUR: 1, DEM: 1.95583 });
  expect(catalog.rates).not.toHaveProperty('BTC');
  for (const { encoding } of Object.values(catalog.countries)) expect(() => checkEncoding(encoding)).not.toThrow();
});
