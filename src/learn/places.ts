/** Where labelled values stand in a page's text. */
import { readValues } from '../extract/assign/values.ts';
import { wordsOf } from '../extract/assign/words.ts';
import type { Reading } from '../extract/reading.ts';
import type { Value } from '../extract/types.ts';
import { isMidWord, isWorded, recognize } from '../extract/wrappers/items.ts';
import type { Notation } from '../extract/wrappers/types.ts';
import { firstAbove, type Tree } from '../page/tree.ts';
import { classAt, essence, foldAt, UNSPACED } from '../recognize/characters.ts';
import type { Role } from '../recognize/vocabulary.ts';
import { agreement } from './agreement.ts';
import type { Span } from './corpus.ts';

/** A range of the visible text. */
export type Range = [start: number, end: number];

const FACTORS = [1000, 10_000, 100_000, 1_000_000];

/** The visible text within a span of the HTML, without the space around it. Undefined where there is none. */
export function rangeOf({ text, textSources, markup }: Tree, span: Span): Range | undefined {
  let [start, end] = markup.range(span).map((position) => firstAbove(textSources, position - 1));
  while (start < end && /\s/.test(text[start])) start++;
  while (start < end && /\s/.test(text[end - 1])) end--;
  return start < end ? [start, end] : undefined;
}

/** The value that a range of text gives an attribute. */
export function readRange(reading: Reading, role: Role, [start, end]: Range): Value | undefined {
  const { attribute } = role;
  const words = wordsOf(reading.tree.text.slice(start, end));
  if (isWorded(attribute) && !attribute.names) return words;
  const { amounts } = reading.mentions;
  // A selection may leave out the sign before a number.
  const from = amounts.endBefore(start) > start ? amounts.starts[amounts.from(start) - 1] : start;
  const found = recognize(reading, role, from, end, { isBare: true })[0];
  if (attribute.names) return found && found.end >= end && found.start <= start ? found.value : words;
  return found?.value ?? attribute.terms.find(({ id }) => essence(id) === essence(words))?.id;
}

/** What must be known of a site for a number that it shows to mean this value. */
export function notationsFor(value: Value): Notation[] {
  if (typeof value === 'string') return [{}];
  const { currency, period, unit } = Object(value) as Notation;
  const supplied = unit ? [{}, { unit }] : currency ? [{}, { period }, { currency }, { currency, period }] : [{}];
  const scales = [{}, { isBare: true }, ...FACTORS.map((factor) => ({ isBare: true, factor }))];
  return scales.flatMap((scale) => supplied.map((one) => ({ ...scale, ...one })));
}

/** Every place within a range that states one of the answers. */
export function findAnswers(reading: Reading, role: Role, answers: Value[], [start, end]: Range): Range[] {
  const { attribute } = role;
  const isRight = ({ value }: { value: Value }): boolean =>
    agreement(attribute, answers, value, reading.knowledge.ontology) === 1;
  if (typeof answers[0] !== 'string') {
    for (const notation of answers.flatMap(notationsFor)) {
      const found = recognize(reading, role, start, end, notation).filter(isRight);
      if (found.length > 0) return found.map((one) => [one.start, one.end]);
    }
    return [];
  }
  const written = answers.map((answer) => findWords(reading.tree.text, String(answer), start, end));
  const spelled = readValues(reading, reading.mentions, role, start, end).filter(isRight);
  if (spelled.length > 0 && attribute.type !== 'text') return spelled.map((one) => [one.start, one.end]);
  return written.find((ranges) => ranges.length > 0) ?? spelled.map((one) => [one.start, one.end]);
}

/** Finds whole words, whatever their case, spaces and marks. */
function findWords(text: string, words: string, start: number, end: number): Range[] {
  const wanted = essence(words);
  const positions: number[] = [];
  let letters = '';
  for (let at = start; at < end; at++) {
    if (classAt(text, at) > UNSPACED) continue;
    positions.push(at);
    letters += String.fromCharCode(foldAt(text, at));
  }
  const [opening, closing] = [/^[^\p{L}\p{N}]*/u.exec(words)![0], /[^\p{L}\p{N}]*$/u.exec(words)![0]];
  const ranges: Range[] = [];
  for (let at = wanted ? letters.indexOf(wanted) : -1; at >= 0; at = letters.indexOf(wanted, at + 1)) {
    const [from, to] = [positions[at], positions[at + wanted.length - 1] + 1];
    if (isMidWord(text, from) || isMidWord(text, to)) continue;
    ranges.push([
      text.endsWith(opening, from) ? from - opening.length : from,
      text.startsWith(closing, to) ? to + closing.length : to,
    ]);
  }
  return ranges;
}
