import { CUES, type Cue } from '../ontology/types.ts';
import { Hits } from './hits.ts';
import { KIND, type Meanings, type Sense } from './senses.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface Phrase extends Meanings {
  start: number;
  end: number;
}

type OwnedKind = 'keyword' | 'action' | 'against' | 'label' | 'rival' | 'marker' | 'term' | 'cue';

const NO_HITS = new Hits();
const CUE_INDEX = Object.fromEntries(CUES.map((cue, index) => [cue, index])) as Record<Cue, number>;

/** The vocabulary's phrases in one text, by position and by what they mean. */
export class Phrases {
  readonly text: string;
  readonly all: Phrase[] = [];
  /** Currencies and months, which may stand before a number, by their ends. */
  readonly #prefixes = new Map<number, Phrase[]>();
  readonly periods = new Hits();
  readonly #firstAt: Int32Array;
  readonly #owned: Record<OwnedKind, (Hits | undefined)[]>;

  constructor(text: string, vocabulary: Vocabulary) {
    this.text = text;
    this.#firstAt = new Int32Array(text.length + 1);
    const lists = (length: number): (Hits | undefined)[] => new Array(length).fill(undefined);
    const [domains, roles] = [vocabulary.domainCount, vocabulary.roles.length];
    this.#owned = {
      keyword: lists(domains),
      action: lists(domains),
      against: lists(domains),
      label: lists(roles),
      rival: lists(roles),
      marker: lists(roles),
      term: lists(roles),
      cue: lists(CUES.length),
    };
    const longest = { domain: new Longest(domains), role: new Longest(roles), cue: new Longest(CUES.length) };
    vocabulary.scan(text, (start, end, { senses, kinds }) => {
      const phrase = { start, end, senses, kinds };
      const count = this.all.push(phrase);
      this.#firstAt[start] ||= count;
      for (const sense of senses) this.#file(phrase, sense, longest);
    });
  }

  hits(kind: OwnedKind, owner: number): Hits {
    return this.#owned[kind][owner] ?? NO_HITS;
  }

  cue(cue: Cue): Hits {
    return this.hits('cue', CUE_INDEX[cue]);
  }

  /** The longest phrase at a position that has a sense of one of the kinds, given as bits of `KIND`. */
  startingAt(position: number, kinds: number): Phrase | undefined {
    if (position > this.text.length) return undefined;
    for (let index = this.#firstAt[position] - 1; index >= 0 && index < this.all.length; index++) {
      const phrase = this.all[index];
      if (phrase.start !== position) break;
      if (phrase.kinds & kinds) return phrase;
    }
    return undefined;
  }

  /** The longest currency or month that ends at a position. */
  endingAt(position: number, kind: 'currency' | 'month'): Phrase | undefined {
    return this.#prefixes.get(position)?.find((phrase) => phrase.kinds & KIND[kind]);
  }

  /** The end of a cue that starts at a position, or -1. */
  cueEnd(cue: Cue, position: number): number {
    if (position > this.text.length || this.#firstAt[position] === 0) return -1;
    const hits = this.cue(cue);
    const index = hits.from(position);
    return hits.starts[index] === position ? hits.ends[index] : -1;
  }

  #file(phrase: Phrase, sense: Sense, longest: Record<'domain' | 'role' | 'cue', Longest>): void {
    const { start, end } = phrase;
    const { kind, owner } = sense;
    let rivals: Longest;
    switch (kind) {
      case 'keyword':
      case 'action':
      case 'against':
        rivals = longest.domain;
        break;
      case 'label':
      case 'rival':
      case 'marker':
      case 'term':
        rivals = longest.role;
        break;
      case 'cue':
        rivals = longest.cue;
        break;
      case 'period':
        this.periods.add(start, end, sense.value);
        return;
      case 'currency':
      case 'month': {
        const ending = this.#prefixes.get(end);
        if (!ending) this.#prefixes.set(end, [phrase]);
        else if (ending.at(-1) !== phrase) ending.push(phrase);
        return;
      }
      default:
        return;
    }
    // A label may hold the term that it implies, as "rent per month" holds "rent".
    const isInsideLabel = kind === 'term' && !rivals.hidesTerms(owner);
    if (!rivals.admits(owner, start, end, kind !== 'label') && !isInsideLabel) return;
    this.#owned[kind][owner] ??= new Hits();
    const hits = this.#owned[kind][owner];
    const last = hits.length - 1;
    const repeats = last >= 0 && hits.starts[last] === start && (kind !== 'term' || hits.values[last] === sense.value);
    if (!repeats) hits.add(start, end, sense.value);
  }
}

/** Keeps, for each owner, the phrases that lie inside no longer phrase of the same owner. */
class Longest {
  readonly #starts: Int32Array;
  readonly #ends: Int32Array;
  readonly #hidesTerms: Uint8Array;

  constructor(owners: number) {
    this.#starts = new Int32Array(owners);
    this.#ends = new Int32Array(owners);
    this.#hidesTerms = new Uint8Array(owners);
  }

  hidesTerms(owner: number): boolean {
    return this.#hidesTerms[owner] === 1;
  }

  admits(owner: number, start: number, end: number, hidesTerms: boolean): boolean {
    if (end > this.#ends[owner]) {
      this.#starts[owner] = start;
      this.#ends[owner] = end;
      this.#hidesTerms[owner] = 0;
    }
    const isLongest = end === this.#ends[owner] && start === this.#starts[owner];
    if (isLongest && hidesTerms) this.#hidesTerms[owner] = 1;
    return isLongest;
  }
}
