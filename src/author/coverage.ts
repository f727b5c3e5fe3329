import { loadOntology } from '../ontology/load.ts';
import { readStereotypes } from '../ontology/read-stereotypes.ts';
import { type Domain, NEUTRAL_LANGUAGE } from '../ontology/types.ts';
import { Draft } from './files/draft.ts';
import { markAt } from './translate/marks.ts';
import { type Row, rowsOf, spokenAmong, wordsAt } from './wording.ts';

export interface Share {
  has: number;
  of: number;
}

/** How much of a domain has words in one language, of its own or inherited. */
export interface Coverage {
  language: string;
  /** How many words speak for the domain. */
  keywords: number;
  /** The domain and its attributes that have a name for display. */
  names: Share;
  /** The attributes that have a label, a counter or a pattern. */
  labels: Share;
  /** The terms that have a spelling. Proper names and terms that only group others need none. */
  terms: Share;
  machineMade: number;
  /** Where the lexicon lacks these, as in `attributes.fuel.terms.diesel`. */
  missing: string[];
}

export interface DomainReport {
  name: string;
  attributes: number;
  /** For each language that the domain has a lexicon in. */
  coverage: Coverage[];
  /** Further languages, in which it has only the words of attributes that it inherits. */
  inherited: string[];
}

/** Validates a domain, given by folder or built-in name, and tells its coverage. Throws a `DomainError`. */
export async function checkDomain(reference: string): Promise<DomainReport> {
  const [domain] = (await loadOntology([reference])).domains;
  readStereotypes(domain);
  const draft = new Draft(domain.folder);
  const own = spokenAmong(draft.lexiconFiles.keys());
  return {
    name: domain.name,
    attributes: domain.attributes.length,
    coverage: own.map((language) => coverageOf(draft, domain, language)),
    inherited: spokenAmong(domain.languages).filter((language) => !own.includes(language)),
  };
}

export function coverageOf(draft: Draft, domain: Domain, language: string): Coverage {
  const rows = rowsOf(domain);
  const wanted = rows.filter(isWanted);
  const missing = new Set(wanted.filter((row) => !isCovered(domain, row, language)));
  const shareOf = (isCounted: (row: Row) => boolean): Share => {
    const counted = wanted.filter(isCounted);
    return { has: counted.filter((row) => !missing.has(row)).length, of: counted.length };
  };
  const file = draft.yaml(draft.lexiconFile(language));
  return {
    language,
    keywords: wordsAt(domain.lexicon(language), ['keywords']).length,
    names: shareOf(({ list }) => list === 'name'),
    labels: shareOf(({ list, attribute }) => list === 'keywords' && attribute !== undefined),
    terms: shareOf(({ list }) => list === 'terms'),
    machineMade: rows.filter(({ path }) => markAt(file, path)).length,
    missing: [...missing].map(({ path }) => path.join('.')),
  };
}

/** Whether every language should have words in a row. */
export function isWanted({ list, attribute, term }: Row): boolean {
  if (list !== 'terms') return list === 'name' || list === 'keywords';
  return attribute?.type === 'term' && !attribute.names && !attribute.terms.some(({ parent }) => parent === term);
}

export function isCovered(domain: Domain, { path, list, attribute }: Row, language: string): boolean {
  const lexicons = [language, ...(attribute ? [NEUTRAL_LANGUAGE] : [])].map((tag) => domain.lexicon(tag));
  return lexicons.some((lexicon) => {
    const words = attribute && list === 'keywords' ? lexicon?.attributes[attribute.name] : undefined;
    return wordsAt(lexicon, path).length + (words ? words.counters.length + words.frames.length : 0) > 0;
  });
}
