import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import QuickLRU from 'quick-lru';
import { forSites } from '../crawl/load-as.ts';
import type { Extractor } from '../extract/extractor.ts';
import { loadExtractor } from '../learn/load-extractor.ts';
import { readWeights } from '../learn/read-weights.ts';
import { loadOntology } from '../ontology/load.ts';
import { type Bundle, saveBundle, unpackBundle } from '../store/bundles.ts';
import type { Store } from '../store/store.ts';
import { ClusterError } from './cluster-error.ts';
import type { ExtractorChoice, Recipe } from './requests.ts';

const WEIGHTS_FILE = 'weights.json';
const DOMAINS_FOLDER = 'domains';
/** Whatever else lies in a domain's folder stays on the user's machine. */
const DEFINITION = /^domain\.ya?ml$/i;
const OTHER_FILES = /^(stereotypes\.ya?ml|trained\.json)$/i;
const KEPT_EXTRACTORS = 4;

/** Checks the choice, and puts what other machines lack into the store. */
export async function sendRecipe(store: Store, { domains, as, weights }: ExtractorChoice): Promise<Recipe> {
  const chosen = (await loadOntology(as === undefined ? domains : [as])).domains;
  const recipe = { domains: chosen.map(({ name }) => name), isForced: as !== undefined };
  const own = chosen.filter(({ builtIn }) => !builtIn);
  if (own.length === 0 && weights === undefined) return recipe;

  const folders = new Set(own.map(({ folder }) => folder));
  for (const folder of folders) for (const lender of await lendersOf(folder)) folders.add(lender);
  const root = commonFolder([...folders]);
  const bundled = (path: string): string => join(DOMAINS_FOLDER, relative(root, path)).replaceAll(sep, '/');
  const bundle: Bundle = {
    domains: own.map(({ name, folder }) => ({ name, path: bundled(folder), origin: folder })),
    files: Object.fromEntries(
      [...folders].flatMap(filesOf).map((file) => [bundled(file), readFileSync(file, 'base64')]),
    ),
  };
  if (weights !== undefined)
    bundle.files[WEIGHTS_FILE] = Buffer.from(JSON.stringify(readWeights(weights))).toString('base64');
  return { ...recipe, bundle: await store.write((db) => saveBundle(db, bundle)) };
}

/** The folders that a domain names with `extends` and `like`. */
async function lendersOf(folder: string): Promise<string[]> {
  const [{ YamlFile }, { domainSchema }] = await Promise.all([
    import('../ontology/yaml-file.ts'),
    import('../ontology/schema.ts'),
  ]);
  const { data, path } = new YamlFile(
    join(folder, readdirSync(folder).find((name) => DEFINITION.test(name))!),
    domainSchema,
  );
  const likes = Object.values(data.attributes ?? {}).flatMap(
    (attribute) => attribute?.like?.replace(/\.[^.]*$/, '') ?? [],
  );
  return [...likes, ...(data.extends ? [data.extends] : [])].flatMap((reference) => {
    if (isAbsolute(reference)) {
      throw new ClusterError(`${path} names ${reference}, which other machines lack. Make that path relative.`);
    }
    const target = resolve(folder, reference);
    const found = statSync(target, { throwIfNoEntry: false });
    const lender = found?.isFile() ? dirname(target) : target;
    return found && readdirSync(lender).some((name) => DEFINITION.test(name)) ? lender : [];
  });
}

function filesOf(folder: string): string[] {
  const lexicons = join(folder, 'lexicon');
  const names = readdirSync(folder).filter((name) => DEFINITION.test(name) || OTHER_FILES.test(name));
  const words = existsSync(lexicons) ? readdirSync(lexicons).filter((name) => /\.ya?ml$/i.test(name)) : [];
  return [...names.map((name) => join(folder, name)), ...words.map((name) => join(lexicons, name))].sort();
}

/** Above all the folders, so that each keeps its name. */
function commonFolder(folders: string[]): string {
  let root = dirname(folders[0] ?? '/');
  const isOutside = (folder: string): boolean => relative(root, dirname(folder)).split(sep)[0] === '..';
  while (folders.some(isOutside)) root = dirname(root);
  return root;
}

/** The extractors of the recipes that a worker has met lately. */
export class Extractors {
  readonly #store: Store;
  readonly #loaded = new QuickLRU<string, Promise<Extractor>>({ maxSize: KEPT_EXTRACTORS });

  constructor(store: Store) {
    this.#store = store;
  }

  of(recipe: Recipe): Promise<Extractor> {
    const key = JSON.stringify([recipe.domains, recipe.isForced, recipe.bundle]);
    let extractor = this.#loaded.get(key);
    if (!extractor) {
      extractor = this.#load(recipe);
      this.#loaded.set(key, extractor);
      extractor.catch(() => this.#loaded.delete(key));
    }
    return extractor;
  }

  async #load({ domains: names, isForced, bundle: id }: Recipe): Promise<Extractor> {
    const bundle = id === undefined ? undefined : await this.#store.read((db) => unpackBundle(db, id));
    const own = new Map(bundle?.domains.map((domain) => [domain.name, domain]));
    const domains = names.map((name) => (own.has(name) ? join(bundle!.folder, own.get(name)!.path) : name));
    const weights =
      bundle && existsSync(join(bundle.folder, WEIGHTS_FILE)) ? join(bundle.folder, WEIGHTS_FILE) : undefined;
    const extractor = forSites(await loadExtractor(isForced ? { as: domains[0], weights } : { domains, weights }));
    // The store remembers a domain's folder, which must stay the user's and not become this worker's copy.
    for (const domain of extractor.ontology.domains) {
      if (own.has(domain.name)) domain.folder = own.get(domain.name)!.origin;
    }
    return extractor;
  }
}
