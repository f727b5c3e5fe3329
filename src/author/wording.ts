/** A domain's lexicons as a table: a row for each thing that has words, a column for each language. */
import { type Attribute, type Domain, type Lexicon, NEUTRAL_LANGUAGE } from '../ontology/types.ts';
import { type Data, type Path, valueAt, wordsIn } from './files/data.ts';

const DOMAIN_LISTS = ['name', 'keywords', 'actions', 'against'] as const;
const ATTRIBUTE_LISTS = ['name', 'keywords', 'rivals', 'counters', 'markers'] as const;

export interface Row {
  /** In a lexicon's file. */
  path: Path;
  list: (typeof DOMAIN_LISTS)[number] | (typeof ATTRIBUTE_LISTS)[number] | 'terms';
  attribute?: Attribute;
  term?: string;
}

/** `lexicons` add the numbers that they spell out. */
export function rowsOf(domain: Domain, lexicons: (Lexicon | undefined)[] = []): Row[] {
  const rowsOfAttribute = (attribute: Attribute): Row[] => {
    const outer = ['attributes', attribute.name];
    const spelled = lexicons.flatMap((lexicon) => Object.keys(lexicon?.attributes[attribute.name]?.terms ?? {}));
    const terms = new Set([...attribute.terms.map(({ id }) => id), ...spelled]);
    return [
      ...ATTRIBUTE_LISTS.map((list) => ({ path: [...outer, list], list, attribute })),
      ...[...terms].map((term): Row => ({ path: [...outer, 'terms', term], list: 'terms', attribute, term })),
    ];
  };
  return [...DOMAIN_LISTS.map((list) => ({ path: [list], list })), ...domain.attributes.flatMap(rowsOfAttribute)];
}

export const wordsAt = (lexicon: Lexicon | undefined, path: Path): string[] =>
  wordsIn(valueAt(lexicon as Data | undefined, path));

/** "cpuSpeed" and "air-conditioning" as words. */
export const spelledOut = (id: string): string =>
  id.replace(/(?<=\p{Ll})\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`).replace(/[-_]+/g, ' ');

/** Words as an attribute's name. Empty where they do not start with a letter. */
export function attributeNameOf(words: string): string {
  const [first = '', ...rest] = idOf(words).split('-');
  const name = /^\p{L}/u.test(first) ? first + rest.map(capitalized).join('') : '';
  // Every record would seem to have a "constructor".
  return name in Object.prototype ? `${name}Value` : name;
}

/** Words as a term's id. */
export const idOf = (words: string): string =>
  (
    words
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).join('-');

export const capitalized = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** The languages that a domain has lexicons of its own in. */
export const spokenAmong = (languages: Iterable<string>): string[] =>
  [...languages].filter((language) => language !== NEUTRAL_LANGUAGE);
