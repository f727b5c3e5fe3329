import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DomainError, type Problem } from '../ontology/domain-error.ts';
import { findDefinition } from '../ontology/domain-reader.ts';
import { loadOntology } from '../ontology/load.ts';
import type { Ontology } from '../ontology/types.ts';
import { domainFolders } from './bundles.ts';
import { readDomains } from './lineage.ts';
import type { Store } from './store.ts';

export interface StoredDomains {
  ontology: Ontology;
  /** By each domain's name, what loads it: that name or a folder. */
  references: Record<string, string>;
  /** Of the folders that were left out. */
  problems: Problem[];
}

export interface UserFolders {
  domains?: string[];
  domainsFolder?: string;
}

export async function storedFolders(
  store: Store | undefined,
  { domains = [], domainsFolder }: UserFolders,
): Promise<string[]> {
  const stored = (await store?.read(domainFolders))?.values() ?? [];
  const made = domainsFolder && existsSync(domainsFolder) ? readdirSync(domainsFolder).sort() : [];
  const found = [...stored, ...made.map((name) => join(domainsFolder!, name))];
  return [...found.filter((folder) => findDefinition(folder)), ...domains];
}

/** The built-in domains, those that the store was filled with, and the user's. The later takes a namesake's place. */
export async function loadStoredDomains(store: Store | undefined, options: UserFolders = {}): Promise<StoredDomains> {
  const folders = await storedFolders(store, options);
  const references = Object.fromEntries((await loadOntology()).domains.map(({ name }) => [name, name]));
  const problems = new Map<string, Problem[]>();
  for (const folder of folders) {
    try {
      const [domain] = (await loadOntology([folder])).domains;
      references[domain.name] = domain.builtIn ? domain.name : resolve(folder);
    } catch (error) {
      if (!(error instanceof DomainError)) throw error;
      // A folder may be both the store's and the user's.
      problems.set(resolve(folder), error.problems);
    }
  }
  return {
    ontology: await loadOntology(Object.values(references)),
    references,
    problems: [...problems.values()].flat(),
  };
}

/** An ontology that lacks none of the store's domains that can still be loaded, nor `also`. Those of `given` go first. */
export async function withStoredDomains(store: Store, given?: Ontology, also: string[] = []): Promise<Ontology> {
  const has = (name: string | null): boolean => name === null || !!given?.domains.some((one) => one.name === name);
  if (given && also.every(has) && (await store.read(readDomains)).every(({ name, parent }) => has(name) && has(parent)))
    return given;
  const { ontology } = await loadStoredDomains(store);
  const others = ontology.domains.filter(({ name }) => !has(name));
  return given ? { ...given, domains: [...given.domains, ...others] } : ontology;
}
