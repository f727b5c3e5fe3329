/** The words of a plain search that are not themselves searched for: "cars with …", "in Berlin", "without balcony". */
import { foldName } from './comparable.ts';
import { namesTerm, placeTest } from './free-text.ts';
import { namedPlace } from './place-name.ts';
import type { Test } from './syntax.ts';
import type { Tokens } from './tokens.ts';
import { spellingKey } from './vocabulary.ts';
import type { Writer } from './writer.ts';

const MAX_NAME_WORDS = 4;

/** Few ads say "cars", and "with" or "in" only by chance. */
export function isFiller(word: string, writer: Writer): boolean {
  if (namesTerm(word, writer)) return false;
  if (writer.says('linkers', word) || writer.says('placeWords', word)) return true;
  const folded = foldName(word);
  return [writer.domain.name, writer.wording.domainName]
    .map(foldName)
    .some((name) => name === folded || (folded.length > 2 && name.slice(0, -1) === folded));
}

/** "in Berlin", "in the Netherlands". The length is in tokens. */
export function placeAhead(tokens: Tokens, writer: Writer): { test: Test; length: number } | undefined {
  if (tokens.peek().kind !== 'word' || !writer.says('placeWords', tokens.peek().text)) return undefined;
  for (const start of writer.says('linkers', tokens.peek(1).text) ? [1, 2] : [1]) {
    for (let words = tokens.wordsAt(start, MAX_NAME_WORDS); words > 0; words--) {
      const { text } = tokens.phrase(words, start);
      const place = namesTerm(text, writer) ? undefined : namedPlace(text, writer.ontology.gazetteer());
      const test = place && (place.isWellKnown || /^\p{Lu}/u.test(text)) && placeTest(text, place, writer);
      if (test) return { test, length: start + words };
    }
  }
  return undefined;
}

/** "without" negates only a term: "no accidents" is what an ad says. */
export function negatesTerm(tokens: Tokens, writer: Writer): boolean {
  if (!writer.own.meanings('cues', spellingKey(tokens.peek().text)).includes('negation')) return false;
  const lengths = Array.from({ length: tokens.wordsAt(1, MAX_NAME_WORDS) }, (_, last) => last + 1);
  return tokens.peek().kind === 'word' && lengths.some((length) => namesTerm(tokens.phrase(length, 1).text, writer));
}

const AMOUNT_WORDS = ['currencies', 'units', 'multipliers', 'periods', 'durations', 'months'] as const;

/** A term that can be no part of an amount or a date. */
const isOnlyTerm = (word: string, writer: Writer): boolean =>
  /^\p{L}{2}/u.test(word) &&
  namesTerm(word, writer) &&
  !AMOUNT_WORDS.some((kind) => writer.own.meanings(kind, spellingKey(word)).length > 0);

/** How many of the `length` tokens from `start` on stand before the first such term. */
export function lengthBeforeTerm(tokens: Tokens, length: number, writer: Writer, start = 0): number {
  for (let ahead = 1; ahead < length; ahead++) if (isOnlyTerm(tokens.peek(start + ahead).text, writer)) return ahead;
  return length;
}
