import { distance } from 'fastest-levenshtein';
import { foldName } from './comparable.ts';
import type { Wording } from './wording.ts';

/** A piece of a query's text, and where it stands. */
export interface Phrase {
  text: string;
  start: number;
  end: number;
}

/** For a fault in an option, which has no place in the expression. */
export const NOWHERE = { start: -1, end: -1 };

/** A fault in a query. `start` and `end` give its place in the text, in UTF-16 code units. */
export class QueryError extends Error {
  override readonly name = 'QueryError';
  readonly start: number;
  readonly end: number;
  /** The nearest name, which can take the place of the text from `start` to `end`. */
  readonly suggestion?: string;

  constructor(message: string, { start, end }: Omit<Phrase, 'text'>, suggestion?: string) {
    super(message);
    this.suggestion = suggestion;
    this.start = start;
    this.end = end;
  }
}

/** The name that `typed` is most likely a slip for, if any is close. */
export function nearest(
  typed: string,
  names: Iterable<string>,
  fold: (name: string) => string = foldName,
): string | undefined {
  const wanted = foldName(typed);
  let best: string | undefined;
  let least = Math.max(2, wanted.length / 3) + 0.5;
  for (const name of names) {
    const folded = fold(name);
    if (Math.abs(folded.length - wanted.length) >= least) continue;
    const steps = distance(wanted, folded);
    if (steps < least && steps < wanted.length) [best, least] = [name, steps];
  }
  return best;
}

const MAX_CHOICES = 40;

/** Ends a message with the nearest name or, where none is near, the choices. */
export function unknownName(
  wording: Wording,
  message: string,
  at: Omit<Phrase, 'text'>,
  suggestion: string | undefined,
  choices: string[],
): QueryError {
  const names = [...choices.slice(0, MAX_CHOICES), ...(choices.length > MAX_CHOICES ? ['…'] : [])].join(', ');
  const help = suggestion
    ? wording.message('didYouMean', { name: suggestion })
    : wording.message('chooseFrom', { names });
  return new QueryError(`${message} ${help}`, at, suggestion);
}
