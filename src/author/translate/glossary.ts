import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../ontology/package-root.ts';
import { inScript } from './opencc.ts';

/** The words of each row of `world/glossary.txt` in one language. Empty for a language that it lacks. */
export async function glossaryColumn(language: string): Promise<string[][]> {
  if (language === 'zh-Hant')
    return Promise.all((await glossaryColumn('zh-Hans')).map((words) => inScript(words, language)));
  const [head, ...rows] = readFileSync(join(PACKAGE_ROOT, 'world', 'glossary.txt'), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => line.split('|'));
  const column = head.indexOf(language);
  return column < 0 ? [] : rows.map((cells) => cells[column].split(','));
}
