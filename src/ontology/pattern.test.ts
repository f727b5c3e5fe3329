import { beforeAll, describe, expect, test } from 'vitest';
import { compilePattern, loadLinearEngine } from './pattern.ts';

beforeAll(loadLinearEngine);

describe.each([true, false])('trusted: %s', (trusted) => {
  const groups = (source: string, text: string, ignoreCase = true) =>
    compilePattern(source, { ignoreCase, trusted })
      .matches(text)
      .map(({ groupStart, groupEnd }) => text.slice(groupStart, groupEnd));

  test('gives offsets in UTF-16 code units', () => {
    expect(compilePattern('(\\d+) km', { ignoreCase: true, trusted }).matches('🚗 12 KM')).toEqual([
      { start: 3, end: 8, groupStart: 3, groupEnd: 5 },
    ]);
  });

  test.each([
    ['a(b)?', 'ab a', ['b', 'a']],
    ['\\d*', '🚗a12b', ['12']],
    ['\\p{Han}+', 'a東京b', ['東京']],
    ['\\pL\\-\\x{20AC}', 'a-€', ['a-€']],
    ['[a\\-z]+', 'a-z b', ['a-z']],
    ['\\\\d', '\\d 1', ['\\d']],
  ])('%s', (source, text, expected) => expect(groups(source, text)).toEqual(expected));

  test('minds case on request', () => {
    expect(groups('AT', 'at AT', false)).toEqual(['AT']);
    expect(groups('(?i)AT', 'at', false)).toEqual(['at']);
  });

  test('replaces', () => {
    const replace = (source: string, text: string, by: string) =>
      compilePattern(source, { ignoreCase: true, trusted }).replace(text, by);
    expect(replace('^', '97', '19')).toBe('1997');
    expect(replace('(\\d)k', '1k 2K', '$1 000')).toBe('1 000 2 000');
    expect(replace('(\\d)k', '1k', '$1000')).toBe('1000');
  });
});

test("a user's pattern that would backtrack for ever finishes", () => {
  expect(compilePattern('(a+)+$', { ignoreCase: false, trusted: false }).matches(`${'a'.repeat(200)}!`)).toEqual([]);
});

describe("a user's pattern", () => {
  const compile = (source: string) => compilePattern(source, { ignoreCase: false, trusted: false });

  test('is stopped where finding all its matches would take minutes', () => {
    expect(() => compile('a*b|a').matches('a'.repeat(2_000_000))).toThrow('the pattern a*b|a is too slow');
  });

  test('is refused where it is huge', () => {
    expect(() => compile('(a?){900}'.repeat(8))).toThrow('too large');
  });

  test('cannot grow a value without end', () => {
    let value = 'x';
    for (let step = 0; step < 40; step++) value = compile('x').replace(value, 'x'.repeat(100));
    expect(value).toHaveLength(1000);
  });

  test('finds each match of a long text once', () => {
    const text = Array.from({ length: 9000 }, (_, index) => `ref ${index}`).join('\n');
    const found = compile('(?:^|\\n)ref (\\d+)').matches(text);
    expect(found.map(({ groupStart, groupEnd }) => Number(text.slice(groupStart, groupEnd)))).toEqual([
      ...Array(9000).keys(),
    ]);
  });
});
