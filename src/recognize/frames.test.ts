import { expect, test } from 'vitest';
import { compilePattern } from '../ontology/pattern.ts';
import { matchFrame, textForFrames } from './frames.ts';

const compile = (source) => compilePattern(source, { ignoreCase: true, trusted: true });

function match(text, frame) {
  const { starts, ends, values } = matchFrame(textForFrames(text), { substitute: [], ...frame });
  return values.map((value, index) => [text.slice(starts[index], ends[index]), value]);
}

test('a value is taken only from its context, and then rewritten', () => {
  const frame = { context: compile("'[4-9]\\d\\b"), extract: compile('\\d{2}'), substitute: [[compile('^'), '19']] };
  expect(match("55 miles, '97 Ford, '12", frame)).toEqual([['97', '1997']]);
});

test('the first group is the value, whatever its digits and markup', () => {
  expect(match('３ＬＤＫ 2\tldk ٤ LDK', { extract: compile('(\\d) ?LDK') })).toEqual([
    ['３', '3'],
    ['2', '2'],
    ['٤', '4'],
  ]);
});
