/** Each in its own words, as a picker shows it. */
export const LANGUAGE_NAMES: Record<string, string> = {
  id: 'Bahasa Indonesia',
  cs: 'Čeština',
  de: 'Deutsch',
  en: 'English',
  es: 'Español',
  fr: 'Français',
  it: 'Italiano',
  nl: 'Nederlands',
  pl: 'Polski',
  pt: 'Português',
  vi: 'Tiếng Việt',
  tr: 'Türkçe',
  el: 'Ελληνικά',
  ru: 'Русский',
  uk: 'Українська',
  ar: 'العربية',
  ko: '한국어',
  ja: '日本語',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
};

export const directionOf = (language: string): 'ltr' | 'rtl' => (language === 'ar' ? 'rtl' : 'ltr');

function languageOf(tag: string): string {
  const { language, script } = new Intl.Locale(tag).maximize();
  return language === 'zh' ? `zh-${script}` : language;
}

/** The first of a browser's languages that the app speaks. */
export const chooseLanguage = (wanted: readonly string[]): string =>
  wanted.map(languageOf).find((tag) => tag in LANGUAGE_NAMES) ?? 'en';

/** A language with the region that the browser gives it, which decides the usual currency, units and date order. */
export function localeOf(language: string, wanted: readonly string[]): string {
  // The API takes no variant, as in en-GB-oxendict.
  const locale = new Intl.Locale(wanted.find((tag) => languageOf(tag) === language) ?? language);
  return [locale.language, locale.script, locale.region].filter(Boolean).join('-');
}
