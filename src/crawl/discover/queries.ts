import { type Attribute, type Domain, type Lexicon, NEUTRAL_LANGUAGE } from '../../ontology/types.ts';
import { inTurns } from './in-turns.ts';

/** The languages in which a domain has words to search for. */
export function searchLanguages(domain: Domain): string[] {
  return domain.languages.filter((tag) => tag !== NEUTRAL_LANGUAGE && ontologyQueries(domain, tag, 1).length > 0);
}

/** A stem is no word to search for. */
function wholeWords(spellings: string[] = []): string[] {
  return spellings.filter((spelling) => !spelling.endsWith('*'));
}

/** The words for an attribute's broadest values. The make with the most models comes first. */
function valueWords({ name, terms, names }: Attribute, domain: Domain, lexicon: Lexicon): string[] {
  const spellings = lexicon.attributes[name]?.terms ?? {};
  const breadth = new Map<string | undefined, number>();
  for (const { parent } of domain.attributes.find(({ within }) => within === name)?.terms ?? []) {
    breadth.set(parent, (breadth.get(parent) ?? 0) + 1);
  }
  return terms
    .filter(({ parent }) => !parent)
    .sort((a, b) => (breadth.get(b.id) ?? 0) - (breadth.get(a.id) ?? 0))
    .flatMap(({ id }) => wholeWords(spellings[id])[0] ?? (names ? id : []));
}

/**
 * Queries for sites of a domain. They take turns among four kinds, which find different sites: a keyword alone, and the
 * first keyword with the labels of the commonest attributes, with what a reader can do, and with a value.
 */
export function ontologyQueries(domain: Domain, language: string, count: number): string[] {
  const lexicon = domain.lexicon(language);
  if (!lexicon) return [];
  const { name, keywords, actions, attributes } = lexicon;
  // Lexicons begin with their most telling keyword. Where that is a stem, the domain's name stands in for it.
  const subjects = wholeWords([...keywords.slice(0, 1), ...(name ? [name] : []), ...keywords.slice(1)]);
  const [subject] = subjects;
  if (!subject) return [];
  const commonest = domain.attributes
    .filter(({ role, type }) => !role && type !== 'image')
    .sort((a, b) => (b.cardinality.average ?? 0) - (a.cardinality.average ?? 0));
  const labels = commonest.flatMap((attribute) => wholeWords(attributes[attribute.name]?.keywords).slice(0, 1));
  const divider = domain.attributes.find(({ type, shared, within }) => type === 'term' && shared && !within);
  const narrowed = (additions: string[]): string[] => additions.filter(Boolean).map((words) => `${subject} ${words}`);
  const kinds = [
    subjects,
    narrowed([labels.slice(0, 3).join(' '), labels.slice(3, 6).join(' ')]),
    narrowed(wholeWords(actions)),
    narrowed(divider ? valueWords(divider, domain, lexicon) : []),
  ];
  const queries = new Map([...inTurns(kinds)].map(([query]) => [query.toLowerCase(), query]));
  return [...queries.values()].slice(0, count);
}
