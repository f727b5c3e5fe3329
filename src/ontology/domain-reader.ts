import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { memoize } from '../common/memoize.ts';
import type { OwnType } from '../plugins/own-type.ts';
import type { Catalog, CatalogDomain } from './catalog.ts';
import { DomainError } from './domain-error.ts';
import { isFile, listLanguageFiles, listYamlFiles, type Unsaved, YAML_EXTENSION } from './files.ts';
import { checkAttribute, checkNames, readAttribute } from './read-attribute.ts';
import { mergeWords, readLexicon, union } from './read-lexicon.ts';
import { domainSchema, type WrittenDomain } from './schema.ts';
import type { Attribute, Domain, Lexicon } from './types.ts';
import { type KeyPath, YamlFile } from './yaml-file.ts';

type DomainFile = YamlFile<WrittenDomain>;

/** Where an attribute takes keys and words from. With no domain, it is another attribute of the same one. */
interface Lender {
  domain?: Domain;
  attribute: Attribute;
}

interface ReaderOptions {
  builtIn: boolean;
  unsaved?: Unsaved;
  valueTypes?: Map<string, OwnType>;
}

/** Reads domain folders, each once, and resolves `extends` and `like`. */
export class DomainReader {
  readonly #catalog: Catalog;
  readonly #builtIn: boolean;
  readonly #unsaved: Unsaved | undefined;
  readonly #valueTypes: Map<string, OwnType>;
  readonly #byFolder = new Map<string, CatalogDomain>();
  readonly #inProgress = new Set<string>();

  constructor(catalog: Catalog, { builtIn, unsaved, valueTypes = new Map() }: ReaderOptions) {
    this.#valueTypes = valueTypes;
    this.#unsaved = unsaved;
    this.#catalog = catalog;
    this.#builtIn = builtIn;
  }

  /** `path` is a domain's folder or its `domain.yaml`. */
  read(path: string): CatalogDomain {
    const definition = findDefinition(path, this.#unsaved);
    if (!definition) throw new DomainError({ file: path, cause: this.#unknownDomain() });
    const folder = realFolder(definition);
    let domain = this.#byFolder.get(folder);
    if (domain) return domain;
    this.#inProgress.add(folder);
    try {
      domain = this.#resolve(new YamlFile(definition, domainSchema, this.#unsaved));
    } finally {
      this.#inProgress.delete(folder);
    }
    // A user hears of every fault at the start, not when the first page in that language arrives.
    if (!this.#builtIn) for (const language of domain.languages) domain.lexicon(language);
    this.#byFolder.set(folder, domain);
    return domain;
  }

  #unknownDomain(): string {
    return `is neither a folder with a domain.yaml nor a built-in domain (${this.#catalog.domainNames.join(', ')})`;
  }

  #follow(file: DomainFile, keys: KeyPath, reference: string): Domain {
    const isBuiltIn = this.#catalog.domainNames.includes(reference);
    if (isBuiltIn && !this.#builtIn) return this.#catalog.domain(reference);
    const definition = findDefinition(resolve(dirname(file.path), isBuiltIn ? '..' : '.', reference), this.#unsaved);
    if (!definition) file.fail(keys, `"${reference}" ${this.#unknownDomain()}`);
    if (this.#inProgress.has(realFolder(definition)))
      file.fail(keys, `"${reference}" leads back to this domain, in a cycle`);
    return this.read(definition);
  }

  #resolve(file: DomainFile): CatalogDomain {
    const written = file.data;
    const parent = written.extends ? this.#follow(file, ['extends'], written.extends) : undefined;
    if (parent?.name === written.name) file.fail(['name'], 'must differ from the name of the domain that it extends');
    const names = union(
      parent?.attributes.map(({ name }) => name),
      Object.keys(written.attributes ?? {}),
    );
    checkNames(file, names);

    const lenders = new Map<string, Lender[]>();
    const findLike = (name: string, like: string): Lender => {
      const keys = ['attributes', name, 'like'];
      const dot = like.lastIndexOf('.');
      const [reference, wanted] = [like.slice(0, dot), like.slice(dot + 1)];
      const isOwn = reference === written.name && (this.#builtIn || !this.#catalog.domainNames.includes(reference));
      const domain = isOwn ? undefined : this.#follow(file, keys, reference);
      if (!domain && lenders.get(wanted) === pending)
        file.fail(keys, `"${like}" leads back to this attribute, in a cycle`);
      const attribute = domain
        ? domain.attributes.find((known) => known.name === wanted)
        : names.includes(wanted) && attributeNamed(wanted);
      return attribute ? { domain, attribute } : file.fail(keys, `"${reference}" has no attribute "${wanted}"`);
    };
    const pending: Lender[] = [];
    const attributeNamed = memoize((name): Attribute => {
      lenders.set(name, pending);
      const like = written.attributes?.[name]?.like;
      const inherited = parent?.attributes.find((known) => known.name === name);
      const found = [
        ...(like ? [findLike(name, like)] : []),
        ...(inherited ? [{ domain: parent, attribute: inherited }] : []),
      ];
      lenders.set(name, found);
      return readAttribute(file, name, found[0]?.attribute, this.#valueTypes);
    });
    const attributes = names.map(attributeNamed);
    for (const attribute of attributes) checkAttribute(file, attribute, attributes, this.#catalog.units);
    file.throwProblems();

    const folder = resolve(dirname(file.path));
    const lexiconFiles = listLanguageFiles(join(folder, 'lexicon'), this.#unsaved);
    const lentLanguages = [...lenders.values()].flat().flatMap((lender) => lender.domain?.languages ?? []);
    const ownLexicon = memoize((language): Lexicon => {
      const path = lexiconFiles.get(language);
      return path
        ? readLexicon(path, domain, this.#unsaved)
        : { keywords: [], actions: [], against: [], attributes: {} };
    });
    // A domain that only adds attributes is about the same pages as the one that it extends.
    const keepsTopic = (): boolean => [...lexiconFiles.keys()].every((tag) => ownLexicon(tag).keywords.length === 0);
    const domain: CatalogDomain = {
      name: written.name,
      ...(parent && { parent: parent.name }),
      folder,
      builtIn: this.#builtIn,
      abstract: written.abstract ?? false,
      schemaTypes: written.schemaTypes ?? parent?.schemaTypes ?? [],
      schemaRivals: written.schemaRivals ?? parent?.schemaRivals ?? [],
      attributes,
      languages: union([...lexiconFiles.keys()], lentLanguages).sort(),
      lexicon: memoize((language) => {
        if (!domain.languages.includes(language)) return undefined;
        const [own, inherited] = [ownLexicon(language), parent?.lexicon(language)];
        return {
          ...own,
          ...(inherited &&
            keepsTopic() && { keywords: inherited.keywords, against: union(own.against, inherited.against) }),
          actions: union(own.actions, inherited?.actions),
          attributes: inheritWords(own, language, attributes, lenders),
        };
      }),
    };
    return domain;
  }
}

function inheritWords(
  own: Lexicon,
  language: string,
  attributes: Attribute[],
  lenders: Map<string, Lender[]>,
): Lexicon['attributes'] {
  const gather = ({ domain, attribute: { name } }: Lender): (Lexicon['attributes'][string] | undefined)[] =>
    domain
      ? [domain.lexicon(language)?.attributes[name]]
      : [own.attributes[name], ...(lenders.get(name) ?? []).flatMap(gather)];
  return Object.fromEntries(
    attributes.flatMap((attribute) => {
      const sources = gather({ attribute }).filter((words) => words !== undefined);
      return sources.length > 0 ? [[attribute.name, mergeWords(attribute, sources)]] : [];
    }),
  );
}

function realFolder(definition: string): string {
  const folder = dirname(definition);
  return existsSync(folder) ? realpathSync(folder) : resolve(folder);
}

/** The `domain.yaml` that a path is or holds. */
export function findDefinition(path: string, unsaved?: Unsaved): string | undefined {
  if (YAML_EXTENSION.test(path) && isFile(path, unsaved)) return path;
  return listYamlFiles(path, (stem) => stem.toLowerCase(), unsaved).get('domain');
}
