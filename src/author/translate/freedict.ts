import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { TranslatorError } from '../errors.ts';
import { inScript } from './opencc.ts';
import { type Phrase, type Translator, unknown } from './translator.ts';

const FOLDERS = ['/usr/share/dictd', '/usr/local/share/dictd', '/usr/share/dict'];
const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const MAX_TRANSLATIONS = 4;
const MAX_WORDS = 3;
const NOUN = /<(n|masc|fem|neut|pl)\b/;

/** As dictfmt writes a headword into the index. */
const indexKey = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N} ]/gu, '')
    .trim();

const numberOf = (digits: string): number => [...digits].reduce((sum, digit) => sum * 64 + BASE64.indexOf(digit), 0);

/** FreeDict names languages by three letters, and by the wider language where there is one. */
const isLanguage = (code: string, tag: string): boolean =>
  new Intl.Locale(code).language.replace(/^no$/, 'nb') === tag.split('-')[0];

/** FreeDict's dictionaries in the format of dictd, as Debian's `dict-freedict-*` packages install them. */
export class FreeDict implements Translator {
  readonly name = 'FreeDict';
  readonly #folders: string[];

  constructor(folder?: string) {
    this.#folders = folder ? [folder] : FOLDERS;
  }

  async translate(phrases: Phrase[], from: string, to: string): Promise<string[][]> {
    const stem = this.#find(from, to);
    if (!stem || phrases.length === 0) return unknown(phrases);
    const articles = readArticles(stem, new Set(phrases.map(({ text }) => indexKey(text))));
    const found = phrases.map((phrase) =>
      phrase.kind === 'name' ? [] : bestTranslations(articles.get(indexKey(phrase.text)) ?? [], phrase),
    );
    return to.startsWith('zh-') ? Promise.all(found.map((words) => inScript(words, to))) : found;
  }

  #find(from: string, to: string): string | undefined {
    for (const folder of this.#folders.filter(existsSync)) {
      for (const file of readdirSync(folder)) {
        const [, stem, source, target] = /^((?:freedict-)?([a-z]{3})-([a-z]{3}))\.index$/.exec(file) ?? [];
        if (stem && isLanguage(source, from) && isLanguage(target, to)) return join(folder, stem);
      }
    }
    return undefined;
  }
}

function readArticles(stem: string, keys: Set<string>): Map<string, string[]> {
  const articles = new Map<string, string[]>();
  try {
    const body = existsSync(`${stem}.dict`)
      ? readFileSync(`${stem}.dict`)
      : gunzipSync(readFileSync(`${stem}.dict.dz`));
    for (const [, key, offset, length] of readFileSync(`${stem}.index`, 'utf8').matchAll(/^(.+?)\t(\S+)\t(\S+)/gm)) {
      if (!keys.has(key)) continue;
      const start = numberOf(offset);
      articles.set(key, [...(articles.get(key) ?? []), body.toString('utf8', start, start + numberOf(length))]);
    }
  } catch (error) {
    throw new TranslatorError(`The dictionary ${stem} cannot be read: ${(error as Error).message}`);
  }
  return articles;
}

/**
 * An article is its headword's line and then its senses, numbered if there are several. Nothing says which sense is
 * the usual one, so those come first that name the domain, nouns for a label, and then the words that most senses share.
 */
function bestTranslations(articles: string[], { text, kind, domain, attribute = '' }: Phrase): string[] {
  const cues = (`${domain} ${attribute}`.toLowerCase().match(/\p{L}{4,}/gu) ?? [])
    .map((word) => word.replace(/s$/, ''))
    .filter((word) => !text.toLowerCase().includes(word));
  const scores = new Map<string, number>();
  for (const article of articles) {
    const [head, ...lines] = article.split('\n');
    // The index also leads from abbreviations to what they stand for.
    if (/<v>/.test(head) || indexKey(head.replace(/ [/<].*/, '')) !== indexKey(text)) continue;
    for (const sense of lines
      .join('\n')
      .trim()
      .split(/\n(?=\d+\. )/)) {
      const fits = cues.some((cue) => sense.toLowerCase().includes(cue));
      const isNoun = kind !== 'value' && NOUN.test(`${head} ${sense.split('\n')[0]}`);
      const line = sense.split('\n')[0].replace(/^\d+\.| \d+\.$|<.*?>|\[.*?\]|\(.*?\)|\{.*?\}| \/.*?\//g, '');
      const words = line.split(/[,;،]/).map((word) => word.trim());
      for (const [index, word] of words.entries()) {
        if (word && word.split(' ').length <= MAX_WORDS && !/[…/]|\.\./.test(word))
          scores.set(word, (scores.get(word) ?? 0) + (fits ? 3 : 1) * (isNoun ? 3 : 1) + 0.1 / (index + 1));
      }
    }
  }
  const ranked = [...scores].sort((a, b) => b[1] - a[1]);
  return ranked
    .filter(([, score]) => score > ranked[0][1] / 2)
    .slice(0, MAX_TRANSLATIONS)
    .map(([word]) => word);
}
