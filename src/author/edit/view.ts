/** A domain as the editor shows it. */
import type { Stereotype } from '../../ontology/preference.ts';
import { readStereotypes } from '../../ontology/read-stereotypes.ts';
import type { Attribute, Domain, Ontology } from '../../ontology/types.ts';
import { Wording } from '../../query/wording.ts';
import { type Coverage, coverageOf } from '../coverage.ts';
import { type DataMap, type Path, valueAt } from '../files/data.ts';
import type { Draft } from '../files/draft.ts';
import { markAt } from '../translate/marks.ts';
import { type Row, rowsOf, wordsAt } from '../wording.ts';

export interface EditorAttribute extends Omit<Attribute, 'terms'> {
  label: string;
  /** The first of them. */
  terms: { id: string; label: string; parent?: string }[];
  termCount: number;
  /** Its keys in `domain.yaml`. Nothing where it comes from the domain that this one extends. */
  written?: DataMap;
}

export interface WordsCell {
  words: string[];
  /** From a broader domain or the attribute that it is like. */
  inherited: string[];
  isMachineMade: boolean;
  isMissing: boolean;
}

export interface WordsRow {
  path: Path;
  list: Row['list'];
  attribute?: string;
  term?: string;
  /** One for each language asked for. */
  cells: WordsCell[];
}

export interface DomainModel {
  label: string;
  attributes: EditorAttribute[];
  /** Those that it has a lexicon of its own in. */
  languages: string[];
  /** Of the languages asked for. */
  coverage: Coverage[];
  rows: WordsRow[];
  stereotypes: Stereotype[];
}

export interface ViewOptions {
  /** Of the labels. */
  language: string;
  /** Whose words are set side by side. By default, the first that the domain has. */
  columns?: string[];
}

const MAX_TERMS = 120;
const DEFAULT_COLUMNS = 3;

export function modelOf(draft: Draft, ontology: Ontology, { language, columns }: ViewOptions): DomainModel {
  const [domain] = ontology.domains;
  const wording = new Wording(ontology, domain, language);
  const definition = draft.yaml(draft.definitionFile).data;
  const languages = [...draft.lexiconFiles.keys()];
  const rank = (tag: string): number => (tag === 'en' ? 2 : tag === language ? 1 : tag === 'mul' ? -1 : 0);
  const shown = columns ?? languages.toSorted((a, b) => rank(b) - rank(a)).slice(0, DEFAULT_COLUMNS);
  const coverage = shown.map((tag) => coverageOf(draft, domain, tag));
  return {
    label: wording.domainName,
    attributes: domain.attributes.map((attribute) => ({
      ...attribute,
      label: wording.attributeName(attribute),
      terms: attribute.terms
        .slice(0, MAX_TERMS)
        .map((term) => ({ ...term, label: wording.termName(attribute, term.id) })),
      termCount: attribute.terms.length,
      written: valueAt(definition, ['attributes', attribute.name]) as DataMap | undefined,
    })),
    languages,
    coverage,
    rows: wordsTable(draft, domain, coverage),
    stereotypes: readStereotypes(domain, draft.unsaved),
  };
}

function wordsTable(draft: Draft, domain: Domain, coverage: Coverage[]): WordsRow[] {
  const columns = coverage.map(({ language, missing }) => ({
    own: draft.ownLexicon(domain, language),
    all: domain.lexicon(language),
    file: draft.yaml(draft.lexiconFile(language)),
    missing: new Set(language === 'mul' ? [] : missing),
  }));
  return rowsOf(
    domain,
    columns.map(({ all }) => all),
  )
    .filter(({ attribute, term }) => term === undefined || attribute!.terms.length <= MAX_TERMS)
    .map(({ path, list, attribute, term }) => ({
      path,
      list,
      attribute: attribute?.name,
      term,
      cells: columns.map(({ own, all, file, missing }) => {
        const words = wordsAt(own, path);
        return {
          words,
          inherited: wordsAt(all, path).filter((word) => !words.includes(word)),
          isMachineMade: markAt(file, path) !== undefined,
          isMissing: missing.has(path.join('.')),
        };
      }),
    }));
}
