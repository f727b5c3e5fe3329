import { type Phrase, type Translator, unknown } from './translator.ts';

export const OTHER_SCRIPT: Record<string, string | undefined> = { 'zh-Hans': 'zh-Hant', 'zh-Hant': 'zh-Hans' };

type Convert = (text: string) => string;
const converters = new Map<string, Promise<Convert[]>>();

/** First with the wording of Taiwan or of the mainland, then character by character. */
async function loadConverters(to: string): Promise<Convert[]> {
  const { Converter } = await (to === 'zh-Hant' ? import('opencc-js/cn2t') : import('opencc-js/t2cn'));
  return (['twp', 'hk'] as const).map((place) =>
    Converter(to === 'zh-Hant' ? { from: 'cn', to: place } : { from: place, to: 'cn' }),
  );
}

/** Chinese words in the script that `to` names. */
export async function inScript(words: string[], to: string): Promise<string[]> {
  if (!converters.has(to)) converters.set(to, loadConverters(to));
  const converts = await converters.get(to)!;
  return [...new Set(words.flatMap((word) => converts.map((convert) => convert(word))))];
}

/** Between simplified and traditional Chinese. */
export class OpenCc implements Translator {
  readonly name = 'OpenCC';

  async translate(phrases: Phrase[], from: string, to: string): Promise<string[][]> {
    return OTHER_SCRIPT[from] === to ? Promise.all(phrases.map(({ text }) => inScript([text], to))) : unknown(phrases);
  }
}
