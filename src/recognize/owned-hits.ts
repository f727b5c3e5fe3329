import { CUES } from '../ontology/types.ts';
import { Hits } from './hits.ts';
import type { Sense, SenseKind } from './senses.ts';

export type OwnedKind = 'keyword' | 'action' | 'against' | 'label' | 'rival' | 'marker' | 'term' | 'cue';

const NO_HITS = new Hits();
const PLACE_BITS = 2;
const TERM = 0;
const LABEL = 1;
const OTHER = 2;

/** For each sense with an owner: the number of its hits, whether it is a term or a label, and its value. One flat list is fast to walk. */
export type Claims = (number | string)[];
const CLAIM_SIZE = 3;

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

function hitsNumber(kind: SenseKind, owner: number): number {
  return (numberOf(kind, owner) << PLACE_BITS) | placeOf(kind);
}

export function claimsOf(senses: Sense[]): Claims {
  const claims: Claims = [];
  for (const { kind, owner, value } of senses) {
    if (placeOf(kind) >= 0)
      claims.push(hitsNumber(kind, owner), kind === 'term' ? TERM : kind === 'label' ? LABEL : OTHER, value);
  }
  return claims;
}

/** The phrase of one owner that reaches furthest so far. */
interface Reach {
  start: number;
  end: number;
  hidesTerms: boolean;
}

/** Keeps, for each domain, role and cue, the phrases that lie inside no longer phrase of the same owner. */
export class OwnedHits {
  readonly #reaches: (Reach | undefined)[];
  readonly #hits: (Hits | undefined)[];

  constructor(roles: number) {
    this.#reaches = new Array(numberOf('term', roles));
    this.#hits = new Array(numberOf('term', roles) << PLACE_BITS);
  }

  of(kind: OwnedKind, owner: number): Hits {
    return this.#hits[hitsNumber(kind, owner)] ?? NO_HITS;
  }

  /** Phrases must come by start, and then longest first. */
  add(start: number, end: number, claims: Claims): void {
    for (let at = 0; at < claims.length; at += CLAIM_SIZE) {
      const number = claims[at] as number;
      if (this.#admits(number >> PLACE_BITS, start, end, claims[at + 1] as number)) {
        this.#hits[number] ??= new Hits();
        const hits = this.#hits[number];
        const value = claims[at + 2] as string;
        const last = hits.length - 1;
        const repeats =
          last >= 0 && hits.starts[last] === start && (claims[at + 1] !== TERM || hits.values[last] === value);
        if (!repeats) hits.add(start, end, value);
      }
    }
  }

  #admits(owner: number, start: number, end: number, sort: number): boolean {
    this.#reaches[owner] ??= { start, end, hidesTerms: false };
    const reach = this.#reaches[owner];
    if (end > reach.end) {
      reach.start = start;
      reach.end = end;
      reach.hidesTerms = false;
    }
    if (end !== reach.end || start !== reach.start) return sort === TERM && !reach.hidesTerms;
    // A label may hold the term that it implies, as "rent per month" holds "rent".
    reach.hidesTerms ||= sort !== LABEL;
    return true;
  }
}
