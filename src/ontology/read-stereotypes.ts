import { join } from 'node:path';
import { isFile, type Unsaved } from './files.ts';
import { preferenceFault, type Stereotype } from './preference.ts';
import { stereotypesSchema } from './schema.ts';
import type { Domain } from './types.ts';
import { YamlFile } from './yaml-file.ts';

export const STEREOTYPES_FILE = 'stereotypes.yaml';

/** The stereotypes in a domain's folder. Throws a `DomainError` for a faulty file. */
export function readStereotypes(domain: Domain, unsaved?: Unsaved): Stereotype[] {
  const path = join(domain.folder, STEREOTYPES_FILE);
  if (!isFile(path, unsaved)) return [];
  const file = new YamlFile(path, stereotypesSchema, unsaved);
  const stereotypes = Object.entries(file.data).map(([id, { name = {}, preferences }]) => ({
    id,
    name: typeof name === 'string' ? { en: name } : name,
    preferences,
  }));
  for (const { id, preferences } of stereotypes) {
    for (const [index, preference] of preferences.entries()) {
      const fault = preferenceFault(preference, domain);
      if (fault) file.report([id, 'preferences', index], fault);
    }
  }
  file.throwProblems();
  return stereotypes;
}
