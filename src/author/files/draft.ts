import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { findDefinition } from '../../ontology/domain-reader.ts';
import {
  isFile,
  listLanguageFiles,
  listYamlFiles,
  readText,
  type Unsaved,
  YAML_EXTENSION,
} from '../../ontology/files.ts';
import { loadOntology } from '../../ontology/load.ts';
import { readLexicon } from '../../ontology/read-lexicon.ts';
import { readStereotypes } from '../../ontology/read-stereotypes.ts';
import type { Domain, Lexicon, Ontology } from '../../ontology/types.ts';
import { AuthorError } from '../errors.ts';
import type { DataMap } from './data.ts';
import type { Comments } from './write-yaml.ts';
import { YamlText } from './yaml-text.ts';

/** Texts by their path in a domain's folder, such as `lexicon/de.yaml`. */
export type DomainFiles = Record<string, string>;

const FILE_NAME = /^(?:lexicon\/)?[\p{L}\p{N}][\p{L}\p{N} ._-]{0,100}$/u;

const isDomainFile = (file: string): boolean => FILE_NAME.test(file) && YAML_EXTENSION.test(file);

/** A domain's folder with changes that are not saved yet. The folder need not exist. */
export class Draft {
  readonly folder: string;
  readonly changes: DomainFiles = {};
  /** What each file held on disk when it was first read; null where there was none. */
  readonly #originals = new Map<string, string | null>();

  /** `path` is the folder or its `domain.yaml`. */
  constructor(path: string, changes: DomainFiles = {}) {
    this.folder = YAML_EXTENSION.test(path) && isFile(path) ? dirname(path) : path;
    for (const [file, text] of Object.entries(changes)) this.write(file, text);
  }

  get unsaved(): Unsaved {
    return new Map(Object.entries(this.changes).map(([file, text]) => [resolve(this.folder, file), text]));
  }

  get definitionFile(): string {
    return basename(findDefinition(this.folder, this.unsaved) ?? 'domain.yaml');
  }

  /** The definition, the other YAML files beside it, and the lexicons. */
  get files(): string[] {
    const namesIn = (folder: string): string[] =>
      [...listYamlFiles(folder, (_stem, path) => path, this.unsaved).values()].map((path) => this.nameOf(path));
    const names = [this.definitionFile, ...namesIn(this.folder), ...namesIn(join(this.folder, 'lexicon'))];
    return [...new Set(names)].filter(isDomainFile);
  }

  /** By language. */
  get lexiconFiles(): Map<string, string> {
    const paths = listLanguageFiles(join(this.folder, 'lexicon'), this.unsaved);
    return new Map([...paths].map(([language, path]) => [language, this.nameOf(path)]));
  }

  lexiconFile(language: string): string {
    return this.lexiconFiles.get(language) ?? `lexicon/${language}.yaml`;
  }

  nameOf(path: string): string {
    return relative(this.folder, path).replaceAll(sep, '/');
  }

  original(file: string): string | null {
    if (!isDomainFile(file)) throw new AuthorError(`"${file}" is not the name of a YAML file in the domain's folder.`);
    const path = join(this.folder, file);
    if (!this.#originals.has(file)) this.#originals.set(file, isFile(path) ? readText(path) : null);
    return this.#originals.get(file) as string | null;
  }

  text(file: string): string {
    const original = this.original(file);
    return this.changes[file] ?? original ?? '';
  }

  yaml(file: string): YamlText {
    return new YamlText(this.text(file));
  }

  write(file: string, text: string): void {
    if (text === this.original(file)) delete this.changes[file];
    else this.changes[file] = text;
  }

  update(file: string, change: (data: DataMap) => DataMap, comments?: Comments): void {
    const yaml = this.yaml(file);
    const data = change(yaml.data);
    if (data !== yaml.data) this.write(file, yaml.updated(data, comments));
  }

  /** Throws a `DomainError` where the files are at fault. The ontology has this one domain. */
  async load(): Promise<Ontology> {
    const ontology = await loadOntology([`${this.folder}/`], this.unsaved);
    readStereotypes(ontology.domains[0], this.unsaved);
    return ontology;
  }

  /** A lexicon as written, without what the domain inherits. */
  ownLexicon(domain: Domain, language: string): Lexicon | undefined {
    const file = this.lexiconFiles.get(language);
    return file ? readLexicon(join(this.folder, file), domain, this.unsaved) : undefined;
  }
}
