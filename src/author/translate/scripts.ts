import { memoize } from '../../common/memoize.ts';

/** Where a language's script is not one of Unicode's. Japanese writes foreign names in kana. */
const UNICODE_SCRIPTS: Record<string, string> = { Hans: 'Hani', Hant: 'Hani', Jpan: 'Kana', Kore: 'Hang' };

export const scriptOf = (language: string): string => new Intl.Locale(language).maximize().script ?? 'Latn';

const letterOf = memoize((language) => {
  const script = scriptOf(language);
  return new RegExp(`\\p{sc=${UNICODE_SCRIPTS[script] ?? script}}`, 'u');
});

export const isInScriptOf = (name: string, language: string): boolean => letterOf(language).test(name);
