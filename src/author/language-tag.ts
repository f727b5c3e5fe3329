import { languageTag } from '../query/wording.ts';
import { AuthorError } from './errors.ts';

const NAMES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

export const languageName = (tag: string): string => NAMES.of(tag) ?? tag;

/** A language as lexicons are named: `de-AT` is `de`, and `zh` is `zh-Hans`. */
export function lexiconLanguage(written: string): string {
  try {
    const locale = new Intl.Locale(written.trim().replaceAll('_', '-'));
    if (locale.language === 'no') return 'nb';
    if (locale.language !== 'mul' && NAMES.of(locale.language)) return languageTag(locale.baseName);
  } catch {
    // A malformed tag gets the same message as an unknown one.
  }
  throw new AuthorError(`"${written}" is not a language's code, such as de, ja or zh-Hant.`);
}
