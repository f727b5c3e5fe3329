import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked, type Token } from 'marked';
import { PACKAGE_ROOT } from '../../src/ontology/package-root.ts';

export interface Block {
  language: string;
  /** The word after the language in the fence. docs/development.md lists what it may say. */
  role?: string;
  text: string;
}

/** By their paths in the repository. */
export const PAGES: string[] = [
  ...['README.md', 'CHANGELOG.md', 'corpus/README.md', 'world/README.md'],
  ...readdirSync(join(PACKAGE_ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

export const textOf = (page: string): string => readFileSync(join(PACKAGE_ROOT, page), 'utf8');

/** All tokens of some Markdown, nested ones too, in reading order. */
export function tokensOf(markdown: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(markdown), (token) => void tokens.push(token));
  return tokens;
}

export function blocksOf(page: string): Block[] {
  return tokensOf(textOf(page)).flatMap((token) => {
    if (token.type !== 'code') return [];
    const [language, role] = (token.lang ?? '').split(' ');
    return { language, role, text: token.text };
  });
}

export const namesFile = ({ role }: Block): boolean => role?.includes('.') === true;

/** The files that a page has its reader write. */
export const filesOf = (page: string): Record<string, string> =>
  Object.fromEntries(blocksOf(page).flatMap((block) => (namesFile(block) ? [[block.role, `${block.text}\n`]] : [])));
