import fc from 'fast-check';
import { Tokenizer } from 'htmlparser2';
import { expect, test, vi } from 'vitest';
import { SkippingTokenizer } from './tokenizer.ts';

const recorder = (events) =>
  new Proxy(
    {},
    { get: (_, name) => (name === 'isInForeignContext' ? undefined : (...numbers) => events.push([name, ...numbers])) },
  );

test("gives the events of htmlparser2's own tokenizer", () => {
  const piece = fc.constantFrom(...'<a </a <script </script <!-- --> <! <? > /> = " \' b & - é'.split(' '), ' ');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const [ours, theirs] = [[], []];
      new SkippingTokenizer(recorder(ours)).write(pieces.join(''));
      new Tokenizer({ decodeEntities: false }, recorder(theirs)).write(pieces.join(''));
      expect(ours).toEqual(theirs);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('htmlparser2 still calls the method that is replaced', () => {
  const tokenizer = new SkippingTokenizer(recorder([]));
  const spy = vi.spyOn(tokenizer, 'fastForwardTo');
  tokenizer.write('text<a href="address">');
  expect(spy.mock.calls.map(([code]) => String.fromCharCode(code))).toEqual(['<', '"']);
});

test('goes on where it is told to', () => {
  const html = '<a><skipped>skipped<b>';
  const seen = [];
  const note = (start, end) => seen.push(html.slice(start, end));
  const tokenizer = new SkippingTokenizer({
    onopentagname: note,
    ontext: note,
    onopentagend: () => seen.length === 1 && tokenizer.skipTo(html.indexOf('<b>')),
  });
  tokenizer.write(html);
  expect(seen).toEqual(['a', 'b']);
});
