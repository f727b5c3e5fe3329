import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DomainError, type Problem } from '../ontology/domain-error.ts';
import { loadOntology } from '../ontology/load.ts';
import type { Ontology } from '../ontology/types.ts';
import { readDomains } from '../store/lineage.ts';
import type { Store } from '../store/store.ts';
import type { ApiOptions } from './options.ts';

export interface ServedDomains {
  ontology: Ontology;
  /** By each domain's name, what loads it: that name or a folder. */
  references: Record<string, string>;
  /** Of the folders that were left out. */
  problems: Problem[];
}

/** The built-in domains, those that the store was filled with, and the user's. The later takes a namesake's place. */
export async function loadServedDomains(store: Store, { domains, domainsFolder }: ApiOptions): Promise<ServedDomains> {
  const stored = (await store.read(readDomains)).flatMap(({ folder }) => folder ?? []);
  const made = domainsFolder && existsSync(domainsFolder) ? readdirSync(domainsFolder).sort() : [];
  const found = [...stored, ...made.map((name) => join(domainsFolder!, name))];
  const folders = [...found.filter((folder) => existsSync(join(folder, 'domain.yaml'))), ...(domains ?? [])];

  const references = Object.fromEntries((await loadOntology()).domains.map(({ name }) => [name, name]));
  const problems: Problem[] = [];
  for (const folder of folders) {
    try {
      const [domain] = (await loadOntology([folder])).domains;
      references[domain.name] = domain.builtIn ? domain.name : resolve(folder);
    } catch (error) {
      if (!(error instanceof DomainError)) throw error;
      problems.push(...error.problems);
    }
  }
  return { ontology: await loadOntology(Object.values(references)), references, problems };
}
