import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { preferenceFault, type Stereotype } from './preference.ts';
import { stereotypesSchema } from './schema.ts';
import type { Domain } from './types.ts';
import { YamlFile } from './yaml-file.ts';

export const STEREOTYPES_FILE = 'stereotypes.yaml';

/** The stereotypes in a domain's folder. Throws a `DomainError` for a faulty file. */
export function readStereotypes(domain: Domain): Stereotype[] {
  const path = join(domain.folder, STEREOTYPES_FILE);
  if (!existsSync(path)) return [];
  const file = new YamlFile(path, stereotypesSchema);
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
