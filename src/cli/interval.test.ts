import { expect, test } from 'vitest';
import { intervalText, readInterval } from './interval.ts';

test.each([
  ['90s', '90s'],
  ['30 mins', '30m'],
  ['1.5H', '90m'],
  ['24hrs', '1d'],
  ['2 days', '2d'],
  ['week', '1w'],
])('%s is %s', (typed, shown) => {
  expect(intervalText(readInterval(typed))).toBe(shown);
});

test.each(['6', '', '0h', '500ms', '1 month', '-1d', '99999d'])('"%s" is no interval', (typed) => {
  expect(() => readInterval(typed)).toThrow(/such as 30m/);
});
