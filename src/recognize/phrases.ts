import { CUES, type Cue } from '../ontology/types.ts';
import { IntList } from '../page/int-list.ts';
import { PositionIndex } from '../page/sorted.ts';
import { Hits } from './hits.ts';
import { OwnedHits, type OwnedKind } from './owned-hits.ts';
import { KIND, type Phrase } from './senses.ts';
import type { Entry, Vocabulary } from './vocabulary.ts';

export type { Phrase };

const PREFIXES = KIND.currency | KIND.month;
const CUE_INDEX = Object.fromEntries(CUES.map((cue, index) => [cue, index])) as Record<Cue, number>;
const starts = new IntList();

/** The vocabulary's phrases in one text, by position and by what they mean. */
export class Phrases {
  readonly text: string;
  readonly all: Phrase[] = [];
  /** Currencies and months, which may stand before a number, by their ends. */
  readonly #prefixes = new Map<number, Phrase[]>();
  readonly periods = new Hits();
  readonly #starts: Int32Array;
  readonly #index: PositionIndex;
  readonly #owned: OwnedHits;

  constructor(text: string, vocabulary: Vocabulary) {
    this.text = text;
    starts.clear();
    this.#owned = new OwnedHits(vocabulary.roles.length);
    vocabulary.scan(text, (start, end, entry) => this.#add(start, end, entry));
    this.#starts = starts.take();
    this.#index = new PositionIndex(this.#starts);
  }

  hits(kind: OwnedKind, owner: number): Hits {
    return this.#owned.of(kind, owner);
  }

  cue(cue: Cue): Hits {
    return this.hits('cue', CUE_INDEX[cue]);
  }

  /** The longest phrase at a position that has a sense of one of the kinds, given as bits of `KIND`. */
  startingAt(position: number, kinds: number, maxEnd: number = this.text.length): Phrase | undefined {
    for (
      let index = this.#index.firstAbove(position - 1);
      index < this.all.length && this.#starts[index] === position;
      index++
    ) {
      const phrase = this.all[index];
      if (phrase.kinds & kinds && phrase.end <= maxEnd) return phrase;
    }
    return undefined;
  }

  /** The longest currency or month that ends at a position. */
  endingAt(position: number, kind: 'currency' | 'month'): Phrase | undefined {
    return this.#prefixes.get(position)?.find((phrase) => phrase.kinds & KIND[kind]);
  }

  /** The end of a cue that starts at a position, or -1. */
  cueEnd(cue: Cue, position: number): number {
    if (!this.startingAt(position, KIND.cue)) return -1;
    const hits = this.cue(cue);
    const index = hits.from(position);
    return hits.starts[index] === position ? hits.ends[index] : -1;
  }

  #add(start: number, end: number, { senses, kinds, claims }: Entry): void {
    const phrase = { start, end, senses, kinds };
    this.all.push(phrase);
    starts.push(start);
    this.#owned.add(start, end, claims);
    if (kinds & PREFIXES && !this.#prefixes.get(end)?.push(phrase)) this.#prefixes.set(end, [phrase]);
    if (kinds & KIND.period)
      for (const { kind, value } of senses) if (kind === 'period') this.periods.add(start, end, value);
  }
}
