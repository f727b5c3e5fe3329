import { CUES } from '../ontology/types.ts';
import { Hits } from './hits.ts';
import type { Sense, SenseKind } from './senses.ts';

export type OwnedKind = 'keyword' | 'action' | 'against' | 'label' | 'rival' | 'marker' | 'term' | 'cue';

const NO_HITS = new Hits();

/** The hits of one domain, role or cue, and the phrase of its own that reaches furthest so far. */
class Owner {
  readonly hits: (Hits | undefined)[] = [undefined, undefined, undefined, undefined];
  start = 0;
  end = 0;
  hidesTerms = false;
}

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

/** Keeps, for each domain, role and cue, the phrases that lie inside no longer phrase of the same owner. */
export class OwnedHits {
  /** Cues, then domains, then roles. */
  readonly #owners: (Owner | undefined)[];
  readonly #firstRole: number;

  constructor(domains: number, roles: number) {
    this.#firstRole = CUES.length + domains;
    this.#owners = new Array(this.#firstRole + roles);
  }

  of(kind: OwnedKind, owner: number): Hits {
    return this.#owners[this.#firstOf(kind) + owner]?.hits[placeOf(kind)] ?? NO_HITS;
  }

  /** Phrases must come by start, and then longest first. */
  add(start: number, end: number, sense: Sense): void {
    const { kind } = sense;
    const place = placeOf(kind);
    if (place < 0) return;
    const index = this.#firstOf(kind) + sense.owner;
    this.#owners[index] ??= new Owner();
    const owner = this.#owners[index];
    if (end > owner.end) {
      owner.start = start;
      owner.end = end;
      owner.hidesTerms = false;
    }
    // A label may hold the term that it implies, as "rent per month" holds "rent".
    if (end === owner.end && start === owner.start) owner.hidesTerms ||= kind !== 'label';
    else if (kind !== 'term' || owner.hidesTerms) return;
    owner.hits[place] ??= new Hits();
    const hits = owner.hits[place];
    const last = hits.length - 1;
    const repeats = last >= 0 && hits.starts[last] === start && (kind !== 'term' || hits.values[last] === sense.value);
    if (!repeats) hits.add(start, end, sense.value);
  }

  #firstOf(kind: SenseKind): number {
    if (kind === 'cue') return 0;
    return kind === 'keyword' || kind === 'action' || kind === 'against' ? CUES.length : this.#firstRole;
  }
}
