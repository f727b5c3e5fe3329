import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Markup } from './markup.ts';

const part = fc
  .array(fc.tuple(fc.constantFrom('a', '<', 'é', '€', '🚗', '\ufeff'), fc.constantFrom(1, 3, 90, 700)), {
    maxLength: 6,
  })
  .map((runs) => runs.map(([character, times]) => character.repeat(times)).join(''));

test('positions, spans and slices agree with those of the string', () => {
  fc.assert(
    fc.property(part, part, part, (before, inside, after) => {
      // An odd offset, as a page within an archive has.
      const bytes = Buffer.from(`.${before}${inside}${after}`).subarray(1);
      const range = [Buffer.byteLength(before), Buffer.byteLength(before + inside)];
      const span = [before.length, before.length + inside.length];
      expect(new Markup(bytes).span(...range)).toEqual(span);
      expect(new Markup(bytes).range(span)).toEqual(range);
      expect(new Markup(bytes).slice(...range)).toBe(inside);
      const next = bytes.indexOf('<', range[0]);
      expect(new Markup(bytes).next(60, range[0])).toBe(next < 0 ? bytes.length : next);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a span past the end stops there', () => {
  expect(new Markup('é'.repeat(128)).range([127, 5000])).toEqual([254, 256]);
});
