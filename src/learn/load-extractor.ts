import { join } from 'node:path';
import { Extractor } from '../extract/extractor.ts';
import { factExtractorOf } from '../extract/facts/methods.ts';
import { DEFAULT_FACTS } from '../extract/facts/recognized.ts';
import type { FactExtractor } from '../extract/facts/types.ts';
import { modelsOf } from '../extract/model/models.ts';
import { Reader } from '../extract/reader.ts';
import type { Trained } from '../extract/trained.ts';
import type { ExtractOptions } from '../extract/types.ts';
import { loadGazetteer } from '../ontology/gazetteer.ts';
import { loadChosen, loadOntology } from '../ontology/load.ts';
import { PACKAGE_ROOT } from '../ontology/package-root.ts';
import type { Ontology } from '../ontology/types.ts';
import type { Plugins } from '../plugins/plugins.ts';
import { nameEditions } from './edition.ts';
import { readFactModel, readTrained } from './read-trained.ts';
import { readWeights } from './read-weights.ts';

export const SHIPPED_WEIGHTS: string = join(PACKAGE_ROOT, 'models', 'weights.json');

export interface LoadOptions extends ExtractOptions {
  /** Built-in names or folders. By default, all built-in domains. */
  domains?: string[];
  /** Domains that are loaded already, in place of `domains`. */
  ontology?: Ontology;
  /** A file that `polyglean train` wrote. By default, the shipped weights. */
  weights?: string;
  /** A fact extractor, or a file that `polyglean train --facts` wrote. It gives entities their roles in place of the default. */
  facts?: FactExtractor | string;
  /** From `loadPlugins`, in place of those of `usePlugins`. Crawls and discoveries with this extractor use them too. */
  plugins?: Plugins;
}

/** Built-in domains that were not asked for still compete, so that a flat is not taken for a product. */
export async function loadReader(
  ontology: Ontology,
  trained: (Trained | undefined)[] = ontology.domains.map(readTrained),
): Promise<Reader> {
  const others = (await loadOntology()).domains.filter(
    ({ name }) => !ontology.domains.some((domain) => domain.name === name),
  );
  return new Reader({ ...ontology, domains: [...ontology.domains, ...others] }, loadGazetteer(), trained);
}

export async function loadExtractor({
  domains,
  ontology: given,
  weights = SHIPPED_WEIGHTS,
  facts: chosen,
  plugins,
  ...options
}: LoadOptions = {}): Promise<Extractor> {
  const ontology = given ?? (await loadChosen({ domains, as: options.as, plugins }));
  const as = options.as === undefined ? undefined : ontology.domains[0].name;
  const forests = readWeights(weights);
  const factModel = typeof chosen === 'string' ? readFactModel(chosen) : undefined;
  // What the file's own pages did not label is left to the default.
  const facts =
    typeof chosen === 'string'
      ? factExtractorOf(factModel!, DEFAULT_FACTS)
      : (chosen ?? ontology.plugins.factExtractor);
  const reader = await loadReader(ontology);
  const editionOf = nameEditions(reader, [forests, factModel]);
  return new Extractor({ ontology, reader, models: modelsOf(forests), facts, editionOf }, { ...options, as });
}
