import { expect, test, vi } from 'vitest';
import { jsonLog } from './log.ts';

test.each([
  'postgres://ann:sesame@db.example/shop refused',
  'https://ann:a@sesame@search.example/',
  'https://shop.example/list?page=2&access_token=sesame#top',
  'https://shop.example/list;jsessionid=sesame',
  'Authorization: Bearer sesame',
  'the service said: wrong key "open-sesame"',
])('a log hides the secret in %s', (text) => {
  vi.stubEnv('POLYGLEAN_EXTRACTOR_TOKEN', 'open-sesame');
  const lines: string[] = [];
  jsonLog((line) => lines.push(line)).error(text, { nested: [{ text }] });
  vi.unstubAllEnvs();
  expect(JSON.parse(lines[0])).toMatchObject({ level: 'error', message: expect.stringContaining('***') });
  expect(lines[0]).not.toContain('sesame');
});

test('a warning that repeats is written once, and each entry stays on its line', () => {
  const lines: string[] = [];
  const log = jsonLog((line) => lines.push(line));
  for (const message of ['down\nagain', 'down\nagain', 'other']) log.warn(message);
  expect(lines.map((line) => line.split('\n').length)).toEqual([2, 2]);
});
