import { basename } from 'node:path';
import type { Problem } from '../../ontology/domain-error.ts';
import { readText } from '../../ontology/files.ts';
import { loadOntology } from '../../ontology/load.ts';
import { loadLinearEngine } from '../../ontology/pattern.ts';
import type { DomainFiles } from '../files/draft.ts';
import { createDomain } from '../files/save.ts';
import { yamlText } from '../files/write-yaml.ts';
import { lexiconLanguage } from '../language-tag.ts';
import { domainNameOf } from '../start/domain-name.ts';
import { Converter } from './convert.ts';
import { parseNotation } from './parse-notation.ts';

export interface Imported {
  files: DomainFiles;
  /** What could not be carried over. */
  warnings: Problem[];
}

export async function convertNotation(text: string, file: string, name: string, language: string): Promise<Imported> {
  const notation = parseNotation(text, file);
  const [{ domains }] = await Promise.all([loadOntology(), loadLinearEngine()]);
  const { attributes, lexicon, warnings } = new Converter(file, language).convert(notation, domains);
  const heading = [`Imported from ${basename(file)}.`];
  return {
    files: {
      'domain.yaml': yamlText({ name, attributes }, heading),
      [`lexicon/${language}.yaml`]: yamlText(lexicon, heading),
    },
    warnings,
  };
}

/** Makes a domain's folder from a file in DatAQs's textual notation, whose words are in `language`. */
export async function importNotation(file: string, folder: string, language = 'en'): Promise<Imported> {
  const imported = await convertNotation(readText(file), file, domainNameOf(folder), lexiconLanguage(language));
  await createDomain(folder, imported.files);
  return imported;
}
