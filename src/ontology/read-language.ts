import type { World } from './catalog.ts';
import { languageSchema } from './schema.ts';
import type { Language } from './types.ts';
import { YamlFile } from './yaml-file.ts';

export function readLanguage(path: string, tag: string, allTags: string[], world: World): Language {
  const file = new YamlFile(path, languageSchema);
  const empty = {
    borrows: [],
    numbers: {},
    multipliers: {},
    currencies: {},
    units: {},
    periods: {},
    durations: {},
    cues: {},
  };
  const language: Language = { tag, ...empty, ...file.data };
  const checkKeys = (
    section: 'numbers' | 'multipliers' | 'currencies' | 'units',
    isKnown: (key: string) => boolean,
    cause: string,
  ): void => {
    for (const key of Object.keys(language[section])) if (!isKnown(key)) file.report([section, key], cause);
  };
  checkKeys('numbers', (key) => Number.isFinite(Number(key)), 'expected a number as the key');
  checkKeys('multipliers', (key) => Number(key) > 0, 'expected a number above 0 as the key');
  checkKeys(
    'currencies',
    (key) => Object.hasOwn(world.rates, key),
    'unknown currency; expected an ISO 4217 code that world/rates.json lists',
  );
  checkKeys(
    'units',
    (key) => Object.hasOwn(world.units, key),
    `unknown unit; the units are ${Object.keys(world.units).join(', ')}`,
  );
  for (const other of language.borrows)
    if (!allTags.includes(other)) file.report(['borrows'], `there is no language file for "${other}"`);
  file.throwProblems();
  return language;
}
