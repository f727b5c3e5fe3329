import fc from 'fast-check';
import { expect, test } from 'vitest';
import { collectItems, leavesOf } from './items.ts';
import { parseLinkedData } from './linked-data.ts';
import { dataIn, streamedChunk, streamedRows } from './script-data.ts';

const RUNS = { seed: 3, numRuns: 100 };
const text = fc.string({ unit: fc.constantFrom(...'a "\'\\{}[];,:=&<\né€🚗') });
const state = fc
  .record({ title: text, facts: fc.array(fc.oneof(text, fc.integer(), fc.dictionary(text, text))) })
  .map((item) => JSON.parse(JSON.stringify({ ...item, filler: 'x'.repeat(400) })));
const escapes = { '"': '&q;', "'": '&s;', '&': '&a;', '<': '&l;' };

test.each([
  ['alone', (json) => json],
  ['assigned', (json) => `window.state = ${json};`],
  ['among other statements', (json) => `var a = {b: "}"}; window["state"]=${json}\nrun(function () {});`],
  ['as a string', (json) => `state = JSON.parse(${JSON.stringify(json)})`],
  ['as a string in single quotes', (json) => `state = JSON.parse('${json.replace(/['\\]/g, '\\$&')}')`],
  ["with Angular's escapes", (json) => json.replace(/["'&<]/g, (sign) => escapes[sign])],
])('state %s comes back as it was', (_, write) => {
  fc.assert(
    fc.property(state, (value) => {
      expect(dataIn(write(JSON.stringify(value)))).toEqual([value]);
    }),
    RUNS,
  );
});

test('streamed rows come back, wherever chunks are cut and whatever text stands between', () => {
  fc.assert(
    fc.property(state, text, fc.nat(600), (value, words, cut) => {
      const row = `${JSON.stringify(value)}\n`;
      const stream = `1:${row}2:I[5,[]]\n3:T${Buffer.byteLength(words).toString(16)},${words}a:${row}`;
      const scripts = [stream.slice(0, cut), stream.slice(cut)].map(
        (chunk) => `self.__next_f.push(${JSON.stringify([1, chunk])})`,
      );
      expect(streamedRows(scripts.map(streamedChunk).join(''))).toEqual([value, value]);
    }),
    RUNS,
  );
});

test('tables and graphs that refer to anything, even themselves, give each item once', () => {
  const member = fc.oneof(fc.nat(6), fc.constantFrom('Ref', 'length', null, { toString: 1 }, { '@id': '#o' }));
  const object = fc.record({ name: fc.constant(1), a: member, b: member, c: member, d: member });
  fc.assert(
    fc.property(fc.array(fc.oneof(object, fc.array(member)), { maxLength: 6 }), member, (entries, first) => {
      const table = [[first === 'Ref' ? first : 'Reactive', 2], 'Kettle', ...entries];
      const graph = { '@graph': entries.map((entry) => ({ ...entry, '@id': '#o', '@type': 'Offer', name: 'Kettle' })) };
      for (const root of [...dataIn(JSON.stringify(table)), parseLinkedData(JSON.stringify(graph))]) {
        const items = [];
        collectItems(root, 'schema', [0, 0], items);
        expect(new Set(items.map(({ data }) => data)).size).toBe(items.length);
        for (const { data } of items) expect(leavesOf(data).length).toBeLessThan(400);
      }
    }),
    { seed: 3, numRuns: 500 },
  );
});
