/** Fellegi and Sunter's weight of a pair of listings: the sum of what each attribute says, in bits. */
import type { Domain } from '../../ontology/types.ts';
import type { Portrait } from './portrait.ts';
import type { Rarity } from './rarity.ts';
import { type Pair, VETO, weighFacts } from './weigh-facts.ts';
import { isCode, overlapOf } from './words.ts';

/** The weight of a shared identifier, beyond what any facts reach. */
export const CERTAIN = 1000;

/** A phone number, a picture and a description all come with the seller, so together they say little more than one. */
const MAX_HINT_BITS = 7;
const MAX_TERMS_BITS = 1;

const TITLE_WORTH = new WeakMap<Domain, number>();

/** The fewer facts a domain's listings state, the more of what they are is in their titles. */
function titleWorth(domain: Domain): number {
  if (!TITLE_WORTH.has(domain)) {
    const facts = domain.attributes
      .filter(({ role, type, many, identifies }) => !role && !many && type !== 'image' && identifies === undefined)
      .reduce((sum, { cardinality }) => sum + (cardinality.average ?? Math.max(cardinality.min, 0.5)), 0);
    TITLE_WORTH.set(domain, Math.min(20, 36 / facts));
  }
  return TITLE_WORTH.get(domain)!;
}

function weighTitles({ a, b, rarity }: Pair): number {
  const worth = Math.min(titleWorth(a.domain), titleWorth(b.domain));
  const { shared, unmatched, codesClash, codesContradict, wordsClash } = overlapOf(a.title, b.title, a.words, b.words);
  if (codesClash) return codesContradict ? -20 : -worth;
  const bitsOf = (words: string[]): number =>
    words.reduce((sum, word) => sum + rarity.ofTitleWord(word, isCode(word) ? Math.min(6, 2 * word.length) : 3), 0);
  const bits = Math.min(worth, bitsOf(shared));
  if (a.language !== b.language)
    return unmatched.some(isCode) ? bits / 2 - 3 : wordsClash ? Math.min(bits, worth / 2 + 3) : bits;
  // "Senior" against "junior", or "black" against "blue".
  if (wordsClash) return Math.min(worth / 2, bitsOf(shared.filter(isCode))) - worth * 0.75;
  // One more word may make another product: "Pro", "Ti".
  return unmatched.length > 0 ? (bits * shared.length) / (shared.length + unmatched.length) - worth * 0.3 : bits;
}

function weighHints({ a, b, rarity }: Pair): number {
  let sum = 0;
  for (const { name, values } of a.hints) {
    const theirs = b.hints.find((hint) => hint.name === name)?.values ?? [];
    let bits = 0;
    for (const ours of values) {
      if (theirs.some(({ token }) => token === ours.token)) bits = Math.max(bits, rarity.ofValue(ours));
    }
    sum += values[0]?.attribute.type === 'term' ? Math.min(MAX_TERMS_BITS, bits) : bits;
  }
  return Math.min(MAX_HINT_BITS, sum);
}

/** Undefined unless both have an identifier of one kind. */
export function haveSameIdentifier(a: Portrait, b: Portrait): boolean | undefined {
  let isSame: boolean | undefined;
  for (const ours of a.identifiers) {
    const theirs = b.identifiers.find(({ name }) => name === ours.name);
    if (theirs) isSame = isSame !== false && theirs.code === ours.code;
  }
  return isSame;
}

/** A model implies its make. */
const isImplied = (name: string, { a, b }: Pair): boolean =>
  a.domain.attributes.some((other) => other.within === name && a.facts.has(other.name) && b.facts.has(other.name));

/** What the two listings' own values say, wherever they were found. */
export function weighPair(a: Portrait, b: Portrait, rarity: Rarity): number {
  const isIdentified = haveSameIdentifier(a, b);
  if (isIdentified === false) return VETO;
  const pair = { a, b, rarity };
  let [sum, agreements, vetoes] = [0, 0, 0];
  for (const [name, ours] of a.facts) {
    const theirs = b.facts.get(name);
    if (!theirs || (ours.attribute.type === 'term' && ours.token === theirs.token && isImplied(name, pair))) continue;
    const bits = weighFacts(ours, theirs, pair);
    if (bits === VETO && !isIdentified) return VETO;
    if (bits === VETO) vetoes++;
    else if (bits >= 0) agreements++;
    sum += bits;
  }
  // A misread field does not undo an identifier. One that a site puts under unlike things is none.
  if (isIdentified) return vetoes > 1 && vetoes > agreements ? VETO : CERTAIN;
  return sum + weighTitles(pair) + weighHints(pair);
}

/** Records of one list are never the same, and those of one source only by their identifier. */
export function mayBeSame(a: Portrait, b: Portrait): boolean {
  if (a.pages.some((page) => b.pages.includes(page))) return false;
  return a.source !== b.source || haveSameIdentifier(a, b) === true;
}
