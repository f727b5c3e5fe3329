import { chooseLanguage, directionOf, LANGUAGE_NAMES, localeOf } from './languages.ts';
import { loadMessages } from './messages.ts';
import { sharedState } from './shared-state.ts';

/** What this browser remembers. When any changes, the whole app renders again. */
export interface Settings {
  language: string;
  /** Without one, the profile's or the language's usual one. So too for `units`. */
  currency?: string;
  /** Such as "mi,sqft". */
  units?: string;
  /** Without one, the system's. */
  theme?: 'light' | 'dark';
  profile?: string;
}

const KEY = 'polyglean.settings';
const state = sharedState<Settings>({ language: chooseLanguage(navigator.languages) });
let wanted = state.get();

export const settings: () => Settings = state.get;
export const useSettings: () => Settings = state.use;

export const locale = (): string => localeOf(settings().language, navigator.languages);

export async function changeSettings(change: Partial<Settings>): Promise<void> {
  wanted = { ...wanted, ...change };
  if (!(wanted.language in LANGUAGE_NAMES)) wanted.language = 'en';
  const next = wanted;
  const speak = await loadMessages(next.language);
  if (next !== wanted) return;
  speak();
  const root = document.documentElement;
  root.lang = next.language;
  root.dir = directionOf(next.language);
  root.dataset.theme = next.theme ?? 'system';
  state.set(next);
  withStorage((storage) => storage.setItem(KEY, JSON.stringify(next)));
}

export function restoreSettings(): Promise<void> {
  return changeSettings(withStorage((storage) => JSON.parse(storage.getItem(KEY) ?? '{}')) ?? {});
}

/** A browser may forbid storage. Settings then last as long as the tab. */
export function withStorage<T>(
  use: (storage: Storage) => T,
  kind: 'localStorage' | 'sessionStorage' = 'localStorage',
): T | undefined {
  try {
    return use(window[kind]);
  } catch {
    return undefined;
  }
}
