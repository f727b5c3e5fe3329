import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldText } from '../../query/comparable.ts';
import { rowsOf } from './bits.ts';
import { WordIndex } from './word-index.ts';

const text = (maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...'aab12  ,-я車車中한🚗'), minLength: 1, maxLength, size: 'max' }).map(foldText);

test('finds exactly the texts that hold a substring, in any script', () => {
  const texts = fc.sample(text(40), { seed: 1, numRuns: 3000 });
  const index = new WordIndex();
  const agrees = (count: number) =>
    fc.property(text(6).filter(Boolean), (wanted) => {
      const expected = texts.slice(0, count).flatMap((one, number) => (one.includes(wanted) ? [number] : []));
      expect([...rowsOf(index.search(wanted))]).toEqual(expected);
    });
  // Texts are still added after the first searches.
  for (const count of [100, texts.length]) {
    for (const one of texts.slice(index.size, count)) index.add(one);
    fc.assert(agrees(count), { seed: 2, numRuns: 400 });
  }
});
