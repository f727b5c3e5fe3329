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

/** The first of a browser's languages that the app speaks. */
export function chooseLanguage(wanted: readonly string[]): string {
  const tags = wanted.map((tag) => {
    const { language, script } = new Intl.Locale(tag).maximize();
    return language === 'zh' ? `zh-${script}` : language;
  });
  return tags.find((tag) => tag in LANGUAGE_NAMES) ?? 'en';
}
