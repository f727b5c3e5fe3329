import { CUES } from '../ontology/types.ts';
import { Hits } from './hits.ts';
import type { Phrase, Sense, SenseKind } from './senses.ts';

export type OwnedKind = 'keyword' | 'action' | 'against' | 'label' | 'rival' | 'marker' | 'term' | 'cue';

const NO_HITS = new Hits();
const NOTHING = [NO_HITS, NO_HITS, NO_HITS, NO_HITS];

/** Where an owner keeps a kind's hits, or -1 for a kind that has no owner. */
function placeOf(kind: SenseKind): number {
  switch (kind) {
    case 'term':
    case 'keyword':
    case 'cue':
      return 0;
    case 'label':
    case 'action':
      return 1;
    case 'rival':
    case 'against':
      return 2;
    case 'marker':
      return 3;
    default:
      return -1;
  }
}

/** Numbers the cues, and after them domains and roles in turn. */
function numberOf(kind: SenseKind, owner: number): number {
  if (kind === 'cue') return owner;
  return CUES.length + 2 * owner + (kind === 'keyword' || kind === 'action' || kind === 'against' ? 0 : 1);
}

/** The numbers of the cues, domains and roles that some senses belong to. */
export function ownersOf(senses: Sense[]): number[] {
  const owned = senses.filter(({ kind }) => placeOf(kind) >= 0);
  return [...new Set(owned.map(({ kind, owner }) => numberOf(kind, owner)))];
}

/** Keeps, for each domain, role and cue, the phrases that lie inside no longer phrase of the same owner. */
export class OwnedHits {
  readonly #phrases: (Phrase[] | undefined)[];
  /** Worked out when first asked for, since a page is weighed in full for few domains. */
  readonly #hits: (Hits[] | undefined)[];

  constructor(roles: number) {
    this.#phrases = new Array(numberOf('term', roles));
    this.#hits = new Array(numberOf('term', roles));
  }

  of(kind: OwnedKind, owner: number): Hits {
    const number = numberOf(kind, owner);
    this.#hits[number] ??= this.#sort(number);
    return this.#hits[number][placeOf(kind)];
  }

  /** Phrases must come by start, and then longest first. */
  add(phrase: Phrase, owners: number[]): void {
    for (let at = 0; at < owners.length; at++) {
      const phrases = this.#phrases[owners[at]];
      if (phrases) phrases.push(phrase);
      else this.#phrases[owners[at]] = [phrase];
    }
  }

  #sort(number: number): Hits[] {
    const phrases = this.#phrases[number];
    if (!phrases) return NOTHING;
    const places = NOTHING.slice();
    /** The phrase that reaches furthest so far. */
    let outer = phrases[0];
    let hidesTerms = false;
    for (const phrase of phrases) {
      const { start, end, senses } = phrase;
      if (end > outer.end) {
        outer = phrase;
        hidesTerms = false;
      }
      for (const { kind, owner, value } of senses) {
        const place = placeOf(kind);
        if (place < 0 || numberOf(kind, owner) !== number) continue;
        // A label may hold the term that it implies, as "rent per month" holds "rent".
        if (end === outer.end && start === outer.start) hidesTerms ||= kind !== 'label';
        else if (kind !== 'term' || hidesTerms) continue;
        if (places[place] === NO_HITS) places[place] = new Hits();
        const hits = places[place];
        const last = hits.length - 1;
        const repeats = last >= 0 && hits.starts[last] === start && (kind !== 'term' || hits.values[last] === value);
        if (!repeats) hits.add(start, end, value);
      }
    }
    return places;
  }
}
