import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { buildForTest } from '../../testing/built-package.ts';
import { folderWith } from '../../testing/folders.ts';

const BLOCK = /(?:`([^`\n]+)`:\n\n)?```(sh|yaml|text)\n(.*?)```/gs;
const squeezed = (text: string) => text.replace(/[^\S\n]+/g, ' ');

test('docs/new-domain.md works as it is written', { timeout: 240_000 }, async () => {
  const build = await buildForTest();
  onTestFinished(() => rmSync(build, { recursive: true }));
  const cwd = folderWith();
  cpSync('samples/motorcycles', join(cwd, 'pages'), { recursive: true });
  const run = (line: string) => {
    const [, ...words] = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
    return execFileSync(process.execPath, [join(build, 'dist/cli.js'), ...words], {
      cwd,
      env: {},
      encoding: 'utf8',
      stdio: 'pipe',
    });
  };

  let output = '';
  for (const [, file, kind, body] of readFileSync('docs/new-domain.md', 'utf8').matchAll(BLOCK)) {
    const lines = body.trimEnd().split('\n');
    if (kind === 'yaml') writeFileSync(join(cwd, file), body);
    else if (kind === 'sh') output = lines.map(run).join('');
    else for (const line of lines) expect.soft(squeezed(output)).toContain(squeezed(line));
  }

  const records = run('polyglean query motorcycles')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const isWhole = ({ fields }) =>
    ['make', 'year', 'price', 'mileage', 'engine', 'type', 'colour', 'place'].every((name) => fields[name]);
  const count = (language: string) =>
    records.filter((record) => record.language === language && isWhole(record)).length;
  expect(['en', 'de', 'zh-Hans'].map(count)).toEqual([8, 6, 6]);
});
