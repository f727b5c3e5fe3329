import { TranslatorError } from '../errors.ts';
import type { Phrase, Translator } from './translator.ts';

export interface Answer {
  words: string[];
  translator: string;
}

const MAX_LENGTH = 80;

/** An explanation or a piece of markup is no word for a lexicon. */
const isWording = (word: unknown): word is string =>
  typeof word === 'string' && word.length <= MAX_LENGTH && /[\p{L}\p{N}]/u.test(word) && !/[\p{Cc}<>{}]/u.test(word);

/** Gives each phrase to one translator after another, until one knows it. One that fails is asked no more. */
export class TranslatorChain {
  readonly failures: string[] = [];
  readonly #translators: Set<Translator>;

  constructor(translators: Translator[]) {
    this.#translators = new Set(translators);
  }

  async translate(phrases: Phrase[], from: string, to: string): Promise<Map<Phrase, Answer>> {
    const answers = new Map<Phrase, Answer>();
    for (const translator of this.#translators) {
      const open = phrases.filter((phrase) => !answers.has(phrase));
      if (open.length === 0) break;
      for (const [index, list] of (await this.#ask(translator, open, from, to)).entries()) {
        const words = list.filter(isWording).map((word) => word.trim());
        if (words.length > 0) answers.set(open[index], { words, translator: translator.name });
      }
    }
    return answers;
  }

  async #ask(translator: Translator, phrases: Phrase[], from: string, to: string): Promise<string[][]> {
    try {
      const lists = await translator.translate(phrases, from, to);
      if (lists.length === phrases.length && lists.every(Array.isArray)) return lists;
      throw new TranslatorError(`${translator.name} does not give one list for each phrase.`);
    } catch (error) {
      this.failures.push(error instanceof TranslatorError ? error.message : `${translator.name} failed: ${error}`);
      this.#translators.delete(translator);
      return [];
    }
  }
}
