import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { z } from 'zod';
import { readWeights } from '../learn/read-weights.ts';
import { YAML_EXTENSION } from '../ontology/files.ts';
import { loadChosen } from '../ontology/load.ts';
import { YamlFile } from '../ontology/yaml-file.ts';
import { type Bundle, saveBundle } from '../store/bundles.ts';
import type { Store } from '../store/store.ts';
import { ClusterError } from './cluster-error.ts';
import type { ExtractorChoice, Recipe } from './requests.ts';

export const WEIGHTS_FILE = 'weights.json';
const TERM_FILES = z
  .object({ attributes: z.record(z.string(), z.object({ terms: z.string().optional() }).catch({})) })
  .catch({ attributes: {} });
const DOMAINS_FOLDER = 'domains';
/** Whatever else lies in a domain's folder stays on the user's machine. */
const DEFINITION = /^domain\.ya?ml$/i;
const OTHER_FILES = /^(stereotypes\.ya?ml|trained\.json)$/i;

/** Checks the choice, and puts what other machines lack into the store. */
export async function sendRecipe(store: Store, { domains, as, weights }: ExtractorChoice): Promise<Recipe> {
  const chosen = (await loadChosen({ domains, as })).domains;
  const recipe = { domains: chosen.map(({ name }) => name), isForced: as !== undefined };
  const own = chosen.filter(({ builtIn }) => !builtIn);
  if (own.length === 0 && weights === undefined) return recipe;

  const folders = new Set(own.map(({ folder }) => folder));
  for (const folder of folders) for (const lender of await movableLenders(folder)) folders.add(lender);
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

async function movableLenders(folder: string): Promise<Iterable<string>> {
  const lenders = (await import('../ontology/lenders.ts')).lendersOf(folder);
  const fixed = [...lenders.keys()].find(isAbsolute);
  if (fixed) throw new ClusterError(`${folder} names ${fixed}, which other machines lack. Make that path relative.`);
  return lenders.values();
}

function filesOf(folder: string): string[] {
  const pathsIn = (parent: string, pattern: RegExp): string[] =>
    existsSync(parent) ? readdirSync(parent).flatMap((name) => (pattern.test(name) ? join(parent, name) : [])) : [];
  const written = [...pathsIn(folder, DEFINITION), ...pathsIn(join(folder, 'lexicon'), YAML_EXTENSION)];
  // Either may keep an attribute's terms in a file of their own.
  const named = new Set(written.flatMap(termFilesOf).map((name) => basename(name)));
  const included = pathsIn(folder, YAML_EXTENSION).filter((file) => named.has(basename(file)));
  return [...new Set([...written, ...included, ...pathsIn(folder, OTHER_FILES)])].sort();
}

function termFilesOf(file: string): string[] {
  const { data } = new YamlFile(file, TERM_FILES);
  return Object.values(data.attributes).flatMap(({ terms }) => terms ?? []);
}

/** Above all the folders, so that each keeps its name. */
function commonFolder(folders: string[]): string {
  let root = dirname(folders[0] ?? '/');
  const isOutside = (folder: string): boolean => relative(root, dirname(folder)).split(sep)[0] === '..';
  while (folders.some(isOutside)) root = dirname(root);
  return root;
}
