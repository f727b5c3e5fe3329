import type { Domain, Ontology } from './types.ts';

/** Everything that ships with Polyglean, read from the YAML files or from their snapshot. */
export interface Catalog extends Omit<Ontology, 'domains' | 'gazetteer' | 'plugins'> {
  /** Abstract domains included. */
  domainNames: string[];
  domain(name: string): CatalogDomain;
}

export interface CatalogDomain extends Domain {
  abstract: boolean;
}

export type World = Pick<Ontology, 'units' | 'countries' | 'rates' | 'ratesDate'>;
