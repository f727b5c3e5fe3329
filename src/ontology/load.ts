import { type Plugins, pluginsInUse } from '../plugins/plugins.ts';
import type { Catalog, CatalogDomain } from './catalog.ts';
import { DomainError } from './domain-error.ts';
import type { Unsaved } from './files.ts';
import { loadGazetteer } from './gazetteer.ts';
import { IS_BUNDLED } from './package-root.ts';
import { loadLinearEngine } from './pattern.ts';
import { newestRates } from './saved-rates.ts';
import { readSnapshot, SNAPSHOT_FOLDER } from './snapshot.ts';
import type { Domain, Ontology } from './types.ts';

let builtIn: Catalog | undefined;

/** Read once, since an editor loads its domain anew after each change. */
export async function builtInCatalog(): Promise<Catalog> {
  builtIn ??= IS_BUNDLED ? readSnapshot(SNAPSHOT_FOLDER) : await (await import('./read-catalog.ts')).readCatalog();
  return builtIn;
}

/** The built-in domains whose attributes another's may be `like`, abstract ones first. */
export async function loadLenders(): Promise<Domain[]> {
  const { domainNames, domain } = await builtInCatalog();
  return domainNames.map(domain).sort((a, b) => Number(b.abstract) - Number(a.abstract));
}

/**
 * Loads domains by built-in name or folder; with none given, all built-in ones.
 * A user's folder is validated in full at once. Built-in lexicons and languages are read on first use.
 */
export async function loadOntology(
  domains: string[] = [],
  unsaved?: Unsaved,
  plugins: Plugins = pluginsInUse(),
): Promise<Ontology> {
  const catalog = await builtInCatalog();
  const { domainNames, domain, ...bundled } = catalog;
  const shared = { ...bundled, ...newestRates(bundled), gazetteer: loadGazetteer, plugins };
  if (domains.length === 0) return { ...shared, domains: domainNames.map(domain).filter(({ abstract }) => !abstract) };

  const readFolder = domains.every((name) => domainNames.includes(name))
    ? domain
    : await folderReader(catalog, plugins, unsaved);
  const chosen = new Map<string, CatalogDomain>();
  for (const reference of domains) {
    const found = domainNames.includes(reference) ? domain(reference) : readFolder(reference);
    if (found.abstract)
      throw new DomainError({ file: reference, cause: 'is abstract: it only lends attributes to other domains' });
    const namesake = chosen.get(found.name);
    if (namesake && namesake !== found) {
      throw new DomainError({
        file: reference,
        cause: `has the name "${found.name}", as ${namesake.folder} has; rename one of them`,
      });
    }
    chosen.set(found.name, found);
  }
  return { ...shared, domains: [...chosen.values()] };
}

/** What `--domain` and `--as` choose. `as` wins, and may call one of the folders in `domains` by its name. */
export async function loadChosen(choice: { domains?: string[]; as?: string; plugins?: Plugins }): Promise<Ontology> {
  const { domains = [], as, plugins } = choice;
  if (as === undefined) return loadOntology(domains, undefined, plugins);
  const given = domains.length > 0 ? await loadOntology(domains, undefined, plugins) : undefined;
  const named = given?.domains.find(({ name }) => name === as);
  return named ? { ...given!, domains: [named] } : loadOntology([as], undefined, plugins);
}

/** Only a user's folder needs the YAML parser, the validator and the linear pattern engine. */
async function folderReader(
  catalog: Catalog,
  { valueTypes }: Plugins,
  unsaved?: Unsaved,
): Promise<(path: string) => CatalogDomain> {
  const [{ DomainReader }] = await Promise.all([import('./domain-reader.ts'), loadLinearEngine()]);
  const reader = new DomainReader(catalog, { builtIn: false, unsaved, valueTypes });
  return (path) => reader.read(path);
}
