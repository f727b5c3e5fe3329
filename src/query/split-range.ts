import type { Attribute } from '../ontology/types.ts';
import type { Phrase } from './query-error.ts';
import { JOINED } from './scripts.ts';
import { spellingKey, type Vocabulary } from './vocabulary.ts';
import type { Writer } from './writer.ts';

const MAX_JOINED_LENGTH = 2;

/** Where a word may stand between two numbers: one or two words with spaces around, or a few letters of a joined script. */
function* wordPlaces(text: string): Generator<[start: number, end: number]> {
  const [first, last] = [text.search(/\d/), text.search(/\d\D*$/)];
  for (let start = first + 1; start < last; start++) {
    if (JOINED.test(text[start]!))
      for (let length = MAX_JOINED_LENGTH; length > 0; length--) yield [start, start + length];
    else if (text[start - 1] === ' ') {
      const [, one = '', two = ''] = /^(\D\S*)(?= )( \D\S*(?= ))?/.exec(text.slice(start, last)) ?? [];
      // Arabic joins its "and" to the number.
      if (/^\p{sc=Arabic}\d/u.test(text.slice(start))) yield [start, start + 1];
      if (two) yield [start, start + one.length + two.length];
      if (one) yield [start, start + one.length];
    }
  }
}

/** Cuts "2015..2018", "5-10k", "5 to 10" or 5万到10万 into its ends, at a word of any language or `only` of these. */
export function splitRange(
  attribute: Attribute | undefined,
  { text, start, end }: Phrase,
  writer: Writer,
  only?: Vocabulary,
): [Phrase, Phrase] | undefined {
  if (attribute?.ownType?.read(text) !== undefined) return undefined;
  const endsAround = (markStart: number, markEnd: number): [Phrase, Phrase] | undefined => {
    const [from, to] = [text.slice(0, markStart).trimEnd(), text.slice(markEnd).trimStart()];
    if (!from || !to) return undefined;
    return [
      { text: from, start, end: start + from.length },
      { text: to, start: end - to.length, end },
    ];
  };
  const signs = attribute?.type === 'date' ? /\.{2,3}|[…–—~〜]| - /g : /\.{2,3}|[…–—~〜]|(?<=\S ?)-/g;
  for (const { 0: sign, index } of text.matchAll(signs)) {
    const ends = endsAround(index, index + sign.length);
    if (ends) return ends;
  }
  const places = [...wordPlaces(text)];
  const placeIn = (vocabulary: Vocabulary): [number, number] | undefined =>
    places.find((place) => {
      const key = spellingKey(text.slice(...place));
      const isAnd = vocabulary.operators.startingWith(key).some(({ operator }) => operator === 'and');
      return isAnd || vocabulary.meanings('cues', key).includes('range');
    });
  const place = only ? placeIn(only) : writer.lookUp(placeIn);
  return place && endsAround(...place);
}
