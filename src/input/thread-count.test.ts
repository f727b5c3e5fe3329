import { expect, test } from 'vitest';
import { threadsFor } from './thread-count.ts';

const MB = 2 ** 20;

test.each([
  [1, 2, 1],
  [1, 64, 1],
  [200, 2, 1],
  [400, 2, 2],
  [200, 8, 4],
  [200, 64, 13],
  [5000, 1, 1],
  [5000, 2, 2],
  [5000, 8, 8],
])('%i MB on %i cores take %i threads', (megabytes, cores, threads) => {
  expect(threadsFor(megabytes * MB, undefined, cores)).toBe(threads);
});

test('a chosen number is the most, and is used for any input that outlasts the start of a thread', () => {
  expect([1, 20, 5000].map((megabytes) => threadsFor(megabytes * MB, 3, 2))).toEqual([1, 2, 3]);
});
