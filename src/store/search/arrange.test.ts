import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrange } from './arrange.ts';
import { Dictionary } from './dictionary.ts';
import { Pace } from './pace.ts';
import { Ranking } from './ranking.ts';

const SIZE = 20_000;

test('any stretch of many rows is what a full sort gives, with ties and missing values', () => {
  const values = Float64Array.from({ length: SIZE }, (_, row) => (row % 7 === 0 ? Number.NaN : (row * 7919) % 13));
  const ids = Float64Array.from(values, (_, row) => (row * 104_729) % SIZE);
  const rank = (row: number) => (Number.isNaN(values[row]) ? 1 : -values[row]);
  const sorted = [...values.keys()].sort((a, b) => rank(a) - rank(b) || ids[a] - ids[b]);
  const agrees = fc.property(fc.nat(SIZE), fc.nat(50), (from, length) => {
    const rows = Int32Array.from(values.keys());
    arrange(rows, [{ values, descending: true }, { values: ids }], from, from + length);
    expect([...rows.subarray(from, from + length)]).toEqual(sorted.slice(from, from + length));
  });
  fc.assert(agrees, { seed: 1, numRuns: 60 });
});

test('texts that come later are ranked among the earlier ones', async () => {
  const dictionary = new Dictionary();
  const texts = Array.from({ length: SIZE }, (_, index) => ((index * 7919) % SIZE).toString(36));
  for (const text of texts.slice(0, 100)) dictionary.add(text);
  const ranking = new Ranking(dictionary);
  await ranking.ranks(new Pace());
  for (const text of texts) dictionary.add(text);
  const ranks = await ranking.ranks(new Pace());
  expect(texts.toSorted().map((text) => ranks[dictionary.find(text)])).toEqual([...texts.keys()]);
});
