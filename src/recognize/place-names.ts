import { DIGIT, JOINER, kindAt, LOWER, UNSPACED, UPPER, walkName } from '../ontology/place-key.ts';
import type { Gazetteer, NameRow } from '../ontology/place-table.ts';

/** A stretch of text and everything that the gazetteer knows by that name. */
export interface NameMatch {
  start: number;
  end: number;
  names: NameRow[];
}

/** Two characters inside unspaced text are mostly an ordinary word, unless they name a place this large. */
export const FAMOUS_POPULATION: number = 1_000_000;

const isHangul = (code: number): boolean => code >= 0xac00 && code < 0xd7b0;
const isKatakana = (code: number): boolean => code >= 0x30a1 && code <= 0x30fc && code !== 0x30fb;

/** A run of Hangul or of katakana is one word, of which a place's name is often a chance part. */
function splitsWord(text: string, index: number): boolean {
  const before = text.charCodeAt(index - 1);
  const after = text.charCodeAt(index);
  return (isHangul(before) && isHangul(after)) || (isKatakana(before) && isKatakana(after));
}

/** The longest name at each word, without overlaps. Words in lower case start one only with `anyCase`. */
export function matchNames(text: string, gazetteer: Gazetteer, anyCase: boolean): NameMatch[] {
  const matches: NameMatch[] = [];
  let longest: NameMatch | undefined;
  let start = 0;
  const visit = (key: number, end: number): boolean => {
    if (!gazetteer.mayStartName(key)) return false;
    const names = splitsWord(text, end) ? undefined : gazetteer.names(key);
    if (names) longest = { start, end, names };
    return true;
  };

  let previous = JOINER;
  let previousEnd = 0;
  for (; start < text.length; start++) {
    const kind = kindAt(text, start);
    const isInsideRun = kind === UNSPACED && previous === UNSPACED && start !== previousEnd;
    const opensWord = kind === UNSPACED || (kind > DIGIT && (previous < DIGIT || previous === UNSPACED));
    previous = kind;
    if (!opensWord || (kind === LOWER && !anyCase) || (isInsideRun && splitsWord(text, start))) continue;
    longest = undefined;
    walkName(text, start, visit);
    const match = longest as NameMatch | undefined;
    if (!match) continue;
    const isShort = match.end - start <= 2;
    const isCapitals = match.end - start <= 3 && kind === UPPER && kindAt(text, match.end - 1) === UPPER;
    match.names = match.names.filter(({ kind: nameKind, place }) => {
      if (nameKind === 'code') return isCapitals;
      // "SUV" is no town, but "USA" and "NYC" are places.
      if (isCapitals && place !== 0 && (nameKind !== 'main' || gazetteer.population(place) < FAMOUS_POPULATION))
        return false;
      return !(isInsideRun && isShort && place !== 0 && gazetteer.population(place) < FAMOUS_POPULATION);
    });
    if (match.names.length === 0) continue;
    matches.push(match);
    previousEnd = match.end;
    start = match.end - 1;
    previous = kindAt(text, start);
  }
  return matches;
}
