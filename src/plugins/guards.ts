/** Makes a plug-in's parts fail as the built-in ones do, under the plug-in's name. */
import { TranslatorError } from '../author/errors.ts';
import type { Translator } from '../author/translate/translator.ts';
import { DiscoveryError } from '../crawl/discover/discovery-error.ts';
import type { SearchProvider } from '../crawl/discover/search/search-provider.ts';
import type { FactExtractor, Facts, RecognizedRecord } from '../extract/facts/types.ts';
import { callPlugin, PluginError } from './plugin-error.ts';
import type { LinkScorer } from './types.ts';

export function guardScorer(plugin: string, scorer: LinkScorer): LinkScorer {
  const isScore = (score: unknown): boolean => score === undefined || Number.isFinite(score);
  return (link) => callPlugin(plugin, () => scorer(link), 'a number or undefined from its linkScorer', isScore);
}

export function guardFacts(plugin: string, extractor: FactExtractor): FactExtractor {
  const fits = (facts: Facts, { entities }: RecognizedRecord): boolean =>
    Object.entries(facts ?? {}).every(
      ([name, fact]) =>
        !fact || (entities[name]?.includes(fact.entity) && fact.confidence >= 0 && fact.confidence <= 1),
    );
  return {
    name: extractor.name,
    extract: (records, domain) =>
      callPlugin(
        plugin,
        () => extractor.extract(records, domain),
        "facts for each record, each with one of its attribute's entities and a confidence from 0 to 1",
        (all) => all?.length === records.length && records.every((record, index) => fits(all[index], record)),
      ),
  };
}

export function guardProvider(plugin: string, provider: Omit<SearchProvider, 'close'>): SearchProvider {
  return {
    name: provider.name,
    async search(query) {
      try {
        const page = await provider.search(query);
        if (!Array.isArray(page?.urls)) throw new Error('expected {urls, hasMore} from its search');
        return { ...page, urls: page.urls.map(String) };
      } catch (error) {
        throw new DiscoveryError(new PluginError(plugin, error).message);
      }
    },
    close: async () => {},
  };
}

export function guardTranslator(plugin: string, translator: Translator): Translator {
  return {
    name: translator.name,
    async translate(phrases, from, to) {
      try {
        return await translator.translate(phrases, from, to);
      } catch (error) {
        throw new TranslatorError(new PluginError(plugin, error).message);
      }
    },
  };
}
