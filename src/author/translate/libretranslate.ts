import { z } from 'zod';
import { inBatches, JsonService, type ServiceOptions } from './json-service.ts';
import { type Phrase, type Translator, unknown } from './translator.ts';

const BATCH = 25;
/** Older versions list Chinese by these codes. */
const ALIASES: Record<string, string> = { 'zh-Hans': 'zh', 'zh-Hant': 'zt' };

const languagesShape = z.array(z.object({ code: z.string(), targets: z.array(z.string()).optional() }));

export class LibreTranslate implements Translator {
  readonly name = 'LibreTranslate';
  readonly #service: JsonService;
  readonly #key: string | undefined;
  #languages: z.infer<typeof languagesShape> | undefined;

  constructor(options: ServiceOptions) {
    this.#service = new JsonService(this.name, options);
    this.#key = options.key;
  }

  async translate(phrases: Phrase[], from: string, to: string): Promise<string[][]> {
    // It would translate the makes Triumph and Indian as words.
    const ordinary = phrases.filter(({ kind }) => kind !== 'name');
    if (ordinary.length === 0) return unknown(phrases);
    this.#languages ??= await this.#service.ask('languages', languagesShape);
    const [source, target] = [from, to].map((tag) =>
      this.#languages!.find(({ code }) => code === tag || code === ALIASES[tag]),
    );
    if (!source || !target || source.targets?.includes(target.code) === false) return unknown(phrases);
    const answers = await inBatches(ordinary, BATCH, async (batch) => {
      const q = batch.map(({ text }) => text);
      const shape = z.object({ translatedText: z.array(z.string()).length(q.length) });
      const request = { q, source: source.code, target: target.code, format: 'text', api_key: this.#key };
      const { translatedText } = await this.#service.ask('translate', shape, request);
      return translatedText.map((text) => [text.trim().replace(/[.。]$/, '')].filter(Boolean));
    });
    let next = 0;
    return phrases.map(({ kind }) => (kind === 'name' ? [] : answers[next++]));
  }
}
