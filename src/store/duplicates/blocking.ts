/** Finds the few listings worth comparing with one: those that share a key with it. */
import type { Money } from '../../extract/types.ts';
import { HASH_START, hashStep } from '../../ontology/hash.ts';
import type { Attribute, Domain } from '../../ontology/types.ts';
import type { Interval } from '../../query/comparable.ts';
import type { Fact } from './facts.ts';
import type { Portrait } from './portrait.ts';
import { overlap } from './weigh-facts.ts';
import { isCode } from './words.ts';

/** Enough of a listing to rule out most others under its keys without reading them. */
export interface Sketch {
  source: number;
  /** Four bits of a hash for each value that must be equal, and 0 where it is missing. */
  marks: number;
  /** The span of the domain's most telling quantity. */
  low: number | null;
  high: number | null;
}

export interface Keys {
  /** Of identifiers. */
  certain: number[];
  likely: number[];
}

/** By currency, its rate now over its rate when the first keys were made. It keeps an amount in its bucket. */
export type Drifts = Record<string, number>;

const KEYED_FACTS = 4;
/** As the logarithm of the ratio of a bucket's ends. */
const BUCKET_WIDTH = 0.06;
/** What a 32-bit integer holds. */
const MARKS = 7;

const TYPE_WORTH: Partial<Record<Attribute['type'], number>> = {
  money: 6,
  quantity: 6,
  date: 6,
  place: 4,
  number: 4,
  text: 3,
};

/** With `start`, the hash of a text that goes on with this one. */
function hashOf(text: string, start: number = HASH_START): number {
  let hash = start;
  for (let at = 0; at < text.length; at++) hash = hashStep(hash, text.charCodeAt(at));
  return hash;
}

/** How well an attribute divides listings, and how likely another site is to state it. */
function worthOf({ type, names, within, cardinality }: Attribute): number {
  const worth = TYPE_WORTH[type] ?? (within ? 6 : names ? 3.5 : 1);
  return worth * (cardinality.average ?? Math.max(cardinality.min, 0.5));
}

const RANKINGS = new WeakMap<Domain, Attribute[]>();

function ranked(domain: Domain): Attribute[] {
  if (!RANKINGS.has(domain)) {
    const compared = domain.attributes.filter(({ many, identifies }) => !many && identifies === undefined);
    RANKINGS.set(
      domain,
      compared.sort((a, b) => worthOf(b) - worthOf(a)),
    );
  }
  return RANKINGS.get(domain)!;
}

/** Spans that overlap share a bucket. */
function bucketsOf({ attribute: { name, type }, value, token, span }: Fact, drifts: Drifts): string[] {
  if (!span || type === 'date' || span.low <= 0) return [`${name}=${token}`];
  const drift = drifts[(value as Money).currency ?? ''] ?? 1;
  const [first, last] = [span.low, span.high].map((end) => Math.floor(Math.log(end * drift) / BUCKET_WIDTH));
  return Array.from({ length: last - first + 1 }, (_, index) => `${name}~${first + index}`);
}

/** Adds a key for each way to go on from `start` with one bucket of each part. */
function addCombinations(keys: Set<number>, start: number, [buckets, ...rest]: string[][]): void {
  if (!buckets) keys.add(start);
  else for (const bucket of buckets) addCombinations(keys, hashOf(bucket, hashOf(' ', start)), rest);
}

/**
 * A key for each three of the four most telling facts, so that one may be missing or differ; two for the title, which is
 * all that some listings have; and one for each identifier. `family` keeps unrelated domains apart.
 */
export function keysOf({ domain, facts, identifiers, title }: Portrait, family: string, drifts: Drifts): Keys {
  const stated = ranked(domain)
    .map(({ name }) => facts.get(name))
    .filter((fact) => fact !== undefined);
  const implied = new Set(stated.map(({ attribute }) => attribute.within));
  const telling = stated.filter(({ attribute }) => !implied.has(attribute.name)).slice(0, KEYED_FACTS);
  const parts = telling.map((fact) => bucketsOf(fact, drifts));
  const subsets = parts.length < 3 ? [] : parts.map((_, left) => parts.filter((_part, index) => index !== left));
  if (parts.length === 2 || parts.length === 3) subsets.push(parts);
  const start = hashOf(`${family} `);
  const likely = new Set<number>();
  for (const subset of subsets) addCombinations(likely, start, subset);
  const words = [...title].sort();
  if (words.length > 0) likely.add(hashOf(`title ${words.join(' ')}`, start));
  const code = words.filter(isCode).sort((a, b) => b.length - a.length)[0];
  if (code?.length >= 3) likely.add(hashOf(`code ${code}`, start));
  return { certain: identifiers.map(({ name, code }) => hashOf(`${name}#${code}`, start)), likely: [...likely] };
}

const mustBeEqual = ({ type, terms, within }: Attribute): boolean =>
  type === 'number' || (type === 'term' && (within !== undefined || terms.every(({ parent }) => !parent)));

const SKETCHED = new WeakMap<Domain, { marked: Attribute[]; measured?: Attribute }>();

/** `root` is the broadest domain of the listing's family, so that the sketches of related domains line up. */
export function sketchOf({ source, facts }: Portrait, root: Domain): Sketch {
  if (!SKETCHED.has(root)) {
    const marked = ranked(root).filter(mustBeEqual).slice(0, MARKS);
    SKETCHED.set(root, { marked, measured: ranked(root).find(({ type }) => type === 'quantity') });
  }
  const { marked, measured } = SKETCHED.get(root)!;
  const marks = marked.reduce((all, { name }) => {
    const fact = facts.get(name);
    return all * 16 + (fact ? 1 + ((hashOf(fact.token) >>> 0) % 15) : 0);
  }, 0);
  const span = measured && facts.get(measured.name)?.span;
  return { source: hashOf(source), marks, low: span?.low ?? null, high: span?.high ?? null };
}

/** False only where the listings cannot be the same by their facts. */
export function sketchesAgree(a: Sketch, b: Sketch): boolean {
  if (a.source === b.source) return false;
  if (a.low !== null && b.low !== null && !overlap(a as Interval, b as Interval)) return false;
  for (let ours = a.marks, theirs = b.marks; ours && theirs; ours >>= 4, theirs >>= 4) {
    if (ours & 15 && theirs & 15 && (ours ^ theirs) & 15) return false;
  }
  return true;
}
