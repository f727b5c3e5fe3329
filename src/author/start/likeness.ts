/** Tells whether two sites, perhaps in two languages, use their words for the same thing. */
import { distance } from 'fastest-levenshtein';
import { groupBy } from '../../common/group-by.ts';
import { foldText } from '../../query/comparable.ts';
import { ShippedVocabulary } from '../translate/vocabulary.ts';
import { idOf } from '../wording.ts';
import type { Observation } from './observation.ts';

const MIN_COGNATE_LENGTH = 5;
const MAX_DIFFERENCE = 0.3;
const MAX_TRANSLATED_LENGTH = 30;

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

/** Notes what the shipped vocabulary knows the labels and words of other languages to mean. */
export async function addEnglish(observations: Observation[]): Promise<void> {
  for (const [language, found] of groupBy(observations, (one) => one.language)) {
    if (language === 'en') continue;
    const translate = async (
      kind: 'label' | 'value',
      textOf: (one: Observation) => string | undefined,
    ): Promise<Map<string | undefined, string>> => {
      const texts = [...new Set(found.flatMap((one) => textOf(one) ?? []))];
      const answers = await new ShippedVocabulary().translate(
        texts.map((text) => ({ text, kind, domain: '' })),
        language,
        'en',
      );
      return new Map(texts.map((text, index) => [text, answers[index][0]]));
    };
    const wordOf = ({ type, like, text, column }: Observation): string | undefined =>
      type === 'text' && !like && column !== 'titleName' && text.length <= MAX_TRANSLATED_LENGTH ? text : undefined;
    const [labels, values] = [
      await translate('label', (one) => one.label ?? one.counter),
      await translate('value', wordOf),
    ];
    for (const one of found) {
      one.englishLabel = labels.get(one.label ?? one.counter);
      one.english = values.get(wordOf(one));
    }
  }
}
