import { pluginsInUse } from '../../plugins/plugins.ts';
import { ChatModel } from './chat-model.ts';
import { Cldr } from './cldr.ts';
import { FreeDict } from './freedict.ts';
import { LibreTranslate } from './libretranslate.ts';
import { OpenCc } from './opencc.ts';
import type { Translator } from './translator.ts';
import { ShippedVocabulary } from './vocabulary.ts';

export interface TranslatorSettings {
  /** The address of a LibreTranslate server. */
  libretranslate?: string;
  /** The base address of an OpenAI-compatible API, and the model to ask there. */
  openai?: string;
  model?: string;
  /** The folder of FreeDict's dictionaries, in place of the system's; false for none. */
  freedict?: string | false;
}

/** In the order in which they are asked. What is not given comes from the environment, and keys always do. */
export function defaultTranslators(settings: TranslatorSettings = {}, env = process.env): Translator[] {
  const { libretranslate = env.POLYGLEAN_LIBRETRANSLATE, openai = env.POLYGLEAN_OPENAI } = settings;
  const { model = env.POLYGLEAN_OPENAI_MODEL, freedict = env.POLYGLEAN_FREEDICT } = settings;
  return [
    ...pluginsInUse().translators,
    new OpenCc(),
    new ShippedVocabulary(),
    new Cldr(),
    ...(openai ? [new ChatModel({ url: openai, model, key: env.POLYGLEAN_OPENAI_KEY?.trim() })] : []),
    ...(libretranslate
      ? [new LibreTranslate({ url: libretranslate, key: env.POLYGLEAN_LIBRETRANSLATE_KEY?.trim() })]
      : []),
    ...(freedict === false ? [] : [new FreeDict(freedict)]),
  ];
}
