import fc from 'fast-check';
import { Tokenizer } from 'htmlparser2';
import { expect, test, vi } from 'vitest';
import { Markup } from './markup.ts';
import { StridingTokenizer } from './tokenizer.ts';

/** An attribute's end tells nothing that its value does not, and strides leave it out. */
const unrecorded = { onattribend: () => {}, isInForeignContext: () => true };
const recorder = (events) =>
  new Proxy({}, { get: (_, name) => unrecorded[name] ?? ((...numbers) => events.push([name, ...numbers])) });

test("gives the events of htmlparser2's own tokenizer", () => {
  const signs = '<a <a </a <script </script <!-- --> <! <? > /> / = =" " \' b & - é'.split(' ');
  const piece = fc.constantFrom(...signs, ' ', '\n', ' b="c"', ' b=""');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const [ours, theirs] = [[], []];
      const markup = new Markup(pieces.join(''));
      new StridingTokenizer(markup, recorder(ours)).run();
      new Tokenizer({ decodeEntities: false }, recorder(theirs)).write(markup.bytes.toString('latin1'));
      expect(ours).toEqual(theirs);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each(['fastForwardTo', 'stateText', 'stateBeforeAttributeName'])('htmlparser2 still calls %s', (method) => {
  const tokenizer = new StridingTokenizer(new Markup("<div class='name'>"), recorder([]));
  const spy = vi.spyOn(tokenizer, method);
  tokenizer.run();
  expect(spy).toHaveBeenCalled();
});

test('goes on where it is told to', () => {
  const html = '<a><skipped>skipped<b>';
  const seen = [];
  const note = (start, end) => seen.push(html.slice(start, end));
  const tokenizer = new StridingTokenizer(new Markup(html), {
    onopentagname: note,
    ontext: note,
    onopentagend: () => seen.length === 1 && tokenizer.skipTo(html.indexOf('<b>')),
  });
  tokenizer.run();
  expect(seen).toEqual(['a', 'b']);
});
