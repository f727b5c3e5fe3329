import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { chooseLanguage, LANGUAGE_NAMES } from './lib/languages.ts';
import { readMessages } from './read-messages.ts';

const FOLDER = join(import.meta.dirname, '../languages/interface');
const read = (language) => readMessages(readFileSync(join(FOLDER, `${language}.yaml`), 'utf8'));
const english = read('en');

const LITERAL = 0;
const namesIn = (parts) =>
  parts.flatMap(({ type, value, options = {} }) => [
    ...(type !== LITERAL && value ? [value] : []),
    ...Object.values(options).flatMap((option) => namesIn(option.value)),
  ]);

function placeholders(messages, language) {
  return Object.fromEntries(
    Object.entries(messages).map(([key, message]) => {
      const parts = new IntlMessageFormat(message, language, {}, { ignoreTag: true }).getAst();
      return [key, [...new Set(namesIn(parts))].sort()];
    }),
  );
}

describe.each(readdirSync(FOLDER).map((file) => file.replace('.yaml', '')))('%s', (language) => {
  test('is offered, compiles, and has the keys and placeholders of English', () => {
    expect(LANGUAGE_NAMES).toHaveProperty([language]);
    expect(placeholders(read(language), language)).toEqual(placeholders(english, 'en'));
  });
});

test('every key that the app names has a message', () => {
  const files = readdirSync(import.meta.dirname, { recursive: true }).filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  const source = files.map((file) => readFileSync(join(import.meta.dirname, file), 'utf8')).join('\n');
  const keys = [...source.matchAll(/(?:\bt\(|label: )'(\w+\.[\w.-]+)'/g)].map(([, key]) => key);
  expect(keys.length).toBeGreaterThan(10);
  expect(keys.filter((key) => !(key in english))).toEqual([]);
});

test.each([
  [['de-AT', 'en'], 'de'],
  [['zh-TW'], 'zh-Hant'],
  [['zh'], 'zh-Hans'],
  [['sv', 'pt-BR'], 'pt'],
  [['sv'], 'en'],
])('a browser that asks for %j gets %s', (wanted, language) => {
  expect(chooseLanguage(wanted)).toBe(language);
});
