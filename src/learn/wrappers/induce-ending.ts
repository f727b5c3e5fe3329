import { best } from '../../common/statistics.ts';
import { tokenAt } from '../../extract/facts/tokens.ts';
import { elementName } from '../../extract/layout/names.ts';
import type { Reading } from '../../extract/reading.ts';
import type { Items } from '../../extract/wrappers/items.ts';
import type { Ending } from '../../extract/wrappers/types.ts';
import type { Range } from '../places.ts';

const MAX_COUNTED_TOKENS = 3;

export interface Marked {
  items: Items;
  range: Range;
}

/** The plainest end rule under which the most examples end where they were marked. */
export function induceEnding(reading: Reading, examples: Marked[]): Ending | undefined {
  const fits = (ending: Ending, { items, range: [start, end] }: Marked): number => {
    const got = items.tokens[items.lastOf(tokenAt(items.tokens, start), ending)].end;
    const gap = reading.tree.text.slice(Math.min(got, end), Math.max(got, end));
    return /[\p{L}\p{N}]/u.test(gap) ? (0.5 * (Math.min(got, end) - start)) / (Math.max(got, end) - start) : 1;
  };
  return best(
    examples.flatMap((example) => endingsFor(reading, example)),
    (ending) => examples.reduce((sum, example) => sum + fits(ending, example), 0),
  );
}

function endingsFor({ tree, outline }: Reading, { items: { tokens }, range: [start, end] }: Marked): Ending[] {
  const holder = elementName(tree, outline.enclosing(outline.nodeAt(start), end - 1));
  const [first, last] = [tokenAt(tokens, start), tokenAt(tokens, end - 1)];
  const next = tokenAt(tokens, tokens[last].end);
  const beyond = tokens.slice(last + 1, next + 1).flatMap(({ forms }) => forms);
  const count = tokens.slice(first, last + 1).filter(({ text }) => text).length;
  const words = tree.text.slice(start, end).split(/\s/).length;
  const isMark = beyond.includes('Mark');
  const landmarks = [/^LineStart$/, /^<.*[.[]/, /^<\/?\w+>$/, isMark ? /^"/ : /^@(label|money|date)/];
  return [
    { holder },
    ...landmarks.flatMap((kind) => beyond.filter((form) => kind.test(form)).map((until) => ({ holder, until }))),
    ...(words <= MAX_COUNTED_TOKENS ? [{ holder, words }] : []),
    ...(count <= MAX_COUNTED_TOKENS ? [{ holder, tokens: count }] : []),
    ...beyond.filter((form) => /^(Mark|Number|@|")/.test(form)).map((until) => ({ holder, until })),
  ];
}
