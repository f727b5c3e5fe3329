import { z } from 'zod';
import { languageName } from '../language-tag.ts';
import { inBatches, JsonService, parseJson, type ServiceOptions } from './json-service.ts';
import type { Phrase, Translator } from './translator.ts';

export interface ChatModelOptions extends ServiceOptions {
  /** A server with one model, as llama.cpp's is, needs none. */
  model?: string;
}

const BATCH = 20;
const ATTEMPTS = 2;
const MAX_TRANSLATIONS = 4;

const completionShape = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.string().nullish() }) })).min(1),
});
const answerShape = z.record(z.string(), z.union([z.string().transform((one) => [one]), z.array(z.string())]));

const instructions = (from: string, to: string): string =>
  `You translate the wording of online listings from ${languageName(from)} into ${languageName(to)}.
The user sends a JSON object of phrases by id. Each has its text, the domain of the listings, the attribute that it \
belongs to, and its kind: "topic" speaks of the domain, "label" stands beside a value, "value" is a value, and "name" \
is a proper name, which you only transcribe.
Answer with one JSON object and nothing else. It has the same ids, each with a list of up to ${MAX_TRANSLATIONS} \
wordings that real ${languageName(to)} listings use, the commonest first. Give an empty list where you are unsure.`;

/** A language model behind an OpenAI-compatible API. `url` is its base, such as `http://localhost:8080/v1`. */
export class ChatModel implements Translator {
  readonly name = 'model';
  readonly #service: JsonService;
  readonly #options: ChatModelOptions;

  constructor(options: ChatModelOptions) {
    this.#service = new JsonService('The model', options);
    this.#options = options;
  }

  translate(phrases: Phrase[], from: string, to: string): Promise<string[][]> {
    return inBatches(phrases, BATCH, (batch) => this.#translateBatch(batch, from, to));
  }

  async #translateBatch(batch: Phrase[], from: string, to: string): Promise<string[][]> {
    const { model = 'default', key } = this.#options;
    const messages = [
      { role: 'system', content: instructions(from, to) },
      { role: 'user', content: JSON.stringify({ ...batch }) },
    ];
    const request = { model, messages, response_format: { type: 'json_object' } };
    const headers = key ? { authorization: `Bearer ${key}` } : {};
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const { choices } = await this.#service.ask('chat/completions', completionShape, request, headers);
      // Some models think aloud first, or put a fence around their JSON.
      const text = (choices[0].message.content ?? '').split('</think>').at(-1)!;
      const answer = answerShape.safeParse(parseJson(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1))).data;
      // An id that was not asked for means that the answers may have slipped by one.
      const ids = Object.keys(answer ?? {});
      if (answer && ids.length > 0 && ids.every((id) => /^\d+$/.test(id) && Number(id) < batch.length))
        return batch.map((_, id) => (answer[id] ?? []).filter(Boolean).slice(0, MAX_TRANSLATIONS));
    }
    return this.#service.fail('does not answer with the JSON that it is asked for. Try a larger model.');
  }
}
