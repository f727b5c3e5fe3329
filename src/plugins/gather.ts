import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import { ATTRIBUTE_TYPES } from '../ontology/types.ts';
import { guardFacts, guardProvider, guardScorer, guardTranslator } from './guards.ts';
import { OwnType } from './own-type.ts';
import { PluginError } from './plugin-error.ts';
import type { Plugins } from './plugins.ts';
import type { Plugin } from './types.ts';

const method = z.custom((value) => typeof value === 'function', 'expected a function');
const name = z.string('expected a name').min(1, 'expected a name');

const valueTypeSchema = z.object({
  name: name
    .regex(/^[a-z][a-z\d_-]*$/, 'expected lower-case letters, digits, "-" and "_"')
    .refine((own) => !ATTRIBUTE_TYPES.some((type) => type === own), 'is a built-in type'),
  storedAs: z.enum(['number', 'text']),
  pattern: z.instanceof(RegExp),
  normalize: method,
  format: method.optional(),
});

const pluginSchema = z.strictObject({
  name,
  valueTypes: z.array(valueTypeSchema).optional(),
  searchProviders: z.array(z.object({ name, search: method })).optional(),
  linkScorer: method.optional(),
  translators: z.array(z.object({ name, translate: method })).optional(),
  factExtractor: z.object({ name, extract: method }).optional(),
});

/** Adds the parts of the given plug-ins to `plugins`. */
export async function gatherPlugins(given: (string | Plugin)[], plugins: Plugins): Promise<Plugins> {
  const sources = [...new Set(given.map((source) => (typeof source === 'string' ? resolve(source) : source)))];
  plugins.files = sources.every((source) => typeof source === 'string') ? sources : undefined;
  for (const source of sources) {
    const plugin = typeof source === 'string' ? await importPlugin(source) : source;
    const [issue] = pluginSchema.safeParse(plugin).error?.issues ?? [];
    const label = typeof source === 'string' ? source : source?.name;
    if (issue) throw new PluginError(label, `${issue.path.join('.') || 'it is no Plugin'}: ${issue.message}`);
    add(plugins, plugin);
  }
  return plugins;
}

async function importPlugin(file: string): Promise<Plugin> {
  try {
    if (!existsSync(file)) throw new Error('there is no such file');
    const module = await import(pathToFileURL(file).href);
    if (!module.default) throw new Error('it has no default export');
    return module.default;
  } catch (error) {
    throw new PluginError(file, error);
  }
}

function add(plugins: Plugins, plugin: Plugin): void {
  const { name, valueTypes = [], searchProviders = [], linkScorer, translators = [], factExtractor } = plugin;
  for (const type of valueTypes) {
    if (plugins.valueTypes.has(type.name)) throw new PluginError(name, `there is a type "${type.name}" already`);
    plugins.valueTypes.set(type.name, new OwnType(name, type));
  }
  plugins.searchProviders.push(...searchProviders.map((provider) => guardProvider(name, provider)));
  plugins.translators.push(...translators.map((translator) => guardTranslator(name, translator)));
  if (linkScorer) plugins.linkScorers.push(guardScorer(name, linkScorer.bind(plugin)));
  if (!factExtractor) return;
  if (plugins.factExtractor)
    throw new PluginError(name, `only one fact extractor can be used, and "${plugins.factExtractor.name}" came first`);
  plugins.factExtractor = guardFacts(name, factExtractor);
}
