import { nameOf } from '../../lib/format.ts';
import { LANGUAGE_NAMES } from '../../lib/languages.ts';
import { t } from '../../lib/messages.ts';
import { settings } from '../../lib/settings.ts';
import type { Option } from '../../ui/index.ts';

export const languageLabel = (tag: string): string =>
  tag === 'mul' ? t('editor.everyLanguage') : nameOf('language', tag);

/** The app's languages and some more, by name. */
export function languageOptions(more: string[] = []): Option[] {
  return [...new Set([...Object.keys(LANGUAGE_NAMES), ...more])]
    .map((value) => ({ value, label: languageLabel(value) }))
    .sort((a, b) => a.label.localeCompare(b.label, settings().language));
}
