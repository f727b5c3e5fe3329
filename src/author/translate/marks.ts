/**
 * A machine-made entry ends in a comment such as `# machine-made: vocabulary [3fa2c1.9be0]`. The first code stands for
 * the entry's words, so a person who changes them has made it theirs. The second stands for what was translated.
 */
import { createHash } from 'node:crypto';
import { type Path, valueAt, wordsIn } from '../files/data.ts';
import type { YamlText } from '../files/yaml-text.ts';

const MARK = /# machine-made: ([^[#]*) \[([\da-f]{6})\.([\da-f]{4})\] */;

export interface Mark {
  translators: string[];
  source: string;
}

const codeOf = (words: string[]): string => createHash('sha256').update(words.join('\n')).digest('hex').slice(0, 6);

export const sourceCode = (words: string[]): string => codeOf(words).slice(0, 4);

/** Nothing where a person wrote or changed the entry. */
export function markAt(lexicon: YamlText, path: Path): Mark | undefined {
  const [, translators, code, source] = MARK.exec(lexicon.commentAt(path)) ?? [];
  const isIntact = code !== undefined && code === codeOf(wordsIn(valueAt(lexicon.data, path)));
  return isIntact ? { translators: translators.split(', '), source } : undefined;
}

export const withoutMark = (comment: string): string => comment.replace(MARK, '');

export function withMark(comment: string, words: string[], { translators, source }: Mark): string {
  const names = translators.map((name) => name.replace(/[^\p{L}\p{N}]+/gu, '-')).join(', ');
  return `# machine-made: ${names} [${codeOf(words)}.${source}] ${withoutMark(comment)}`.trimEnd();
}
