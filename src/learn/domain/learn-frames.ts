/**
 * WHISK (Soderland) for values in running text. From each value that no pattern finds yet it forms the patterns that
 * would, keeps the one of the least Laplacian error on all records, and writes it as a data frame.
 */

import { groupBy } from '../../common/group-by.ts';
import { best } from '../../common/statistics.ts';
import type { Quantity } from '../../extract/types.ts';
import { compilePattern } from '../../ontology/pattern.ts';
import { essence } from '../../recognize/characters.ts';
import { textForFrames } from '../../recognize/frames.ts';
import type { Range } from '../places.ts';
import type { Addition } from './additions.ts';
import type { Statement } from './statements.ts';

const MAX_SEEDS = 40;
const MAX_FRAMES = 8;
const MAX_TERMS = 2;
const MAX_VALUE_LENGTH = 40;
const MIN_RIGHT = 3;
const MAX_ERROR = 0.25;
const NUMBER = '\\d+(?:[.,]\\d+)?';
const TERM = / *(?:\d+(?:[.,]\d+)?|[\p{L}\p{M}]+|\S)/gu;

interface Case {
  text: string;
  /** What a pattern may take from it. */
  isRight(words: string): boolean;
  /** The value, where it stands in running text. */
  seed?: Range;
}

export function learnFrames(statements: Statement[]): Addition[] {
  const patterned = statements.filter(({ role: { attribute } }) =>
    attribute.type === 'text' ? !attribute.role && !attribute.shared : ['number', 'quantity'].includes(attribute.type),
  );
  return [...groupBy(patterned, ({ role }) => role.attribute.name)].flatMap(([attribute, all]) => {
    // Codes are written alike in every language. The words around a number are not.
    const isText = all[0].role.attribute.type === 'text';
    return [...groupBy(all, ({ page }) => (isText ? 'mul' : page.language))].flatMap(([language, own]) =>
      induce(own.map(caseOf), isText).map((text): Addition => ({ kind: 'frames', attribute, language, text })),
    );
  });
}

function caseOf({ around, role, text: [start, end], answers, ranges, isRecognized }: Statement): Case {
  const { tree } = around.reading;
  const { type, units } = role.attribute;
  const numbers = answers.map((one) =>
    type === 'quantity' ? (one as Quantity).unit === units[0] && (one as Quantity).value : one,
  );
  const isRight = (words: string): boolean =>
    type === 'text'
      ? answers.some((one) => essence(String(one)) === essence(words))
      : numbers.includes(Number(words.replace(',', '.')));
  const text = textForFrames(tree.text.slice(start, end)).replace(/\d{20,}/g, (digits) => '#'.repeat(digits.length));
  const seeds = ranges.flatMap(([from, to]): Range[] => {
    const words = text.slice(from - start, to - start);
    const value = type === 'text' ? words : (/\d+(?:[.,]\d+)?/.exec(words)?.[0] ?? '');
    const at = from - start + words.indexOf(value);
    return from >= start && value && value.length <= MAX_VALUE_LENGTH && isRight(value)
      ? [[at, at + value.length]]
      : [];
  });
  return { text, isRight, seed: isRecognized ? undefined : seeds[0] };
}

function induce(cases: Case[], isText: boolean): string[] {
  const frames: string[] = [];
  const tried = new Set<string>();
  let open = cases.filter(({ seed }) => seed);
  for (let seeds = 0; open.length > 0 && seeds < MAX_SEEDS && frames.length < MAX_FRAMES; seeds++) {
    const trials = patternsFor(open[0], isText)
      .filter((source) => !tried.has(source))
      .map((source) => {
        tried.add(source);
        // Only a long run of digits could slow these patterns in the native engine, and the cases have none.
        const pattern = compilePattern(source, { ignoreCase: true, trusted: true });
        const [right, wrong] = [new Set<Case>(), new Set<Case>()];
        for (const one of cases) {
          const [match] = pattern.matches(one.text);
          if (match) (one.isRight(one.text.slice(match.groupStart, match.groupEnd)) ? right : wrong).add(one);
        }
        return {
          source,
          right,
          error: (wrong.size + 1) / (right.size + wrong.size + 1),
          gain: open.filter((one) => right.has(one)).length,
        };
      });
    const good = trials.filter(({ error, gain }) => error <= MAX_ERROR && gain >= MIN_RIGHT);
    const winner = best(good, ({ error, gain, source }) => gain * (1 - error) ** 2 - source.length / 1000);
    if (winner) frames.push(winner.source);
    const rest = open.slice(1).filter((one) => !winner?.right.has(one));
    // The next seed comes from further on, so that one site does not use them all up.
    open = [...rest.slice(rest.length / 3), ...rest.slice(0, rest.length / 3)];
  }
  return frames;
}

const escaped = (words: string): string => words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

function termPattern(term: string): string {
  const words = term.trim();
  return (term === words ? '' : ' ?') + (/^\d/.test(words) ? NUMBER : escaped(words));
}

/** From the most exact to the most general: with its digits free, and then its closing letters too. */
function slotsFor(words: string): string[] {
  const digitsFree = escaped(words).replace(/\d+/g, ({ length }) =>
    length === 1 ? '\\d' : `\\d{${Math.max(2, length - 1)},${length + 1}}`,
  );
  const loose = digitsFree.replace(/[- ]/g, '[- ]?').replace(/(\\d(?:\{\d+,\d+\})?)[a-z]{0,3}$/i, '$1[a-z]{0,3}');
  return [...new Set([digitsFree, loose])];
}

function patternsFor({ text, seed }: Case, isText: boolean): string[] {
  const [start, end] = seed!;
  const words = text.slice(start, end);
  const line = text.slice(Math.max(text.lastIndexOf('\n', start) + 1, start - 60), start);
  const [left, right] = [line, text.slice(end, end + 60).split('\n', 1)[0]].map((side) => side.match(TERM) ?? []);
  const edge = (character: string | undefined): string => (/\w/.test(character ?? '') ? '\\b' : '');
  const slots = isText ? [...slotsFor(words), '[\\p{L}\\d-]{2,20}'] : [NUMBER];
  const patterns: string[] = [];
  for (let before = 0; before <= Math.min(MAX_TERMS, left.length); before++) {
    for (let after = 0; after <= Math.min(MAX_TERMS, right.length); after++) {
      const opening = left.slice(left.length - before).map((term, index) => (index === 0 ? term.trim() : term));
      const closing = right.slice(0, after).map((term, index) => (index === 0 && !isText ? ` ${term}` : term));
      const hasWord = /\p{L}/u.test(opening.join('') + closing.join(''));
      const prefix =
        edge((opening[0] ?? words)[0]) +
        opening.map(termPattern).join('') +
        (before > 0 && line.endsWith(' ') ? ' ?' : '');
      const suffix = closing.map(termPattern).join('') + edge((closing.at(-1) ?? words).at(-1));
      for (const slot of slots) {
        const isTelling = isText && slot !== slots.at(-1) && /\p{L}/u.test(words);
        if (hasWord || isTelling) patterns.push(`${prefix}(${slot})${suffix}`);
      }
    }
  }
  return patterns;
}
