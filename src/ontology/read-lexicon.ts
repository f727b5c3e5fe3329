import type { Unsaved } from './files.ts';
import { isNumeric } from './numeric.ts';
import { compilePattern } from './pattern.ts';
import { lexiconSchema, spellingsSchema, type WrittenFrame, type WrittenLexicon } from './schema.ts';
import type { Attribute, AttributeWords, Domain, Frame, Lexicon } from './types.ts';
import { type KeyPath, YamlFile } from './yaml-file.ts';

type LexiconFile = YamlFile<WrittenLexicon>;
type Spellings = Record<string, string[]>;

/** One lexicon file as written, without what its domain inherits. */
export function readLexicon(path: string, domain: Domain, unsaved?: Unsaved): Lexicon {
  const file = new YamlFile(path, lexiconSchema, unsaved);
  const lexicon: Lexicon = { keywords: [], actions: [], against: [], ...file.data, attributes: {} };
  for (const [name, { terms = {}, frames = [], ...lists }] of Object.entries(file.data.attributes ?? {})) {
    const keys = ['attributes', name];
    const attribute = domain.attributes.find((candidate) => candidate.name === name);
    if (!attribute) {
      file.report(
        keys,
        `unknown attribute; ${domain.name} has ${domain.attributes.map((known) => known.name).join(', ')}`,
      );
      continue;
    }
    const ids = new Set(attribute.terms.map(({ id }) => id));
    for (const id of Object.keys(lists.labels ?? {})) {
      if (!ids.has(id)) file.report([...keys, 'labels', id], unknownTerm(attribute));
    }
    lexicon.attributes[name] = {
      ...noWords(),
      ...lists,
      terms: readSpellings(file, [...keys, 'terms'], terms || {}, attribute, domain.folder),
      frames: frames.map((frame, index) => readFrame(file, [...keys, 'frames', index], frame, domain.builtIn)),
    };
  }
  file.throwProblems();
  return lexicon;
}

/** Joins an attribute's word lists, earlier ones first. Spellings of terms that it does not have are dropped. */
export function mergeWords(attribute: Attribute, sources: AttributeWords[]): AttributeWords {
  const merged = noWords();
  const isValue = valueTest(attribute);
  for (const source of sources) {
    if (source.name !== undefined) merged.name ??= source.name;
    for (const list of ['keywords', 'rivals', 'counters', 'markers'] as const)
      merged[list] = union(merged[list], source[list]);
    for (const [id, spellings] of Object.entries(source.terms)) {
      if (isValue(id)) merged.terms[id] = union(Object.hasOwn(merged.terms, id) ? merged.terms[id] : [], spellings);
    }
    if (source.labels) merged.labels = { ...source.labels, ...merged.labels };
    merged.frames.push(...source.frames);
  }
  return merged;
}

export function union(first: string[] = [], second: string[] = []): string[] {
  return [...new Set([...first, ...second])];
}

const unknownTerm = ({ name }: Attribute): string => `unknown term; domain.yaml does not list it for "${name}"`;

function noWords(): AttributeWords {
  return { keywords: [], rivals: [], counters: [], markers: [], terms: {}, frames: [] };
}

function valueTest(attribute: Attribute): (id: string) => boolean {
  const ids = new Set(attribute.terms.map(({ id }) => id));
  return isNumeric(attribute) ? (id) => Number.isFinite(Number(id)) : (id) => ids.has(id);
}

function readSpellings(
  file: LexiconFile,
  keys: KeyPath,
  written: string | Spellings,
  attribute: Attribute,
  folder: string,
): Spellings {
  const included = typeof written === 'string' ? file.include(keys, folder, written, spellingsSchema) : undefined;
  const spellings = included?.data ?? (written as Spellings);
  const isValue = valueTest(attribute);
  const cause = isNumeric(attribute) ? 'expected a number as the key' : unknownTerm(attribute);
  for (const id of Object.keys(spellings).filter((key) => !isValue(key))) {
    if (included) included.report([id], cause);
    else file.report([...keys, id], cause);
  }
  included?.throwProblems();
  return spellings;
}

function readFrame(file: LexiconFile, keys: KeyPath, written: WrittenFrame, builtIn: boolean): Frame {
  const { substitute = {}, ignoreCase = true, ...patterns } = written;
  const check = (source: string, ...place: string[]): void => {
    try {
      compilePattern(source, { ignoreCase, trusted: false });
      if (builtIn) compilePattern(source, { ignoreCase, trusted: true });
    } catch (error) {
      file.report(
        [...keys, ...place],
        `${(error as Error).message} (patterns use RE2's syntax, with no look-around or back-references)`,
      );
    }
  };
  for (const [key, source] of Object.entries(patterns)) check(source, key);
  for (const source of Object.keys(substitute)) check(source, 'substitute', source);
  return {
    ...patterns,
    ignoreCase,
    substitute: Object.entries(substitute).map(([pattern, replacement]) => ({ pattern, replacement })),
  };
}
