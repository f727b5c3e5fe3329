import { groupBy } from '../../common/group-by.ts';
import { ShippedVocabulary } from '../translate/vocabulary.ts';
import type { Observation } from './observation.ts';

const MAX_TRANSLATED_LENGTH = 30;

const labelOf = ({ label, counter }: Observation): string | undefined => label ?? counter;

const wordOf = ({ type, like, text, column }: Observation): string | undefined =>
  type === 'text' && !like && column !== 'titleName' && text.length <= MAX_TRANSLATED_LENGTH ? text : undefined;

async function inEnglish(
  texts: (string | undefined)[],
  kind: 'label' | 'value',
  language: string,
): Promise<Map<string | undefined, string>> {
  const phrases = [...new Set(texts)].filter((text) => text !== undefined).map((text) => ({ text, kind, domain: '' }));
  const answers = await new ShippedVocabulary().translate(phrases, language, 'en');
  return new Map(phrases.map(({ text }, index) => [text, answers[index][0]]));
}

/** Notes what the shipped vocabulary knows the labels and words of other languages to mean. */
export async function addEnglish(observations: Observation[]): Promise<void> {
  for (const [language, found] of groupBy(observations, (one) => one.language)) {
    if (language === 'en') continue;
    const labels = await inEnglish(found.map(labelOf), 'label', language);
    const words = await inEnglish(found.map(wordOf), 'value', language);
    for (const one of found) {
      one.englishLabel = labels.get(labelOf(one));
      one.english = words.get(wordOf(one));
    }
  }
}
