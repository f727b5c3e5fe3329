/** All that is compared of one listing. */
import type { Selectable } from 'kysely';
import type { Fields, Money, Place, Value } from '../../extract/types.ts';
import type { Attribute, Domain } from '../../ontology/types.ts';
import { sightedPages } from '../listing.ts';
import type { ListingsTable } from '../tables.ts';
import { type Fact, type FactReader, identifierOf } from './facts.ts';
import { wordsOf } from './words.ts';

export interface Portrait {
  id: number;
  domain: Domain;
  language: string;
  /** One site in one language. It lists a thing once, so two of its listings are two things. */
  source: string;
  /** The lists that it was seen on. */
  pages: string[];
  isGone: boolean;
  identifiers: { name: string; code: string }[];
  /** By attribute. */
  facts: Map<string, Fact>;
  /** Values of which a listing has several, or which say nothing by differing. */
  hints: { name: string; values: Fact[] }[];
  formerAmounts: Fact[];
  place?: Place;
  /** The title's words that repeat no other field. */
  title: string[];
  /** The words and numbers of the title and the facts. */
  words: string[];
}

/** An amount that a listing asked before. */
export interface FormerAmount {
  attribute: string;
  value: Money;
}

export const PORTRAYED = ['id', 'domain', 'site', 'language', 'gone_at', 'fields', 'sightings'] as const;

type Row = Pick<Selectable<ListingsTable>, (typeof PORTRAYED)[number]>;

export function portraitOf(row: Row, domain: Domain, reader: FactReader, former: FormerAmount[] = []): Portrait {
  const fields: Fields = JSON.parse(row.fields);
  const sightings = sightedPages(row.sightings);
  const place = fields.place as Place | undefined;
  const portrait: Portrait = {
    id: row.id,
    domain,
    language: row.language,
    source: row.site ? `${row.site} ${row.language}` : (sightings[0]?.page ?? ''),
    pages: sightings.filter(({ kind }) => kind === 'list').map(({ page }) => page),
    isGone: row.gone_at !== null,
    identifiers: [],
    facts: new Map(),
    hints: [],
    formerAmounts: [],
    place,
    title: [],
    words: [],
  };
  const factsOf = (values: Value[], attribute: Attribute): Fact[] =>
    values.map((value) => reader.read(value, attribute, place)).filter((fact) => fact !== undefined);
  for (const attribute of domain.attributes) {
    const { name, type, role, identifies } = attribute;
    const stated = fields[name];
    if (stated === undefined || identifies === false) continue;
    const values = Array.isArray(stated) ? stated : [stated];
    if (identifies) {
      const code = values.length === 1 && identifierOf(values[0]);
      if (code) portrait.identifiers.push({ name, code });
    } else if (role === 'title') portrait.title = wordsOf(String(stated));
    else if (attribute.many || role || type === 'image' || type === 'phone')
      portrait.hints.push({ name, values: factsOf(values, attribute) });
    else {
      const [fact] = factsOf(values, attribute);
      if (!fact) continue;
      portrait.facts.set(name, fact);
      portrait.words.push(...fact.words);
      for (const amount of former) {
        if (amount.attribute === name) portrait.formerAmounts.push(...factsOf([amount.value], attribute));
      }
    }
  }
  portrait.title = portrait.title.filter((word) => !portrait.words.includes(word));
  portrait.words = portrait.words.concat(portrait.title);
  return portrait;
}
