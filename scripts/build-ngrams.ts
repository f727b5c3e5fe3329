// Repacks eld's extra-small language model as world/ngrams.json. As eld ships it, the model is a script of 50,000 objects,
// which costs every thread more time and memory to load than all the rest of the program.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { HASH_START, hashStep } from '../src/ontology/hash.ts';
import { PACKAGE_ROOT } from '../src/ontology/package-root.ts';

interface EldModel {
  languages: Record<number, string>;
  ngrams: Record<string, Record<number, number>>;
}

const eldFile = (path: string): string => pathToFileURL(join(PACKAGE_ROOT, 'node_modules', 'eld', 'src', path)).href;
const { ngramsData } = (await import(eldFile('ngrams/extrasmall.js'))) as { ngramsData: EldModel };
// eld spells each byte of UTF-8 as one character of this list.
const { dictionary } = (await import(eldFile('dictionary.js'))) as { dictionary: string[] };

const hashOf = (ngram: string): number =>
  [...ngram].reduce((hash, sign) => hashStep(hash, sign === ' ' ? 32 : dictionary.indexOf(sign)), HASH_START);
const rows = [
  ...new Map(Object.entries(ngramsData.ngrams).map(([ngram, scores]) => [hashOf(ngram), Object.entries(scores)])),
];
rows.sort(([a], [b]) => a - b);
if (rows.some(([, scores]) => scores.some(([, score]) => score > 255))) throw new Error('A score does not fit a byte');

const base64 = (array: Int32Array | Uint8Array): string => Buffer.from(array.buffer).toString('base64');
const model = {
  languages: Object.values(ngramsData.languages),
  keys: base64(Int32Array.from(rows, ([key]) => key)),
  counts: base64(Uint8Array.from(rows, ([, scores]) => scores.length)),
  scores: base64(Uint8Array.from(rows.flatMap(([, scores]) => scores.flat().map(Number)))),
};
writeFileSync(join(PACKAGE_ROOT, 'world', 'ngrams.json'), `${JSON.stringify(model)}\n`);
