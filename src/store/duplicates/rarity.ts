/** How much it says that two listings agree on a value: the rarer the value, the more. */
import type { Interval } from '../../query/comparable.ts';
import type { Fact } from './facts.ts';
import type { Portrait } from './portrait.ts';

/** The prior counts as this many listings. */
const PRIOR_WEIGHT = 12;
/** A sample cannot show a value to be much rarer than its kind suggests. */
const MAX_BONUS = 3;
/** So many listings with one value may all be the same thing. */
const COPIES = 4;
/** So few listings are judged as if there were more. */
const LEAST_LISTINGS = 200;
/** The odds that a match needs, in bits. They are high since facts are not independent: a larger flat costs more. */
const MARGIN = 7;

const TITLE = '';

interface Tally {
  total: number;
  bySource: Map<string, number>;
}

/** The listings that state an attribute, and those that have each of its values. */
interface AttributeTally extends Tally {
  values: Map<string, Tally & { bits?: number }>;
  /** The middles of its spans, sorted. */
  measures: number[];
}

function count(tally: Tally, source: string): void {
  tally.total++;
  tally.bySource.set(source, (tally.bySource.get(source) ?? 0) + 1);
}

function rank(sorted: number[], value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

const share = (hits: number, trials: number, prior: number): number =>
  (Math.max(0, hits) + PRIOR_WEIGHT * 2 ** -prior) / (trials + PRIOR_WEIGHT);

export class Rarity {
  /** The bits that a pair needs to be the same thing. Each doubling of the store doubles the chances of a look-alike. */
  readonly threshold: number;
  readonly #attributes = new Map<string, AttributeTally>();

  /** `sample` is drawn evenly from the `listings` of a domain. */
  constructor(sample: Portrait[], listings: number) {
    this.threshold = Math.log2(Math.max(listings, LEAST_LISTINGS)) + MARGIN;
    for (const { source, facts, hints, title } of sample) {
      this.#add(TITLE, title, source);
      for (const { name, values } of hints) this.#add(name, new Set(values.map(({ token }) => token)), source);
      for (const [name, { token, span }] of facts) {
        const { measures } = this.#add(name, [token], source);
        if (span) measures.push((span.low + span.high) / 2);
      }
    }
    for (const { measures } of this.#attributes.values()) measures.sort((a, b) => a - b);
  }

  ofValue({ attribute, token, prior: own }: Fact, prior: number = own): number {
    return this.#bits(attribute.name, token, prior);
  }

  ofTitleWord(word: string, prior: number): number {
    return this.#bits(TITLE, word, prior);
  }

  /** Of a measure that lies within `span`. */
  ofSpan(name: string, { low, high }: Interval, prior: number): number {
    const measures = this.#attributes.get(name)?.measures ?? [];
    const hits = rank(measures, high) - rank(measures, low) - 2;
    return Math.min(prior + MAX_BONUS, -Math.log2(share(hits, measures.length, prior)));
  }

  #add(name: string, tokens: Iterable<string>, source: string): AttributeTally {
    if (!this.#attributes.has(name))
      this.#attributes.set(name, { total: 0, bySource: new Map(), values: new Map(), measures: [] });
    const stating = this.#attributes.get(name)!;
    count(stating, source);
    for (const token of tokens) {
      if (!stating.values.has(token)) stating.values.set(token, { total: 0, bySource: new Map(), bits: undefined });
      count(stating.values.get(token)!, source);
    }
    return stating;
  }

  /**
   * A value is as common as it is in the whole sample or among the other listings of the sites that have it, whichever
   * is more. The second makes nothing of a dealer's phone number or a site's stand-in for a missing picture.
   */
  #bits(name: string, token: string, prior: number): number {
    const stating = this.#attributes.get(name);
    const having = stating?.values.get(token);
    if (having?.bits !== undefined) return having.bits;
    if (!stating || !having) return Math.min(prior + MAX_BONUS, -Math.log2(share(0, stating?.total ?? 0, prior)));
    let [hits, trials] = [0, 0];
    for (const [source, listings] of having.bySource) {
      hits += (listings * (listings - 1)) / having.total;
      trials += (listings * (stating.bySource.get(source)! - 1)) / having.total;
    }
    const overall = share(having.total - COPIES, stating.total, prior);
    const commonness = hits > 0 ? Math.max(overall, share(hits, trials, prior)) : overall;
    having.bits = Math.min(prior + MAX_BONUS, -Math.log2(commonness));
    return having.bits;
  }
}
