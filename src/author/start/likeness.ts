/** Tells whether two sites, perhaps in two languages, use their words for the same thing. */
import { distance } from 'fastest-levenshtein';
import { groupBy } from '../../common/group-by.ts';
import { foldText } from '../../query/comparable.ts';
import { idOf } from '../wording.ts';
import type { Observation } from './observation.ts';

const MIN_COGNATE_LENGTH = 5;
const MAX_DIFFERENCE = 0.3;

/** Without the letters that languages swap in the words that they share. */
export const wordsOf = (text: string): string[] =>
  idOf(foldText(text)).replaceAll('k', 'c').replaceAll('y', 'i').replaceAll('ph', 'f').split('-');

/** As "Katamaran" and "catamaran" are, or "fibreglass" and "fiberglass". */
export const areCognates = (a: string, b: string): boolean =>
  a === b ||
  (Math.min(a.length, b.length) >= MIN_COGNATE_LENGTH &&
    !/\d/.test(a + b) &&
    distance(a, b) <= Math.max(a.length, b.length) * MAX_DIFFERENCE);

/** One of a column's distinct values. */
export interface Spelling {
  words: string[];
  observations: Observation[];
}

export const spellingsOf = (observations: Observation[]): Spelling[] =>
  [...groupBy(observations, ({ text, english }) => idOf(english ?? text))].map(([id, found]) => ({
    words: wordsOf(id),
    observations: found,
  }));

export const meanTheSame = (a: Spelling, b: Spelling): boolean =>
  a.words.length === b.words.length && a.words.every((word, index) => areCognates(word, b.words[index]));

/** By each term's id, what spells it. Two spellings on one page are two terms, however alike. */
export function termsOf(observations: Observation[]): Map<string, Observation[]> {
  const isEnglish = ({ observations: [first] }: Spelling): number => +(first.language === 'en' || !!first.english);
  const terms: Spelling[] = [];
  for (const spelling of spellingsOf(observations).sort((a, b) => isEnglish(b) - isEnglish(a))) {
    const pages = new Set(spelling.observations.map(({ page }) => page));
    const same = terms.find(
      (term) => meanTheSame(term, spelling) && !term.observations.some(({ page }) => pages.has(page)),
    );
    if (same) same.observations = same.observations.concat(spelling.observations);
    else terms.push(spelling);
  }
  const entries = terms.map(({ observations: found }) => [idOf(found[0].english ?? found[0].text), found] as const);
  return new Map(entries.sort(([a], [b]) => a.localeCompare(b)));
}
