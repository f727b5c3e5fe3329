import { expect, test } from 'vitest';
import { codesOf } from '../page/code-units.ts';
import { FIND_SIZE, PhraseTable } from './phrase-table.ts';

function scan(table, text, visit) {
  const { values: found, length } = table.find(codesOf(text), text.length);
  for (let at = 0; at < length; at += FIND_SIZE) visit(found[at], found[at + 1], table.meanings(found[at + 2]));
}

function find(phrases, text) {
  const table = new PhraseTable();
  for (const phrase of phrases) table.add(phrase, phrase);
  const found = [];
  scan(table, text, (start, end) => found.push(text.slice(start, end)));
  return found;
}

test.each([
  ['whole words only', ['car'], 'scar cars car', ['car']],
  ['case, accents and width', ['coupé'], 'COUPE ｃｏｕｐｅ coupe\u0301', ['COUPE', 'ｃｏｕｐｅ', 'coupe\u0301']],
  ['separators alike', ['a b'], 'a-b a. b a\tb ab a\nb a -- b', ['a-b', 'a. b', 'a\tb']],
  ['a gap between letter and digit', ['X5'], 'X 5 x-5 X55', ['X 5', 'x-5']],
  ['a final stop', ['Zi.'], 'Zi 3 Zi.', ['Zi', 'Zi']],
  ['stems', ['Wohn*'], 'Wohn Wohnungen bewohnt', ['Wohn', 'Wohnungen']],
  ['longest first', ['a', 'a b c', 'b', 'a b'], 'a b c', ['a b c', 'a b', 'a', 'b']],
  ['scripts without spaces', ['中古車', '중고차'], '格安中古車情報 중고차를', ['中古車', '중고차']],
  ['signs', ['€', 'US$'], '5€ US$5', ['€', 'US$']],
  ['vowel points', ['سيارة'], 'سَيّارة', ['سَيّارة']],
  ['a Persian half space', ['پیش فروش'], 'پیش\u200cفروش', ['پیش\u200cفروش']],
])('%s', (_, phrases, text, expected) => expect(find(phrases, text)).toEqual(expected));

test('keeps every phrase and meaning as it grows', () => {
  const table = new PhraseTable();
  const phrases = Array.from({ length: 5000 }, (_, index) => `model ${index} gt`);
  for (const meaning of ['first', 'second']) for (const phrase of phrases) table.add(phrase, `${phrase} ${meaning}`);
  const found = [];
  scan(table, phrases.join('\n'), (_start, _end, meanings) => found.push(meanings));
  expect(found).toEqual(phrases.map((phrase) => [`${phrase} first`, `${phrase} second`]));
});
