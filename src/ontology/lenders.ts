import { dirname, resolve } from 'node:path';
import { findDefinition } from './domain-reader.ts';
import { domainSchema } from './schema.ts';
import { YamlFile } from './yaml-file.ts';

/** The folders that a user's domain names with `extends` and `like`, each under what it is called there. */
export function lendersOf(folder: string): Map<string, string> {
  const definition = findDefinition(folder);
  if (!definition) return new Map();
  const { attributes, extends: parent } = new YamlFile(definition, domainSchema).data;
  const likes = Object.values(attributes ?? {}).flatMap((attribute) => attribute?.like?.replace(/\.[^.]*$/, '') ?? []);
  return new Map(
    [...likes, ...(parent ? [parent] : [])].flatMap((reference) => {
      const found = findDefinition(resolve(dirname(definition), reference));
      return found ? [[reference, dirname(found)] as const] : [];
    }),
  );
}
