/** All that is compared of one listing. */
import type { Money, Place, Value } from '../../extract/types.ts';
import type { Domain } from '../../ontology/types.ts';
import type { Listing } from '../listing.ts';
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
  /** Each of these is by attribute. */
  identifiers: Map<string, string>;
  facts: Map<string, Fact>;
  /** Values of which a listing has several, or which say nothing by differing. */
  hints: Map<string, Fact[]>;
  formerAmounts: Map<string, Fact[]>;
  place?: Place;
  /** The title's words that repeat no other field. */
  title: Set<string>;
  /** The words and numbers of the title and the facts. */
  words: Set<string>;
}

/** An amount that a listing asked before. */
export interface FormerAmount {
  attribute: string;
  value: Money;
}

export function portraitOf(listing: Listing, domain: Domain, facts: FactReader, former: FormerAmount[] = []): Portrait {
  const place = listing.fields.place as Place | undefined;
  const portrait: Portrait = {
    id: listing.id,
    domain,
    language: listing.language,
    source: listing.site ? `${listing.site} ${listing.language}` : (listing.sightings[0]?.page ?? ''),
    pages: listing.sightings.filter(({ kind }) => kind === 'list').map(({ page }) => page),
    isGone: listing.goneAt !== undefined,
    identifiers: new Map(),
    facts: new Map(),
    hints: new Map(),
    formerAmounts: new Map(),
    place,
    title: new Set(),
    words: new Set(),
  };
  for (const attribute of domain.attributes) {
    const { name, type, role, identifies } = attribute;
    const stated = listing.fields[name];
    if (stated === undefined || identifies === false) continue;
    const values = Array.isArray(stated) ? stated : [stated];
    const factsOf = (some: Value[]): Fact[] => some.flatMap((one) => facts.read(one, attribute, place) ?? []);
    if (identifies) {
      const identifier = values.length === 1 && identifierOf(values[0]);
      if (identifier) portrait.identifiers.set(name, identifier);
    } else if (role === 'title') portrait.title = wordsOf(String(stated));
    else if (attribute.many || role || type === 'image' || type === 'phone') portrait.hints.set(name, factsOf(values));
    else {
      const [fact] = factsOf(values);
      if (!fact) continue;
      portrait.facts.set(name, fact);
      for (const word of fact.words) portrait.words.add(word);
      const amounts = former.filter((amount) => amount.attribute === name).map(({ value }) => value);
      if (amounts.length > 0) portrait.formerAmounts.set(name, factsOf(amounts));
    }
  }
  for (const word of portrait.title) {
    if (portrait.words.has(word)) portrait.title.delete(word);
    else portrait.words.add(word);
  }
  return portrait;
}
