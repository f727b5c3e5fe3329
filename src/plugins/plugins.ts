import type { Translator } from '../author/translate/translator.ts';
import type { SearchProvider } from '../crawl/discover/search/search-provider.ts';
import type { FactExtractor } from '../extract/facts/types.ts';
import type { OwnType } from './own-type.ts';
import type { LinkScorer, Plugin } from './types.ts';

/** The parts of some plug-ins, checked, and each made to fail under its plug-in's name. */
export interface Plugins {
  /** What another thread loads them from. Undefined where one was given as an object. */
  files: string[] | undefined;
  valueTypes: Map<string, OwnType>;
  searchProviders: SearchProvider[];
  linkScorers: LinkScorer[];
  translators: Translator[];
  factExtractor?: FactExtractor;
}

const noPlugins = (): Plugins => ({
  files: [],
  valueTypes: new Map(),
  searchProviders: [],
  linkScorers: [],
  translators: [],
});

let inUse: Plugins = noPlugins();

export const pluginsInUse = (): Plugins => inUse;

/** Loads plug-ins, each a module's path or the object itself, for an option `plugins`. It runs the modules' code. */
export async function loadPlugins(sources: (string | Plugin)[]): Promise<Plugins> {
  return sources.length === 0 ? noPlugins() : (await import('./gather.ts')).gatherPlugins(sources, noPlugins());
}

/** Makes these the plug-ins of all that is loaded or started afterwards, as `--plugin` does. */
export async function usePlugins(sources: (string | Plugin)[]): Promise<void> {
  inUse = await loadPlugins(sources);
}
