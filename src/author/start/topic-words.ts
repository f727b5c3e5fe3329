/** Chooses the words that speak for a proposed domain. */
import { tally } from '../../common/statistics.ts';
import type { Reading } from '../../extract/reading.ts';
import type { Attribute, Domain, Ontology } from '../../ontology/types.ts';
import { findPlaces } from '../../recognize/places.ts';
import { idOf } from '../wording.ts';

const MAX_KEYWORDS = 8;
/** A heading as short as "Wines" is all topic. */
const FEW_WORDS = 2;
const MAX_GENERAL_TERMS = 5;

/** The words of a page's title and heading, other than places and the site's name. Of many, only those that recur. */
export function topicWords({ about, topics, tree, outline, page, knowledge }: Reading): string[] {
  const firstHeading = outline.headings.length > 0 ? tree.textOf(outline.headings[0]) : '';
  const heading = about.text.slice(topics.title[0], topics.heading[1]).trim() || firstHeading;
  const text = `${about.text.slice(...topics.title)}\n${tree.text}`.toLowerCase();
  const host = URL.parse(page.url ?? '')?.host ?? '';
  const words = [...new Intl.Segmenter(page.language, { granularity: 'word' }).segment(heading)]
    .map(({ segment }) => segment)
    .filter((word) => /^(\p{L}{4,}|[\p{sc=Han}\p{sc=Hangul}]{2,})$/u.test(word))
    .filter((word) => !findPlaces(word, page.country?.code, knowledge.gazetteer).some(({ local }) => local))
    .map((word) => word.toLowerCase());
  const own = [...new Set(words)].filter((word) => !host.includes(word));
  return own.length <= FEW_WORDS ? own : own.filter((word) => text.split(word, 3).length > 2);
}

/** Few terms, and in several domains or stated for a whole page: a condition, or the kind of offer. */
function isOfAnyTrade({ name, shared, names, terms }: Attribute, domain: Domain, { domains }: Ontology): boolean {
  const hasItToo = (other: Domain): boolean =>
    other !== domain && other.parent !== domain.name && other.attributes.some((one) => one.name === name);
  return !names && terms.length <= MAX_GENERAL_TERMS && (shared || domains.some(hasItToo));
}

/** "used" and "for sale" head the lists of every trade, and would make them all this domain's. */
function wordsOfAnyTrade(language: string, ontology: Ontology): Set<string> {
  const phrases = ontology.domains.flatMap((domain) =>
    domain.attributes
      .filter((attribute) => isOfAnyTrade(attribute, domain, ontology))
      .flatMap(({ name }) => Object.values(domain.lexicon(language)?.attributes[name]?.terms ?? {}).flat()),
  );
  const cues = ontology.language(language)?.cues.results ?? [];
  return new Set([...phrases, ...cues].flatMap((phrase) => idOf(phrase).split('-')));
}

export function keywordsAmong(words: string[], language: string, domainName: string, shipped: Ontology): string[] {
  const general = wordsOfAnyTrade(language, shipped);
  // An ending or two may follow: "gebrauchte".
  const isGeneral = (word: string): boolean =>
    general.has(word) || [1, 2].some((cut) => word.length - cut > 3 && general.has(word.slice(0, -cut)));
  return [...tally(words)]
    .filter(([word]) => domainName.includes(word) || !isGeneral(word))
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_KEYWORDS)
    .map(([word]) => word);
}
