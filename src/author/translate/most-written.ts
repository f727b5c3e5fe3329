import type { Domain } from '../../ontology/types.ts';
import type { Draft } from '../files/draft.ts';
import { rowsOf, spokenAmong, wordsAt } from '../wording.ts';
import { markAt } from './marks.ts';

/** The language in which people wrote the most entries. */
export function mostWritten(draft: Draft, domain: Domain): string | undefined {
  const counts = spokenAmong(draft.lexiconFiles.keys()).map((language) => {
    const [lexicon, file] = [draft.ownLexicon(domain, language), draft.yaml(draft.lexiconFile(language))];
    const written = rowsOf(domain).filter(({ path }) => wordsAt(lexicon, path).length > 0 && !markAt(file, path));
    return { language, count: written.length + (language === 'en' ? 0.5 : 0) };
  });
  return counts.sort((a, b) => b.count - a.count)[0]?.language;
}
